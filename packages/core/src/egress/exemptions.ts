import type { Socket } from "node:net";

/** Origins that skip the address check for a while, with the sockets that were opened meanwhile. */
export class Exemptions {
  readonly #origins = new Map<string, { holders: Set<symbol>; sockets: Set<Socket> }>();

  has(origin: string): boolean {
    return this.#origins.has(origin);
  }

  add(origin: string): () => void {
    const entry = this.#origins.getOrInsert(origin, { holders: new Set(), sockets: new Set() });
    const holder = Symbol();
    entry.holders.add(holder);

    return () => {
      if (!entry.holders.delete(holder) || entry.holders.size > 0) return;
      this.#origins.delete(origin);
      for (const socket of entry.sockets) socket.destroy();
    };
  }

  /** Ties a socket to its origin's exemption. False if that has ended since the dialling began. */
  adopt(origin: string, socket: Socket): boolean {
    const sockets = this.#origins.get(origin)?.sockets;
    sockets?.add(socket.once("close", () => sockets.delete(socket)));
    return sockets !== undefined;
  }
}
