import { getHeapStatistics } from "node:v8";
import { limits } from "@toolbay/contract";

/** A message of up to this size never waits, and is not counted. */
export const SMALL_MESSAGE_BYTES = 64 * 1024;

// A message is copied several times as it is decoded, parsed, sealed and written.
const SHARE_OF_HEAP = 1 / 16;
const SHARE_OF_OWNER = 1 / 4;

const defaultCapacity = () =>
  Math.max(getHeapStatistics().heap_size_limit * SHARE_OF_HEAP, 2 * limits.upstreamMessageBytes);

interface Account {
  bytes: number;
  /** Oldest first. */
  holds: Set<ByteHold>;
}

const emptyAccount = (): Account => ({ bytes: 0, holds: new Set() });
const oldestOf = (holds: Set<ByteHold>) => holds.values().next().value;

/**
 * Bounds the memory of large messages by making their senders wait. One owner gets a share of it.
 * The oldest message, of an owner and of all, may go past the bound, so that one always finishes.
 */
export class ByteBudget {
  readonly #capacity: number;
  readonly #all = emptyAccount();
  readonly #byOwner = new Map<string, Account>();

  constructor(capacity = defaultCapacity()) {
    this.#capacity = capacity;
  }

  hold(owner: string): ByteHold {
    return new ByteHold(this, owner);
  }

  /** Puts the hold in line, and counts these further bytes if there is room. */
  grant(hold: ByteHold, bytes: number): boolean {
    const own = this.#byOwner.getOrInsertComputed(hold.owner, emptyAccount);
    own.holds.add(hold);
    this.#all.holds.add(hold);

    const fits = (account: Account, capacity: number) =>
      account.bytes + bytes <= capacity || oldestOf(account.holds) === hold;
    if (!fits(own, this.#capacity * SHARE_OF_OWNER)) return false;
    if (!fits(this.#all, this.#capacity)) return false;
    own.bytes += bytes;
    this.#all.bytes += bytes;
    return true;
  }

  giveBack(hold: ByteHold, bytes: number): void {
    const own = this.#byOwner.get(hold.owner);
    if (!own?.holds.delete(hold)) return;
    this.#all.holds.delete(hold);
    own.bytes -= bytes;
    this.#all.bytes -= bytes;
    if (own.holds.size === 0) this.#byOwner.delete(hold.owner);
    for (const waiting of this.#all.holds) waiting.retry();
  }
}

/** The memory of one message. */
export class ByteHold {
  readonly owner: string;
  readonly #budget: ByteBudget;
  #wanted = 0;
  #granted = 0;
  #onRoom: (() => void) | undefined;

  constructor(budget: ByteBudget, owner: string) {
    this.#budget = budget;
    this.owner = owner;
  }

  /** False if the caller must read no more until `onRoom` is called. */
  take(bytes: number, onRoom: () => void): boolean {
    // Whatever is read past the largest message is being thrown away.
    this.#wanted = Math.min(this.#wanted + bytes, limits.upstreamMessageBytes);
    if (this.#wanted <= SMALL_MESSAGE_BYTES) return true;
    if (!this.#onRoom && this.#ask()) return true;
    this.#onRoom = onRoom;
    return false;
  }

  /** For a message whose size is known: resolves once there is room for all of it. */
  takeInTurn(bytes: number): Promise<void> {
    return new Promise((resolve) => this.take(bytes, resolve) && resolve());
  }

  retry(): void {
    if (this.#onRoom && this.#ask()) this.#wake();
  }

  /** Frees all that was taken. The hold can then count another message. */
  release(): void {
    const wasCounted = this.#wanted > SMALL_MESSAGE_BYTES;
    const granted = this.#granted;
    this.#wanted = 0;
    this.#granted = 0;
    this.#wake();
    if (wasCounted) this.#budget.giveBack(this, granted);
  }

  #ask(): boolean {
    const more = this.#wanted - this.#granted;
    if (more > 0 && !this.#budget.grant(this, more)) return false;
    this.#granted = this.#wanted;
    return true;
  }

  #wake(): void {
    // Later, since resuming a socket can take and release in turn.
    if (this.#onRoom) setImmediate(this.#onRoom);
    this.#onRoom = undefined;
  }
}
