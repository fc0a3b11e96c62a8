import { type Measurement, percentile, type Subject } from "./measure.ts";
import type { Usage } from "./meter.ts";

export const TURN_MS = 1000;

interface Turn extends Usage {
  durations: number[];
  seconds: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Measures one subject in turns, so that others can have theirs in between. */
export class Trial {
  readonly #subject: Subject;
  readonly #measured: Turn[] = [];
  #calls = 0;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** Counts the subject's CPU time, so that a busy machine does not leave it cold. */
  async warmUp(cpuMs: number): Promise<void> {
    for (let usedMs = 0; usedMs < cpuMs;) {
      usedMs += (await this.#turn(TURN_MS)).cpuMicroseconds / 1000;
    }
  }

  async takeTurn(): Promise<void> {
    this.#measured.push(await this.#turn(TURN_MS));
  }

  /** The profiler slows what it watches, so this load is not among the figures. */
  async profile(ms: number, file: string): Promise<void> {
    await this.#turn(ms, file);
  }

  get measurement(): Measurement {
    const turns = this.#measured;
    const durations = turns.flatMap((turn) => turn.durations);
    return {
      calls: this.#calls,
      perSecond: durations.length / sum(turns.map((turn) => turn.seconds)),
      p50Ms: percentile(durations, 0.5),
      p99Ms: percentile(durations, 0.99),
      cpuMicroseconds: sum(turns.map((turn) => turn.cpuMicroseconds)) / durations.length,
      peakResidentBytes: Math.max(...turns.map((turn) => turn.peakResidentBytes)),
    };
  }

  async #turn(ms: number, profileFile?: string): Promise<Turn> {
    const { meter, load } = this.#subject;
    await meter.start(profileFile);
    const startedAt = performance.now();
    const durations = await load(ms);
    const seconds = (performance.now() - startedAt) / 1000;
    this.#calls += durations.length;
    return { durations, seconds, ...(await meter.stop()) };
  }
}
