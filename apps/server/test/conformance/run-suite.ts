import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { temporaryDir } from "@toolbay/fixtures";
import { parse } from "yaml";
import { z } from "zod";

export type Role = "client" | "server";

export interface SuiteOptions {
  role: Role;
  revision: string;
  /** Such as `--command` for a client, or `--url` for a server. */
  args: string[];
  /** The whole environment of the suite and its children, apart from `PATH`, where `node` is 24. */
  env?: Record<string, string>;
}

export interface ScenarioResult {
  /** Why the scenario does not count as passed. */
  faults: string[];
  /** What a client's command printed. */
  output: string;
}

const DEADLINE_MS = 300_000;
const RESULT_FOLDER = /^(?:server-)?(.+)-\d{4}-\d\d-\d\dT[\d-]+Z$/;

const suiteFolder = dirname(
  createRequire(import.meta.url).resolve("@modelcontextprotocol/conformance/package.json"),
);
export const LOOPBACK_PRELOAD = new URL("./loopback-preload.mjs", import.meta.url).href;

const requirementsSchema = z.object({ client: z.array(z.string()), server: z.array(z.string()) });
const checksSchema = z.array(
  z.object({
    id: z.string(),
    status: z.string(),
    description: z.string().optional(),
    errorMessage: z.string().optional(),
  }),
);

/** The scenarios that the suite requires of a role for one revision. */
export async function requiredScenarios(role: Role, revision: string): Promise<string[]> {
  const yaml = await readFile(join(suiteFolder, "requirements", `${revision}.yaml`), "utf8");
  return requirementsSchema.parse(parse(yaml))[role];
}

async function readResult(folder: string, files: string[]): Promise<ScenarioResult> {
  const read = (name: string) => readFile(join(folder, name), "utf8");
  const checks = checksSchema.parse(JSON.parse(await read("checks.json")));
  const faults = checks
    .filter(({ status }) => !["SUCCESS", "INFO", "SKIPPED"].includes(status))
    .map((check) => `${check.status} ${check.id}: ${check.errorMessage ?? check.description}`);
  if (!checks.some(({ status }) => status === "SUCCESS")) faults.push("No check passed.");
  const printed = ["stdout.txt", "stderr.txt"].filter((name) => files.includes(name));
  return { faults, output: (await Promise.all(printed.map(read))).join("") };
}

async function readResults(outputDir: string): Promise<Map<string, ScenarioResult>> {
  const results = new Map<string, ScenarioResult>();
  for (const path of await readdir(outputDir, { recursive: true })) {
    if (!path.endsWith("checks.json")) continue;
    const folder = join(outputDir, dirname(path));
    const name = RESULT_FOLDER.exec(dirname(path))?.[1];
    if (name) results.set(name, await readResult(folder, await readdir(folder)));
  }
  return results;
}

/**
 * Runs the official conformance suite, and gives each scenario's result by name. It reads the result
 * files, because the suite exits with 0 after warnings, and after a scenario that checked nothing.
 */
export async function runSuite({ role, revision, args, env }: SuiteOptions) {
  const node = process.execPath;
  const outputDir = await temporaryDir();
  const suite = ["--import", LOOPBACK_PRELOAD, join(suiteFolder, "dist/index.js"), role];
  const selection = ["--requirements", revision, "--output-dir", outputDir];
  try {
    const child = spawn(node, [...suite, ...selection, ...args], {
      cwd: import.meta.dirname,
      env: { ...env, PATH: [dirname(node), "/usr/bin", "/bin"].join(delimiter) },
      stdio: ["ignore", "ignore", "pipe"],
      timeout: DEADLINE_MS,
    });
    const [errors] = await Promise.all([text(child.stderr), once(child, "close")]);
    if (child.killed) throw new Error(`The suite did not end in time:\n${errors}`);
    const results = await readResults(outputDir);
    if (results.size === 0) throw new Error(`The suite left no results:\n${errors}`);
    return results;
  } finally {
    await rm(outputDir, { recursive: true, force: true });
  }
}
