import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { timeMs, times } from "../load/measure.ts";
import { send } from "../load/send.ts";
import type { Run } from "../run.ts";
import { MIB } from "../samples/large-text.ts";
import { type FeatureTimer, type Size, timedPart } from "./feature-timer.ts";
import { countLines, toolbay } from "./run-command.ts";

const fill = (piece: string, bytes = MIB - 100) => piece.repeat(bytes / piece.length);

/** Texts that cost the most to read for their size. None of them holds a list that can be imported. */
const costlyPastes = () => [
  fill("\n"),
  fill("a\n"),
  `{"plugins":[${fill("{},")}]}`,
  fill(`${fill("claude mcp add a http://a ; ", 16_000)}\n`),
  `{"projects":{${times(80, (index) => `"${index}":{"mcpServers":[${fill('"a",', 12_000)}]}`)}}}`,
];

function configuration(run: Run, count: number): string {
  const servers = times(count, (index) => [
    `server${index}`,
    { url: run.upstream(`2026/10/imported${count}-${index}`) },
  ]);
  return JSON.stringify({ mcpServers: Object.fromEntries(servers) }, undefined, 2);
}

async function timePreview(run: Run, timer: FeatureTimer, count: number): Promise<void> {
  const size: Size = [count, "servers"];
  const text = configuration(run, count);
  await timer.time("Import, preview", size, 3, async () => {
    const { entries } = await run.product.client.trpc.plugins.import.mutate({ text, dryRun: true });
    assert.equal(entries.filter(({ status }) => status === "ready").length, count);
  });
  const file = join(run.product.dataDir, "mcp.json");
  await writeFile(file, text);
  await timer.time("`toolbay import --dry-run`", size, 1, async () => {
    assert.equal(countLines(await toolbay(run, "import", file, "--dry-run")), count + 1);
  });
}

/** The longest that another request waits while the work is done. */
async function longestWaitMs({ product }: Run, work: Promise<unknown>): Promise<number> {
  const url = new URL("/healthz", product.process.url);
  let isDone = false;
  let longest = 0;
  async function askMeanwhile() {
    while (!isDone) longest = Math.max(longest, await timeMs(() => send(url, {})));
  }
  const done = work.finally(() => {
    isDone = true;
  });
  await Promise.all([done, askMeanwhile()]);
  return longest;
}

/** Importing another program's configuration, and exporting plugins. */
export const transferFeatures = timedPart(async (run, timer) => {
  const { plugins } = run.product.client.trpc;
  for (const count of [5, 500, 5000]) await timePreview(run, timer, count);

  const waits: number[] = [];
  for (const text of costlyPastes()) {
    const reading = plugins.import.mutate({ text, dryRun: true });
    waits.push(await longestWaitMs(run, assert.rejects(reading, /No MCP server|more than 5000/)));
  }
  timer.add("Import of a hostile paste: another request's wait", [1, "MiB"], Math.max(...waits));

  for (const count of [5, 50, 150]) {
    await run.product.uninstallAll();
    const size: Size = [count, "servers"];
    await timer.time("Import and discover", size, 1, async () => {
      const { entries } = await plugins.import.mutate({ text: configuration(run, count) });
      assert.equal(entries.filter(({ added }) => added?.toolCount === 10).length, count);
    });
    const check = (text: string) =>
      assert.equal(Object.keys(JSON.parse(text).mcpServers).length, count);
    await timer.time("Export", size, 5, async () => check((await plugins.export.query()).text));
    await timer.time("`toolbay export`", size, 1, async () => check(await toolbay(run, "export")));
  }
});
