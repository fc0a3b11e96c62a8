import { once } from "node:events";
import { faults, type Upstream } from "@toolbay/fixtures";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { installUpstream } from "../calls/install-upstream.ts";
import { startToolbay, type TestToolbay } from "../harness/index.ts";

const MINUTE = 60_000;
const PATIENCE = { timeout: 15_000 };
const find = { name: "find", description: "Finds.", annotations: { readOnlyHint: true } };
const listings = (upstream: Upstream) => upstream.requestsFor("tools/list").length;

let toolbay: TestToolbay;
beforeEach(async () => {
  toolbay = await startToolbay();
});
afterEach(async () => {
  vi.useRealTimers();
  await toolbay.close();
});

/** Moves the date only. Timers and sockets stay real. */
const pass = (ms: number) => vi.setSystemTime(Date.now() + ms);

async function reviews(id: string) {
  return (await toolbay.admin.plugins.tools.query({ id })).tools.map(({ review }) => review);
}

test.each(["2025-11-25", "2026-07-28"] as const)(
  "a burst of list_changed from a %s server is followed, with few listings",
  async (revision) => {
    const { upstream, plugin } = await installUpstream(toolbay.admin, { revision, tools: [find] });
    await expect.poll(() => upstream.listeners(), PATIENCE).toBe(1);
    for (let times = 0; times < 200; times++) upstream.setTools([find, { name: "later" }]);
    await expect.poll(() => reviews(plugin.id), PATIENCE).toEqual([null, "new"]);
    expect(listings(upstream)).toBeLessThan(5);
  },
);

test("a list past its stated lifetime is served at once and refreshed behind", async () => {
  const options = { revision: "2026-07-28" as const, tools: [find] };
  const { upstream, plugin } = await installUpstream(toolbay.admin, options);
  upstream.setTools([{ ...find, description: "Other." }], { notify: false });
  const gate = new AbortController();
  upstream.fail(faults.waitFor(once(gate.signal, "abort")), { on: "tools/list" });

  pass(2 * MINUTE);
  await toolbay.admin.tools.list.query();
  await expect.poll(() => listings(upstream), PATIENCE).toBe(2);
  expect(await reviews(plugin.id)).toEqual([null]);
  gate.abort();
  await expect.poll(() => reviews(plugin.id), PATIENCE).toEqual(["changed"]);
});

test("the same list, or one with its keys reordered, invalidates nothing", async () => {
  const tools = [{ ...find, inputSchema: { type: "object", properties: { a: {}, b: {} } } }];
  const { upstream } = await installUpstream(toolbay.admin, { tools });
  const me = await toolbay.admin.auth.me.query();
  const [workspaceId, userId] = [me?.workspace.id ?? "", me?.user.id ?? ""];
  const list = () => toolbay.core.tools.list({ workspaceId, userId, userKind: "member" });
  const before = await list();

  const reordered = [{ inputSchema: { properties: { b: {}, a: {} }, type: "object" }, ...find }];
  for (const next of [tools, reordered]) {
    upstream.setTools(next, { notify: false });
    pass(61 * MINUTE);
    await toolbay.core.tools.refreshOld();
  }
  expect(listings(upstream)).toBe(3);
  expect(await list()).toBe(before);
});

test("the schedule leaves idle users alone, and backs off from a failing server", async () => {
  const auth = { type: "api_key", headers: { "x-key": "own" } };
  const own = await installUpstream(toolbay.admin, { tools: [find] }, { auth });
  const shared = await installUpstream(toolbay.admin, { tools: [find] });
  async function hoursPass(hours: number) {
    pass(hours * 61 * MINUTE);
    await toolbay.core.tools.refreshOld();
    return [listings(own.upstream), listings(shared.upstream)];
  }

  expect(await hoursPass(0.5)).toEqual([1, 1]);
  expect(await hoursPass(1)).toEqual([2, 2]);
  expect(await hoursPass(24)).toEqual([2, 3]);

  shared.upstream.fail(faults.http({ status: 500 }), { on: "tools/list", times: 1000 });
  for (let hour = 0; hour < 24; hour++) await hoursPass(1);
  expect(listings(shared.upstream)).toBeGreaterThan(5);
  expect(listings(shared.upstream)).toBeLessThan(3 + 15);
  expect(await reviews(shared.plugin.id)).toEqual([null]);
});

test("an open breaker hides the cause from neither a call nor a refresh", async () => {
  const { upstream, plugin, tool } = await installUpstream(toolbay.admin, { tools: [find] });
  const health = () => toolbay.admin.plugins.get.query({ id: plugin.id });
  const cause = { status: "error", lastError: { code: "connection_refused" } };
  await upstream.close();

  await expect
    .poll(() => toolbay.admin.tools.invoke.mutate({ name: tool("find") }), PATIENCE)
    .toMatchObject({ status: "failed", error: { code: "breaker_open" } });
  expect(await health()).toMatchObject(cause);

  pass(61 * MINUTE);
  await toolbay.core.tools.refreshOld();
  expect(await health()).toMatchObject({ ...cause, retryAfterMs: expect.any(Number) });
});
