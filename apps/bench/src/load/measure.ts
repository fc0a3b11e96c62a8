import type { Meter } from "./meter.ts";

/** Makes one call, and throws on a wrong answer. */
export type Caller = () => Promise<unknown>;

/** A process under one kind of load. */
export interface Subject {
  meter: Meter;
  /** Loads it for this long, and gives the time of each call. */
  load(ms: number): Promise<number[]>;
}

export interface Measurement {
  /** Every call made, measured or not. */
  calls: number;
  perSecond: number;
  p50Ms: number;
  p99Ms: number;
  cpuMicroseconds: number;
  peakResidentBytes: number;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}

export async function timeMs(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianMs(runs: number, work: () => unknown): Promise<number> {
  const durations: number[] = [];
  while (durations.length < runs) durations.push(await timeMs(work));
  return percentile(durations, 0.5);
}

/** Each caller starts its next call when its last has been answered. */
export async function load(callers: Caller[], ms: number): Promise<number[]> {
  const durations: number[] = [];
  const end = performance.now() + ms;
  async function repeat(call: Caller) {
    for (let start = performance.now(); start < end; start = performance.now()) {
      await call();
      durations.push(performance.now() - start);
    }
  }
  await Promise.all(callers.map(repeat));
  return durations;
}

export const loadedBy = (callers: Caller[], meter: Meter): Subject => ({
  meter,
  load: (ms) => load(callers, ms),
});

export const CALLERS = 32;

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
