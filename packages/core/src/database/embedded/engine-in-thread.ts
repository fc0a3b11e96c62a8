import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Engine } from "./engine.ts";

/** Runs the database beside the event loop, so that no statement or sync holds up a request. */
export function engineInThread(dataDir: string): Engine {
  // The process's own flags, such as `--input-type` or a preload, are not meant for this program.
  // Nor are its variables: by one of them, `node --watch` has a thread post messages of its own.
  const options = { workerData: dataDir, execArgv: [], env: {} };
  // The sources and a build each have the program beside this code, in their own language.
  const program = new URL(`./engine-thread${extname(import.meta.filename)}`, import.meta.url);
  const thread = new Worker(program, options);
  const waiting: { resolve(reply: Uint8Array<ArrayBuffer>): void; reject(error: unknown): void }[] =
    [];
  let failure: unknown;

  thread.on("message", (reply) => {
    waiting.shift()?.resolve(reply);
    // An idle database does not keep a program from ending.
    if (waiting.length === 0) thread.unref();
  });
  thread.on("error", (error) => {
    failure = error;
  });
  const exited = new Promise<void>((resolve) => {
    thread.on("exit", () => {
      failure ??= new Error("its thread has ended");
      for (const { reject } of waiting.splice(0)) reject(failure);
      resolve();
    });
  });

  return {
    exchange: ({ buffer }) =>
      new Promise((resolve, reject) => {
        if (failure) throw failure;
        waiting.push({ resolve, reject });
        thread.ref();
        thread.postMessage(buffer, [buffer]);
      }),
    async close(how) {
      // It is never answered, so the thread stays referenced until it has ended.
      waiting.push({ resolve() {}, reject() {} });
      thread.ref();
      thread.postMessage(how);
      await exited;
    },
  };
}
