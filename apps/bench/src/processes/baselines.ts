import { type Caller, loadedBy, type Subject } from "../load/measure.ts";
import { programFile } from "./built-files.ts";
import { type RunningProcess, startProcess } from "./start-process.ts";

const PROGRAMS = {
  proxy: "proxy",
  pooled: "stock-trpc",
  "per-call": "stock-trpc",
  "stock client": "stock-client",
} as const;

/** `toolbay serve` sets this for itself, and it speeds up a stock server too. */
const SERVER_FLAGS = ["--no-allocation-site-pretenuring"];

export type Baseline = keyof typeof PROGRAMS;

/**
 * The baselines' processes. Each serves one comparison: the stock client leaves a listener behind
 * for each call, so a process that was kept would grow slow and flatter Toolbay.
 */
export class Baselines {
  readonly #upstreamUrl: string;
  readonly #running: RunningProcess[] = [];

  constructor(upstreamUrl: string) {
    this.#upstreamUrl = upstreamUrl;
  }

  /** In front of the upstream at `path`. */
  async process(baseline: Baseline, path: string): Promise<RunningProcess> {
    const args = [new URL(path, this.#upstreamUrl).href, baseline];
    const flags = baseline === "stock client" ? [] : SERVER_FLAGS;
    const running = await startProcess(programFile(PROGRAMS[baseline]), args, {}, flags);
    this.#running.push(running);
    return running;
  }

  async loaded(
    baseline: Baseline,
    path: string,
    callersOf: (url: URL) => Promise<Caller[]> | Caller[],
  ): Promise<Subject & { baseline: Baseline }> {
    const { url, meter } = await this.process(baseline, path);
    return { baseline, ...loadedBy(await callersOf(new URL(url)), meter) };
  }

  async stop(): Promise<void> {
    for (const running of this.#running.splice(0)) await running.stop();
  }
}
