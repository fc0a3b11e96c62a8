import { mkdir } from "node:fs/promises";
import { resolve } from "node:path";
import { findPostgres, testData } from "@toolbay/fixtures";
import { Argument, Command, Option } from "commander";
import { Agent, setGlobalDispatcher } from "undici";
import { callFeatures } from "./features/call-features.ts";
import { toolFeatures } from "./features/tool-features.ts";
import { transferFeatures } from "./features/transfer-features.ts";
import { Baselines } from "./processes/baselines.ts";
import { buildPrograms, programFile } from "./processes/built-files.ts";
import { DATABASES, type Database, Product } from "./processes/product.ts";
import { startProcess } from "./processes/start-process.ts";
import { Report } from "./report.ts";
import { core } from "./rows/core.ts";
import { memory, oneCaller, read, write } from "./rows/gateway-calls.ts";
import { history, start } from "./rows/history.ts";
import { invoke } from "./rows/invoke.ts";
import { largeResult } from "./rows/large-result.ts";
import { catalog, list } from "./rows/lists.ts";
import { manyUsers } from "./rows/many-users.ts";
import { type Bench, type Part, Run } from "./run.ts";

/** In the order that they run in: each finds the data that those before it left. */
const ROWS: Record<string, Part> = {
  read,
  write,
  one: oneCaller,
  invoke,
  users: manyUsers,
  memory,
  list,
  large: largeResult,
  core,
  history,
  catalog,
  start,
};
const features: Part = async (run) => {
  for (const part of [toolFeatures, transferFeatures, callFeatures]) await part(run);
};
const PARTS: Record<string, Part> = { features, ...ROWS };

const command = new Command("pnpm bench")
  .description("Measure the built product beside its baselines, and print Markdown.")
  .addArgument(new Argument("[parts...]", "default: all but features").choices(Object.keys(PARTS)))
  .addOption(new Option("--database <kind>", "only this one").choices(DATABASES))
  .option("--seconds <number>", "how long each load is measured", "5")
  .option("--profile <folder>", "write a CPU profile of each load there")
  .parse();
const options = command.opts<{ database?: Database; seconds: string; profile?: string }>();
const measuredMs = Number(options.seconds) * 1000;
if (!(measuredMs > 0)) command.error("--seconds takes a positive number.");

function chooseDatabases(): readonly Database[] {
  if (options.database) return [options.database];
  if (findPostgres()) return DATABASES;
  console.error("PostgreSQL's server programs were not found, so its column is left empty.");
  return ["embedded"];
}

async function runOn(bench: Bench, database: Database): Promise<void> {
  const chosen = command.args.length > 0 ? command.args : Object.keys(ROWS);
  const product = await Product.create(database, bench.upstreamUrl);
  try {
    await product.start();
    const run = new Run(bench, database, product);
    for (const [name, part] of Object.entries(PARTS)) if (chosen.includes(name)) await part(run);
    await product.checkStored();
    const text = product.completedCalls.toLocaleString("en");
    bench.report.targets.add(database, ["Completed calls found stored", "all"], { text });
  } finally {
    await product.close();
  }
}

// Node's own undici is older than the handler that `send` gives it.
setGlobalDispatcher(new Agent());
await buildPrograms();
const profileDir = options.profile && resolve(options.profile);
if (profileDir) await mkdir(profileDir, { recursive: true });
const upstream = await startProcess(programFile("upstream"), [testData("tools") ?? ""]);
const report = new Report();
const upstreamUrl = upstream.url;
const baselines = new Baselines(upstreamUrl);
try {
  const bench = { upstreamUrl, report, measuredMs, profileDir, baselines, warm: new WeakSet() };
  for (const database of chooseDatabases()) await runOn(bench, database);
} finally {
  await baselines.stop();
  await upstream.stop();
}
console.log(report.toMarkdown());
