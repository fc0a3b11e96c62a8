export type StopReason = "timeout" | "cancelled" | "closed";

/**
 * Stops one piece of work at a time limit or on a signal. It has a single listener, since the
 * steps of a call wait one after another.
 */
export class Deadline {
  reason: StopReason | undefined;
  onStop: (() => void) | undefined;
  readonly #signal: AbortSignal | undefined;
  readonly #cancel = () => this.stop("cancelled");
  #timer: NodeJS.Timeout | undefined;
  #remainingMs: number | undefined;
  #startedAt = 0;
  #pauses = 0;

  constructor(signal?: AbortSignal) {
    this.#signal = signal;
    if (signal?.aborted) this.reason = "cancelled";
    else signal?.addEventListener("abort", this.#cancel);
  }

  /** Runs `work` under a time limit of its own. */
  static async within<T>(ms: number, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    const deadline = new Deadline();
    deadline.start(ms);
    try {
      return await work(deadline);
    } finally {
      deadline.dispose();
    }
  }

  start(ms: number): void {
    clearTimeout(this.#timer);
    this.#remainingMs = ms;
    this.#startedAt = performance.now();
    this.#timer = setTimeout(() => this.stop("timeout"), ms);
  }

  /** Takes the time limit away; the signal still counts. */
  clear(): void {
    clearTimeout(this.#timer);
    this.#remainingMs = undefined;
  }

  /** Holds the clock while `work` runs. */
  async paused<T>(work: () => Promise<T>): Promise<T> {
    if (this.#pauses++ === 0 && this.#remainingMs !== undefined) {
      clearTimeout(this.#timer);
      this.#remainingMs -= performance.now() - this.#startedAt;
    }
    try {
      return await work();
    } finally {
      if (--this.#pauses === 0 && this.#remainingMs !== undefined) {
        this.start(Math.max(this.#remainingMs, 1));
      }
    }
  }

  stop(reason: StopReason): void {
    if (this.reason) return;
    this.reason = reason;
    this.onStop?.();
  }

  /** Gives `undefined` if stopped first. The work itself goes on. */
  race<T>(work: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      this.onStop = () => resolve(undefined);
      if (this.reason) resolve(undefined);
      work.then(resolve, reject);
    });
  }

  dispose(): void {
    this.clear();
    this.#signal?.removeEventListener("abort", this.#cancel);
  }
}
