import assert from "node:assert/strict";
import { connect } from "../load/mcp-callers.ts";
import { percentile, timeMs, times } from "../load/measure.ts";
import type { Run } from "../run.ts";
import type { FeatureTimer, Size } from "./feature-timer.ts";
import { toolbay } from "./run-command.ts";

const SEARCHES = 200;
const LIMIT = 10;

interface Question {
  query: string;
  /** The tool that must be among those found. */
  name: string;
}

/** Asks for tools from all over the list, each by its name in words and its description's start. */
async function questionsFor({ product }: Run): Promise<Question[]> {
  const { tools } = await product.client.listTools();
  return times(SEARCHES, (index) => {
    const tool = tools[Math.floor((index * tools.length) / SEARCHES)];
    assert(tool);
    const words = [...tool.upstreamName.split("_"), ...tool.description.split(/\s+/, 5)];
    return { query: words.join(" "), name: tool.name };
  });
}

function assertFound(tools: { name: string }[], { query, name }: Question): void {
  assert(
    tools.some((tool) => tool.name === name),
    `"${query}" did not find ${name}`,
  );
}

export async function timeSearch(run: Run, timer: FeatureTimer, size: Size): Promise<void> {
  const { product } = run;
  const { client } = product;
  const questions = await questionsFor(run);
  const [first] = questions;
  assert(first);

  async function timeAll(feature: string, find: (query: string) => Promise<{ name: string }[]>) {
    const durations: number[] = [];
    for (const question of questions) {
      durations.push(await timeMs(async () => assertFound(await find(question.query), question)));
    }
    timer.add(`${feature}: p50`, size, percentile(durations, 0.5));
    timer.add(`${feature}: p95`, size, percentile(durations, 0.95));
  }

  const overTrpc = (query: string) => client.search(query, { limit: LIMIT });
  await timer.time("Search, the first after a change", size, 1, async () =>
    assertFound(await overTrpc(first.query), first),
  );
  await timeAll("Search, client", overTrpc);

  const toolset = await client.trpc.toolsets.create.mutate({
    name: `search-${size[0]}`,
    pluginIds: (await client.trpc.plugins.list.query()).plugins.map(({ id }) => id),
    searchMode: true,
  });
  const url = new URL(`/mcp/${toolset.name}`, product.process.url);
  const gateway = await connect(url, 2026, await product.agentKey());
  await timeAll("Search, gateway", async (query) => {
    const params = { name: "search_tools", arguments: { query, limit: LIMIT } };
    const { body } = await gateway("tools/call", params);
    return JSON.parse(JSON.parse(body.toString()).result.content[0].text).tools;
  });

  await timer.time("`toolbay tools --search`", size, 3, async () => {
    const printed = await toolbay(run, "tools", "--json", "--search", first.query);
    assertFound(JSON.parse(printed).tools, first);
  });
}
