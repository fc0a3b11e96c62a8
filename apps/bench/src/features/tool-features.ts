import assert from "node:assert/strict";
import { join } from "node:path";
import type { Toolbay } from "@toolbay/client";
import { aiSdkTools } from "@toolbay/client/ai-sdk";
import { anthropicTools } from "@toolbay/client/anthropic";
import { geminiTools } from "@toolbay/client/gemini";
import { openaiResponsesTools } from "@toolbay/client/openai";
import { testData } from "@toolbay/fixtures";
import type { Run } from "../run.ts";
import { toolsInFolder } from "../samples/sample-tools.ts";
import { type FeatureTimer, type Size, timedPart } from "./feature-timer.ts";
import { countLines, toolbay } from "./run-command.ts";
import { timeSearch } from "./search-features.ts";

const FULL = { search: false };

/** Each gives how many tools it declared or left out, for being more than its provider takes. */
const ADAPTERS: Record<string, (client: Toolbay) => Promise<number>> = {
  "AI SDK": async (client) => Object.keys((await aiSdkTools(client, FULL)).tools).length,
  Anthropic: async (client) => (await anthropicTools(client, FULL)).tools.length,
  async Gemini(client) {
    const { tools, leftOut } = await geminiTools(client, FULL);
    return tools.flatMap((tool) => tool.functionDeclarations).length + leftOut.length;
  },
  async OpenAI(client) {
    const { tools, leftOut } = await openaiResponsesTools(client, FULL);
    return tools.length + leftOut.length;
  },
};

function servers() {
  const generated = (count: number) => ({ count, path: `2026/${count}/features` });
  const folder = testData("tools");
  const real = folder && { count: toolsInFolder(folder).length, path: "2026/folder" };
  return [generated(10), real || generated(1344), generated(10_000)];
}

async function timeCommands(run: Run, timer: FeatureTimer, size: Size): Promise<void> {
  await timer.time("`toolbay tools`", size, 1, async () => {
    assert.equal(countLines(await toolbay(run, "tools")), size[0] + 1);
  });
  const types = ["types", "--json", "--out", join(run.product.dataDir, "tools.d.ts")];
  await timer.time("`toolbay types`", size, 1, async () => {
    assert.equal(JSON.parse(await toolbay(run, ...types)).tools, size[0]);
  });
  await timer.time("`toolbay types --check`", size, 1, async () => {
    assert.deepEqual(JSON.parse(await toolbay(run, ...types, "--check")).drift, []);
  });
}

/** Everything whose time grows with the number of tools. */
export const toolFeatures = timedPart(async (run, timer) => {
  const { client } = run.product;
  const { plugins } = client.trpc;
  for (const { count, path } of servers()) {
    const size: Size = [count, "tools"];
    let id = "";
    await timer.time("Install and discover", size, 1, async () => {
      const url = run.upstream(path);
      const input = { name: "features", url, writeScope: "write_destructive" } as const;
      const plugin = await plugins.install.mutate(input);
      assert.equal(plugin.toolCount, count);
      id = plugin.id;
    });
    await timer.time("Discover again, unchanged", size, 3, async () => {
      assert.ifError((await plugins.test.mutate({ id })).error);
    });
    await timeSearch(run, timer, size);
    for (const [name, adapt] of Object.entries(ADAPTERS)) {
      await timer.time(`${name} adapter`, size, 3, async () => {
        assert.equal(await adapt(client), count);
      });
    }
    await timeCommands(run, timer, size);
    await timer.time("Uninstall", size, 1, () => plugins.uninstall.mutate({ id }));
  }
});
