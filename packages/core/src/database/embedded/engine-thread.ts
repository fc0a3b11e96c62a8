// The program of the embedded database's thread. It answers each message with one, in order.
import assert from "node:assert/strict";
import { on } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { startEngine } from "./start-engine.ts";

assert(parentPort);
const engine = await startEngine(workerData);
for await (const [request] of on(parentPort, "message")) {
  if (!(request instanceof ArrayBuffer)) {
    await engine.close(request);
    // This ends only the thread, which a failed database's timers would keep for ten seconds.
    process.exit();
  }
  const reply = await engine.exchange(new Uint8Array(request));
  parentPort.postMessage(reply, [reply.buffer]);
}
