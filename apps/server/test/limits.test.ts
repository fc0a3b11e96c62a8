import { once } from "node:events";
import { connect } from "node:net";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { gzipSync } from "node:zlib";
import { limits } from "@toolbay/contract";
import { defaultTools, type Fault } from "@toolbay/fixtures";
import { databases } from "@toolbay/fixtures/vitest";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { failsWith, installUpstream } from "./calls/install-upstream.ts";
import { rawRequest, type SpawnedToolbay, spawnToolbay } from "./harness/index.ts";
import { residentMib } from "./harness/resident-memory.ts";

const MIB = 2 ** 20;
const SOON = { timeout: 60_000, interval: 50 };
const LONG = { timeout: 180_000 };
// Buffers live outside the heap, so its cap alone would miss them.
const MAX_RESIDENT_MIB = 800;

let toolbay: SpawnedToolbay;
beforeAll(async () => {
  const env = { NODE_OPTIONS: "--max-old-space-size=384", MCP_TOOL_TIMEOUT: "170000" };
  toolbay = await spawnToolbay({ database: databases().at(-1), env });
});
afterAll(() => toolbay?.close());

const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);
const naming = (words: string) => ({ message: expect.stringContaining(words) });
const headersOf = (key: string) => ({
  authorization: `Bearer ${key}`,
  "content-type": "application/json",
});

async function install() {
  const large = {
    name: "large",
    annotations: { readOnlyHint: true },
    handler: ({ mib }) => "x".repeat(mib * MIB),
  };
  const tools = [...defaultTools(), large];
  const { upstream, tool } = await installUpstream(toolbay.admin, { tools, record: false });
  const call = (name: string, args = {}, client = toolbay.admin) =>
    client.tools.invoke.mutate({ name: tool(name), arguments: args });
  const bystander = async () => (await call("large", { mib: 1 }, toolbay.asUser("other"))).status;
  return { upstream, tool, call, bystander };
}

function flood(headers: Record<string, string>, chunk: string | Buffer, count = Infinity): Fault {
  function* chunks() {
    for (let sent = 0; sent < count; sent++) yield chunk;
  }
  return ({ reply: { response } }) =>
    pipeline(Readable.from(chunks()), response.writeHead(200, headers)).catch(() => {});
}
const JSON_TYPE = { "content-type": "application/json" };
const STREAM_TYPE = { "content-type": "text/event-stream" };

test("each limit is refused by name", async () => {
  const { call, upstream } = await install();
  const text = "x".repeat(limits.argumentBytes);
  await expect(call("echo", { text })).rejects.toMatchObject(naming("4 MiB"));
  const deep = `${"[".repeat(201)}${"]".repeat(201)}`;
  await expect(call("echo", { deep: JSON.parse(deep) })).rejects.toMatchObject(naming("200"));
  await expect(toolbay.admin.plugins.import.mutate({ text })).rejects.toMatchObject(
    naming("1 MiB"),
  );
  upstream.fail(flood(JSON_TYPE, deep, 1));
  expect((await call("echo")).error).toMatchObject(naming("200"));
  expect((await call("large", { mib: 32 })).error).toMatchObject(naming("32 MiB"));

  const tools = Array.from({ length: limits.toolsPerPlugin + 1 }, (_, n) => ({ name: `t${n}` }));
  const { plugin } = await installUpstream(toolbay.admin, { tools });
  expect(JSON.stringify(plugin)).toContain("10,000 tools");
});

describe("a key's rate limit", () => {
  test("counts each operation of a batch, says when to retry, and spares other keys", async () => {
    const { keys } = toolbay.admin;
    const { key } = await keys.create.mutate({ name: "Slow", kind: "agent", rateLimit: 1 });
    const paths = times(50, () => "calls.list").join();
    const { text } = await rawRequest(`${toolbay.url}/trpc/${paths}?batch=1&input={"0":{}}`, {
      headers: headersOf(key),
    });
    const [first, ...rest] = JSON.parse(text);
    expect(first).toHaveProperty("result");
    expect(rest.at(-1).error).toMatchObject({
      ...naming("rate limit is 1 "),
      data: { toolbayCode: "rate_limited", httpStatus: 429, retryAfterMs: expect.any(Number) },
    });
    expect((await keys.list.query()).keys).toMatchObject([{ rateLimit: 1 }]);
    const list = () => toolbay.withKey(key).tools.list.query().catch(String);
    await expect.poll(list, SOON).toHaveProperty("tools");
  });

  test("holds at the MCP endpoint", async () => {
    const input = { name: "Editor", kind: "agent", rateLimit: 1 } as const;
    const { key } = await toolbay.admin.keys.create.mutate(input);
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
    const post = () => rawRequest(`${toolbay.url}/mcp`, { headers: headersOf(key), body });
    const refused = (await Promise.all(times(20, post))).find(({ status }) => status === 429);
    expect(refused?.headers["retry-after"]).toBe("1");
    expect(refused?.text).toContain("retryAfterMs");
  });

  test("is raised above its default only by an admin", async () => {
    const input = { name: "Browser", kind: "user", userId: "u", rateLimit: 301 } as const;
    const raising = toolbay.asUser("u").keys.create.mutate(input);
    await expect(raising).rejects.toMatchObject(failsWith("forbidden"));
    expect(await toolbay.admin.keys.create.mutate(input)).toHaveProperty("key");
  });
});

