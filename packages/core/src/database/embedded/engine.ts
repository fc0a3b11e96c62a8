/** The embedded PostgreSQL, which has one session and is spoken to in the wire protocol. */
export interface Engine {
  /** Takes whole messages, with their memory, and gives all that they are answered with. */
  exchange(request: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>>;
  /** Without a last checkpoint, the next start recovers from the log. */
  close(options: { checkpoint: boolean }): Promise<void>;
}

/** Unlike `Buffer.concat`, in memory of its own, which can be handed to another thread. */
export function joinBytes(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = Buffer.allocUnsafeSlow(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
