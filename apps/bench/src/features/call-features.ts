import assert from "node:assert/strict";
import { CALLERS, times } from "../load/measure.ts";
import { jsonHeaders, send } from "../load/send.ts";
import { invokeCaller } from "../load/trpc-callers.ts";
import type { Run } from "../run.ts";
import { largeText } from "../samples/large-text.ts";
import { type FeatureTimer, type Size, timedPart } from "./feature-timer.ts";
import { countLines, toolbay } from "./run-command.ts";

const WRITE = "mcp_echo_write";
const HEAD_LINES = { csv: 1, jsonl: 0 };

async function timeApproving(run: Run, timer: FeatureTimer, kibibytes: number): Promise<void> {
  const { product } = run;
  const { client } = product;
  const size: Size = [kibibytes, "KiB"];
  const gateway = await product.connect(2026, await product.agentKey());
  const padding = largeText(kibibytes * 1024);
  const freshText = () => `${Math.random()} ${padding}`;

  async function approve(callId: string, text: string) {
    const outcome = await client.approve(callId);
    assert(outcome.status === "completed" && outcome.result.content?.[0]?.text === text);
    product.completedCalls++;
  }

  await timer.time("Ask, approve and run, client", size, 9, async () => {
    const text = freshText();
    await approve((await client.callUntyped(WRITE, { text })).callId, text);
  });
  await timer.time("Ask, approve and fetch, gateway", size, 9, async () => {
    const text = freshText();
    const call = () => gateway("tools/call", { name: WRITE, arguments: { text } });
    await call();
    const [waiting] = (await client.listCalls({ status: "awaiting_approval" })).calls;
    assert(waiting);
    await approve(waiting.callId, text);
    assert(JSON.parse((await call()).body.toString()).result.content[0].text === text);
  });
}

async function timeApprovalLists(run: Run, timer: FeatureTimer): Promise<void> {
  const { client } = run.product;
  let pending = 0;
  for (const count of [5, 200]) {
    for (; pending < count; pending++) await client.callUntyped(WRITE, { text: `${pending}` });
    const size: Size = [count, "waiting"];
    await timer.time("List approvals", size, 9, async () => {
      const page = await client.listCalls({ status: "awaiting_approval", limit: count });
      assert.equal(page.calls.length, count);
    });
    await timer.time("`toolbay approvals`", size, 1, async () => {
      assert.equal(countLines(await toolbay(run, "approvals")), count + 1);
    });
  }
}

async function timeActivityExport(run: Run, timer: FeatureTimer): Promise<void> {
  const { process, adminKey } = run.product;
  const from = new Date().toISOString();
  const call = invokeCaller(process.url, "mcp_echo_read", adminKey);
  let made = 0;
  for (const count of [2 * CALLERS, 32 * CALLERS, 256 * CALLERS]) {
    for (; made < count; made += CALLERS) await Promise.all(times(CALLERS, call));
    for (const [format, headLines] of Object.entries(HEAD_LINES)) {
      const url = new URL(`/api/activity/calls.${format}?from=${from}`, process.url);
      await timer.time(`Export activity, ${format}`, [count, "calls"], 3, async () => {
        const { body } = await send(url, jsonHeaders(adminKey));
        assert.equal(countLines(body.toString()), count + headLines);
      });
    }
  }
  run.product.completedCalls += made;
}

/** The command's start, approvals and the activity log. */
export const callFeatures = timedPart(async (run, timer) => {
  await run.product.install("echo", run.upstream("2026/echo"));
  await timer.time("`toolbay --help`", [1, "run"], 5, async () => {
    assert.match(await toolbay(run, "--help"), /^Usage: toolbay/);
  });
  for (const [feature, ...args] of [
    ["`toolbay call`", "mcp_echo_read"],
    ["`toolbay call --yes`, which asks", WRITE, "--yes"],
  ] as const) {
    await timer.time(feature, [1, "call"], 3, async () => {
      assert.equal(await toolbay(run, "call", ...args, "--args", '{"text":"hi"}'), "hi\n");
      run.product.completedCalls++;
    });
  }

  for (const kibibytes of [1, 1024]) await timeApproving(run, timer, kibibytes);
  await timeApprovalLists(run, timer);
  await timeActivityExport(run, timer);
});
