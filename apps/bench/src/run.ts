import assert from "node:assert/strict";
import { join } from "node:path";
import { type Caller, loadedBy, type Measurement, type Subject } from "./load/measure.ts";
import type { Meter } from "./load/meter.ts";
import { Trial, TURN_MS } from "./load/trial.ts";
import type { Baselines } from "./processes/baselines.ts";
import type { Database, Product } from "./processes/product.ts";
import type { Report, Target } from "./report.ts";

/** What the runs on both databases share. */
export interface Bench {
  upstreamUrl: string;
  report: Report;
  measuredMs: number;
  profileDir: string | undefined;
  baselines: Baselines;
  /** The processes whose code has been compiled under load. */
  warm: WeakSet<Meter>;
}

export type Part = (run: Run) => Promise<void>;

/** One side of a comparison. */
export interface Side extends Subject {
  work: string;
  /** Left out for Toolbay. */
  baseline?: string;
  /** Whether each request is a call that must afterwards be found stored. */
  stores?: boolean;
}

const WARM_UP_MS = { cold: 8000, warm: 1500 };

/** The benchmark on one database. */
export class Run {
  readonly bench: Bench;
  readonly database: Database;
  readonly product: Product;
  /** Toolbay's, by work. */
  readonly measurements = new Map<string, Measurement>();

  constructor(bench: Bench, database: Database, product: Product) {
    this.bench = bench;
    this.database = database;
    this.product = product;
  }

  upstream(path: string): string {
    return new URL(path, this.bench.upstreamUrl).href;
  }

  /** Toolbay under these callers. */
  side(work: string, callers: Caller[], { stores = true } = {}): Side {
    return { work, stores, ...loadedBy(callers, this.product.process.meter) };
  }

  /** The sides take turns, so that a machine whose speed drifts treats them alike. */
  async compare<Name extends string>(sides: Record<Name, Side>) {
    const { warm, measuredMs } = this.bench;
    const trials = new Map(Object.values<Side>(sides).map((side) => [side, new Trial(side)]));
    for (const [{ meter }, trial] of trials) {
      await trial.warmUp(warm.has(meter) ? WARM_UP_MS.warm : WARM_UP_MS.cold);
      warm.add(meter);
    }
    for (let ms = 0; ms < measuredMs; ms += TURN_MS) {
      for (const trial of trials.values()) await trial.takeTurn();
    }
    for (const [side, trial] of trials) {
      const file = this.profileFile(`${side.work} ${side.baseline ?? "toolbay"}`);
      if (file) await trial.profile(measuredMs, file);
      this.#record(side, trial.measurement);
    }
    await this.bench.baselines.stop();
    return (name: Name): Measurement => {
      const trial = trials.get(sides[name]);
      assert(trial);
      return trial.measurement;
    };
  }

  judge(work: string, target: Target, value: number): void {
    this.bench.report.targets.add(this.database, [work, target.text], target.judge(value));
  }

  /** Where a profile of this work goes, if profiles were asked for. */
  profileFile(work: string): string | undefined {
    const { profileDir } = this.bench;
    const name = `${work} ${this.database}`.toLowerCase().replaceAll(/\W+/g, "-");
    return profileDir && join(profileDir, `${name}.cpuprofile`);
  }

  #record({ work, baseline, stores }: Side, measurement: Measurement): void {
    if (stores) this.product.completedCalls += measurement.calls;
    if (!baseline) this.measurements.set(work, measurement);
    this.bench.report.measured(work, this.database, baseline ?? "Toolbay", measurement);
  }
}