describe("under a memory cap, and with another user served meanwhile,", LONG, () => {
  afterEach(async () => {
    expect(await residentMib(toolbay.pid, { peak: true })).toBeLessThan(MAX_RESIDENT_MIB);
  });

  const filler = "x".repeat(MIB);
  test.each([
    ["endless bodies", flood(JSON_TYPE, filler)],
    ["endless events", flood(STREAM_TYPE, `data: ${filler}\n`)],
    ["compressed floods", flood({ ...JSON_TYPE, "content-encoding": "gzip" }, gzipSync(filler))],
  ])("20 %s at once are cut off", async (_name, fault) => {
    const { upstream, call, bystander } = await install();
    let begun = 0;
    upstream.fail((exchange) => void (++begun && fault(exchange)), { times: 20 });
    const outcomes = Promise.all(times(20, () => call("echo")));
    await expect.poll(() => begun, SOON).toBe(20);
    expect(await bystander()).toBe("completed");
    for (const { error } of await outcomes) expect(error).toMatchObject(naming("32 MiB"));
  });

  test.each([
    { method: "notifications/progress", params: { progressToken: 1, progress: 1 } },
    { method: "ping", id: 1 },
  ])("100,000 $method messages are taken", async (message) => {
    const { upstream, call, bystander } = await install();
    const events = `data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`.repeat(1000);
    const begun = new Promise((resolve) =>
      upstream.fail((exchange) => resolve(void flood(STREAM_TYPE, events, 100)(exchange))),
    );
    const outcome = call("echo");
    await begun;
    expect(await bystander()).toBe("completed");
    expect((await outcome).error.code).toBe("connection_lost");
  });

  test("large results at once all arrive", async () => {
    const { call, bystander } = await install();
    const lengthOf = async (mib: number) =>
      (await call("large", { mib })).result.content[0].text.length / MIB;
    const sizes = [31, 31, ...times(16, () => 8)];
    const lengths = Promise.all(sizes.map(lengthOf));
    expect(await bystander()).toBe("completed");
    expect(await lengths).toEqual(sizes);
  });

  test.each([{}, { "transfer-encoding": "chunked" }])("large bodies wait (%j)", async (extra) => {
    const { upstream, tool, bystander } = await install();
    const body = JSON.stringify({ name: tool("slow"), arguments: { text: filler.repeat(3) } });
    const headers = { ...headersOf(toolbay.adminKey), ...extra };
    const post = () => rawRequest(`${toolbay.url}/trpc/tools.invoke`, { headers, body });
    const answers = Promise.all(times(20, post));
    await expect.poll(upstream.held, SOON).toBeGreaterThan(0);
    expect(await bystander()).toBe("completed");

    let most = 0;
    const releasing = setInterval(() => {
      most = Math.max(most, upstream.held());
      upstream.release();
    }, 500);
    onTestFinished(() => clearInterval(releasing));
    for (const { text } of await answers) expect(text).toContain("Released");
    expect(most).toBeLessThan(8);
  });

  const query = (value: object) => `input=${encodeURIComponent(JSON.stringify(value))}`;

  test("readers that never read are cut off", async () => {
    const { call, bystander } = await install();
    const input = { callId: (await call("large", { mib: 16 })).callId };
    const { host, port } = new URL(toolbay.url);
    const readers = times(8, () => ["get", "wait", "detail"]).flat();
    const sockets = readers.map((reader) => {
      const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
      onTestFinished(() => void socket.destroy());
      socket.write(`GET /trpc/calls.${reader}?${query(input)} HTTP/1.1\r\nhost: ${host}\r\n`);
      socket.write(`authorization: Bearer ${toolbay.adminKey}\r\n\r\n`);
      return socket;
    });
    const answered = Promise.all(sockets.map((socket) => once(socket, "readable")));
    expect(await bystander()).toBe("completed");
    await answered;
    // A socket that is not read learns that it was cut only by writing.
    const cut = () => sockets.filter((socket) => socket.destroyed || !socket.write("\r\n")).length;
    await expect.poll(cut, SOON).toBeGreaterThan(12);
  });

  test("a batch cannot ask for more than 64 MiB of answers", async () => {
    const { call } = await install();
    const input = { callId: (await call("large", { mib: 6 })).callId };
    const paths = times(12, () => "calls.get").join();
    const inputs = query({ ...times(12, () => input) });
    const { text } = await rawRequest(`${toolbay.url}/trpc/${paths}?batch=1&${inputs}`, {
      headers: headersOf(toolbay.adminKey),
    });
    const refusals = JSON.parse(text).flatMap(({ error }) => error ?? []);
    expect(refusals).toMatchObject(times(2, () => naming("64 MiB")));
  });
});
