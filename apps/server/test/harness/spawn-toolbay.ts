import { spawn } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import type { Environment } from "../../src/index.ts";
import { type BuiltCommand, buildCommand } from "./build-command.ts";
import { type Clients, createClients } from "./clients.ts";
import { type EnvironmentOptions, testEnvironment } from "./test-environment.ts";

export interface SpawnOptions extends EnvironmentOptions {
  /** A build to share between processes. The default is a new one. */
  command?: BuiltCommand;
  cwd?: string;
}

export interface SpawnedToolbay extends Clients {
  url: string;
  /** Give this as `env` to another Toolbay to put it on the same data. */
  readonly env: Environment;
  readonly setUpUrl: string | undefined;
  readonly pid: number | undefined;
  /** The current process's stdout and stderr so far. */
  output(): string;
  /** Sends the signal, SIGKILL by default, and resolves with the exit code once the process ends. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
  /** Kills the process if it still runs, and starts another on the same port and data. */
  restart(changes?: Environment): Promise<void>;
  close(): Promise<void>;
}

/** Rejects with the process's output if it ends before it listens. */
async function serve(command: BuiltCommand, env: Environment, options: SpawnOptions) {
  const child = spawn(process.execPath, [command.path, "serve"], {
    env,
    cwd: options.cwd ?? dirname(command.path),
    stdio: ["ignore", "pipe", "pipe"],
  });
  const killOnExit = () => child.kill("SIGKILL");
  process.once("exit", killOnExit);
  const ended = once(child, "close").finally(() => process.off("exit", killOnExit));

  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    let listening: string | undefined;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
        listening ??= /Toolbay is listening on (\S+)\n/.exec(output)?.[1];
        if (listening) resolve(listening);
      });
    }
    ended.then(([code]) => reject(new Error(`toolbay exited with ${code}: ${output}`)), reject);
  });

  return {
    url,
    pid: child.pid,
    setUpUrl: /\S+\/setup#\S+/.exec(output)?.[0],
    output: () => output,
    async kill(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      await ended;
      return child.exitCode;
    },
  };
}

/** The real `toolbay serve` as a child process, on a free loopback port and a fresh database. */
export async function spawnToolbay(options: SpawnOptions = {}): Promise<SpawnedToolbay> {
  const [storage, command] = await Promise.all([
    testEnvironment(options),
    options.command ?? buildCommand(),
  ]);
  let { env } = storage;

  async function cleanUp() {
    await storage.remove();
    if (!options.command) await command.remove();
  }

  let running = await serve(command, env, options).catch(async (error) => {
    await cleanUp();
    throw error;
  });

  return {
    ...createClients(running.url, env.TOOLBAY_ADMIN_KEY ?? "", () => running.setUpUrl),
    url: running.url,
    get env() {
      return { ...env, PORT: "0" };
    },
    get setUpUrl() {
      return running.setUpUrl;
    },
    get pid() {
      return running.pid;
    },
    output: () => running.output(),
    kill: (signal) => running.kill(signal),
    async restart(changes) {
      await running.kill();
      env = { ...env, PORT: new URL(running.url).port, ...changes };
      running = await serve(command, env, options);
    },
    async close() {
      await running.kill();
      await cleanUp();
    },
  };
}
