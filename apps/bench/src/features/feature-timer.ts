import { medianMs } from "../load/measure.ts";
import { format } from "../report.ts";
import type { Part, Run } from "../run.ts";

/** How large an input is, such as `[500, "servers"]`. */
export type Size = [amount: number, unit: string];

/** Gathers a row for each feature and interface, with its sizes side by side. */
export class FeatureTimer {
  readonly #run: Run;
  readonly #rows = new Map<string, { size: Size; ms: number }[]>();

  constructor(run: Run) {
    this.#run = run;
  }

  add(feature: string, size: Size, ms: number): void {
    this.#rows.set(feature, [...(this.#rows.get(feature) ?? []), { size, ms }]);
  }

  /** Adds the median of `runs`. Work that changes what a second run would find runs once. */
  async time(feature: string, size: Size, runs: number, work: () => unknown): Promise<void> {
    const { meter } = this.#run.product.process;
    const name = `${feature} ${size.join(" ")} ${this.#run.database}`;
    await meter.start(this.#run.profileFile(name));
    this.add(feature, size, await medianMs(runs, work));
    await meter.stop();
  }

  report(): void {
    const { bench, database } = this.#run;
    for (const [feature, figures] of this.#rows) {
      const amounts = figures.map(({ size }) => format(size[0], 0)).join(" / ");
      const text = `${figures.map(({ ms }) => format(ms)).join(" / ")} ms`;
      bench.report.features.add(database, [feature, `${amounts} ${figures[0]?.size[1]}`], { text });
    }
  }
}

/** A part that starts with no plugins, and reports what it has timed. */
export const timedPart =
  (work: (run: Run, timer: FeatureTimer) => Promise<void>): Part =>
  async (run) => {
    await run.product.uninstallAll();
    const timer = new FeatureTimer(run);
    await work(run, timer);
    timer.report();
  };
