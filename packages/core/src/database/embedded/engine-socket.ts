import { Duplex } from "node:stream";
import { type Engine, joinBytes } from "./engine.ts";

/** What `pg` takes for a socket. It writes whole messages, and each query's in one go. */
export class EngineSocket extends Duplex {
  readonly #exchange: Engine["exchange"];

  constructor(exchange: Engine["exchange"]) {
    super();
    this.#exchange = exchange;
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.#exchange(joinBytes(writes.map(({ chunk }) => chunk))).then((reply) => {
      done();
      this.push(reply);
    }, done);
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
