import { execFile, fork } from "node:child_process";
import { once } from "node:events";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { stopProcess, waitForOutput } from "@toolbay/fixtures";
import type { Meter } from "../load/meter.ts";
import { programFile } from "./built-files.ts";

export type Environment = Record<string, string>;

export interface MeterRequest {
  method: keyof Meter;
  profileFile?: string | undefined;
}

export interface RunningProcess {
  url: string;
  meter: Meter;
  stop(): Promise<void>;
}

// The stock client leaves a listener behind for each call, and printing that warning would slow it.
const QUIET = "--no-warnings";

/** A process gets only these variables, and runs in a folder that has no `.env`. */
const surroundings = (env: Environment) => ({ env, cwd: dirname(programFile("probe")) });

/** Starts a server, and resolves once it has said where it listens. */
export async function startProcess(
  file: string,
  args: string[],
  env: Environment = {},
  flags: string[] = [],
): Promise<RunningProcess> {
  const execArgv = [...flags, QUIET, "--import", pathToFileURL(programFile("probe")).href];
  const child = fork(file, args, { ...surroundings(env), execArgv, silent: true });
  const [, url = ""] = await waitForOutput(child, /listening on (http\S+)\s/);

  async function ask(request: MeterRequest) {
    child.send(request);
    const [{ value }] = await once(child, "message");
    return value;
  }
  return {
    url,
    meter: {
      start: (profileFile) => ask({ method: "start", profileFile }),
      stop: () => ask({ method: "stop" }),
      retainedBytes: () => ask({ method: "retainedBytes" }),
    },
    stop: () => stopProcess(child),
  };
}

/** Runs a program to its end, and gives what it printed. */
export async function runProcess(file: string, args: string[], env: Environment = {}) {
  const options = { ...surroundings(env), maxBuffer: Infinity };
  return (await promisify(execFile)(process.execPath, [QUIET, file, ...args], options)).stdout;
}
