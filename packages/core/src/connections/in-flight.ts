/**
 * A table for what lives only as long as a call. A `Map` or `Set` would keep it from dying young:
 * V8 chains each storage that one has outgrown to the next, entries and all, until a full collection.
 */
export class InFlight<Value> {
  readonly #entries: Record<number | string, Value> = Object.create(null);
  #size = 0;
  #lastKey = 0;

  get size(): number {
    return this.#size;
  }

  /** Keeps a value under a new key, and returns that. */
  add(value: Value): number {
    this.set(++this.#lastKey, value);
    return this.#lastKey;
  }

  set(key: number | string, value: Value): void {
    if (!(key in this.#entries)) this.#size++;
    this.#entries[key] = value;
  }

  /** A number and its digits are the same key. */
  get(key: number | string): Value | undefined {
    return this.#entries[key];
  }

  /** Removes a value and returns it. */
  take(key: number | string): Value | undefined {
    const value = this.#entries[key];
    if (key in this.#entries) this.#size--;
    delete this.#entries[key];
    return value;
  }

  /** A copy, in the order of the keys if those are counted up. */
  values(): Value[] {
    return Object.values(this.#entries);
  }

  entries(): [string, Value][] {
    return Object.entries(this.#entries);
  }
}
