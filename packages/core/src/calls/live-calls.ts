import { type JsonObject, limits, ToolbayError } from "@toolbay/contract";
import { InFlight } from "../connections/in-flight.ts";
import type { Call } from "./call.ts";

/** A call that this process is about to send, or has sent and not yet stored. */
export interface LiveCall {
  call: Call;
  /** Its place among the calls in flight. */
  key: number;
  cancellation: AbortController;
  /** Whether its row exists. A plain read call's is written only with its outcome. */
  isStored: boolean;
  /** Set while a 2025 server waits for input. */
  deliverInput?: ((responses: JsonObject) => void) | undefined;
}

export class LiveCalls {
  // Two attempts to claim the same call can both be here until one of them has lost.
  readonly #calls = new InFlight<LiveCall>();
  readonly #countByUser = new Map<string, number>();
  #onIdle: (() => void) | undefined;
  #isDraining = false;
  #isClosed = false;

  get size(): number {
    return this.#calls.size;
  }

  get isDraining(): boolean {
    return this.#isDraining;
  }

  /** Throws if the user may not have another call in flight. */
  checkRoom(userId: string): void {
    if (this.#isClosed) {
      throw new ToolbayError("shutting_down", "Toolbay is stopping. Nothing was sent; try again.");
    }
    if ((this.#countByUser.get(userId) ?? 0) >= limits.callsInFlightPerUser) {
      throw new ToolbayError(
        "too_many_calls",
        `A user may have ${limits.callsInFlightPerUser} calls in flight. Nothing was sent.`,
        { retryAfterMs: 1000 },
      );
    }
  }

  open(call: Call): LiveCall {
    this.checkRoom(call.userId);
    this.#countByUser.set(call.userId, (this.#countByUser.get(call.userId) ?? 0) + 1);
    const live = { call, key: 0, cancellation: new AbortController(), isStored: false };
    live.key = this.#calls.add(live);
    return live;
  }

  close(live: LiveCall): void {
    if (!this.#calls.take(live.key)) return;
    const { userId } = live.call;
    const remaining = (this.#countByUser.get(userId) ?? 1) - 1;
    if (remaining === 0) this.#countByUser.delete(userId);
    else this.#countByUser.set(userId, remaining);
    if (this.#calls.size === 0) this.#onIdle?.();
  }

  /** The calls whose lease is this process's. */
  held(): LiveCall[] {
    return this.#calls.values().filter((live) => live.isStored);
  }

  /** Ends every wait for a call, so that a long poll does not hold up a shutdown. */
  beginDraining(): void {
    this.#isDraining = true;
  }

  /** Takes no more calls. Resolves when none is left, or at the deadline. */
  drain(deadlineMs: number): Promise<void> {
    this.#isDraining = true;
    this.#isClosed = true;
    if (this.#calls.size === 0) return Promise.resolve();
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, deadlineMs);
      this.#onIdle = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** Stops a removed user's calls. Each counts as stored, so that its outcome adds no row. */
  abandon(userId: string): void {
    for (const live of this.#calls.values()) {
      if (live.call.userId !== userId) continue;
      live.isStored = true;
      live.cancellation.abort();
    }
  }

  abortAll(reason: unknown): void {
    for (const live of this.#calls.values()) live.cancellation.abort(reason);
  }

  /** Gives up on the rest; their leases lapse. */
  clear(): void {
    for (const { key } of this.#calls.values()) this.#calls.take(key);
  }

  has(live: LiveCall): boolean {
    return this.#calls.get(live.key) === live;
  }
}
