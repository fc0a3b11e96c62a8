import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { faults, listenOnLoopback, startRelay } from "@toolbay/fixtures";
import { databases } from "@toolbay/fixtures/vitest";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { readConfig, withOperator } from "../../src/index.ts";
import { installUpstream } from "../calls/install-upstream.ts";
import { startToolbay, type TestToolbay } from "../harness/index.ts";
import { installProvider, startProvider } from "../oauth/oauth-bench.ts";

const METRICS_KEY = "metrics-".repeat(5);
const TRACE = "0af7651916cd43dd8448eb211c80319c";
const PARENT = "00f067aa0ba902b7";
const traceparent = `00-${TRACE}-${PARENT}-01`;
const PAYLOAD = "a private payload";

let toolbay: TestToolbay;
let aheadMs = 0;
beforeAll(async () => {
  toolbay = await startToolbay({
    database: databases().at(-1),
    env: { METRICS_KEY, LOG_LEVEL: "debug" },
    core: { oauthClock: () => Date.now() + aheadMs },
  });
});
afterAll(() => toolbay.close());

const get = (path: string, key?: string, { url } = toolbay) =>
  fetch(url + path, { headers: key ? { authorization: `Bearer ${key}` } : {} });

const scrape = async (from = toolbay) => (await get("/metrics", METRICS_KEY, from)).text();

const invoke = (name: string, headers: Record<string, string> = {}) =>
  fetch(`${toolbay.url}/trpc/tools.invoke`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${toolbay.adminKey}`,
      "content-type": "application/json",
      ...headers,
    },
    body: JSON.stringify({ name, arguments: { text: PAYLOAD } }),
  });

test("metrics count outcomes, latency, the pool, refreshes and the queue", async () => {
  const { tool, upstream } = await installUpstream(toolbay.admin);
  await invoke(tool("echo"));
  await invoke(tool("write_note"));
  upstream.fail(faults.httpAfterRunning());
  await invoke(tool("echo"));
  const oauth = await installProvider(toolbay, await startProvider());
  await oauth.connect();
  aheadMs += 24 * 60 * 60_000;
  await oauth.call();

  expect((await scrape()).split("\n")).toEqual(
    expect.arrayContaining([
      'toolbay_calls_total{status="completed"} 2',
      'toolbay_calls_total{status="unknown"} 1',
      'toolbay_calls_total{status="awaiting_approval"} 1',
      'toolbay_calls_total{status="denied"} 0',
      "toolbay_call_duration_seconds_count 3",
      'toolbay_token_refreshes_total{result="renewed"} 1',
      'toolbay_open_calls{state="awaiting_approval"} 1',
      'toolbay_open_calls{state="queued"} 0',
      "toolbay_open_breakers 0",
      expect.stringMatching(/^toolbay_pool_connections [1-9]/),
      expect.stringMatching(/^process_resident_memory_bytes \d/),
    ]),
  );
});

test("logs name each request, and hold no key, query or payload", async () => {
  const { tool } = await installUpstream(toolbay.admin);
  const answer = await invoke(tool("echo"), { "x-request-id": "from-the-proxy" });
  expect(answer.headers.get("x-request-id")).toBe("from-the-proxy");
  const odd = await invoke("no_such_tool", { "x-request-id": "not a plain id" });
  await get("/oauth/callback?code=private-code&state=private-state");

  await vi.waitFor(() =>
    expect(toolbay.logs.map((line) => JSON.parse(line))).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ level: 20, requestId: "from-the-proxy", status: 200 }),
        expect.objectContaining({
          level: 30,
          requestId: odd.headers.get("x-request-id"),
          route: "/trpc/tools.invoke",
        }),
        expect.objectContaining({ route: "/oauth/callback", status: 400 }),
      ]),
    ),
  );
  expect(toolbay.logs.join()).not.toMatch(new RegExp(`private|plain id|${toolbay.adminKey}`));
});

test.each(["/healthz", "/readyz", "/metrics", "/trpc/auth.status", "/oauth/callback", "/mcp"])(
  "%s cannot be framed, sniffed or run as a page",
  async (path) => {
    expect(Object.fromEntries((await get(path)).headers)).toMatchObject({
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
      "x-content-type-options": "nosniff",
    });
  },
);

const sentMeta = (upstream) => upstream.requestsFor("tools/call").at(-1).params._meta;

test("without a collector, a caller's trace context goes upstream as it is", async () => {
  const { tool, upstream } = await installUpstream(toolbay.admin);
  await invoke(tool("echo"), { traceparent, tracestate: "vendor=1" });
  expect(sentMeta(upstream)).toMatchObject({ traceparent, tracestate: "vendor=1" });
  await invoke(tool("echo"), { traceparent: "malformed" });
  expect(sentMeta(upstream)).not.toHaveProperty("traceparent");
});

test("on /mcp the context in `_meta` wins over the header's", async () => {
  const { tool, upstream } = await installUpstream(toolbay.admin);
  const { key } = await toolbay.admin.keys.create.mutate({ name: "Agent", kind: "agent" });
  const headers = { authorization: `Bearer ${key}`, traceparent };
  const client = new Client({ name: "test", version: "1" });
  const url = new URL("/mcp", toolbay.url);
  await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
  onTestFinished(() => client.close());

  const call = { name: tool("echo"), arguments: { text: "hi" } };
  await client.callTool(call);
  expect(sentMeta(upstream).traceparent).toBe(traceparent);
  const _meta = { traceparent: `00-${TRACE}-${"1".repeat(16)}-01` };
  await client.callTool({ ...call, _meta });
  expect(sentMeta(upstream)).toMatchObject(_meta);
});

/** Calls a tool with tracing on, and gives what the collector has got once Toolbay has stopped. */
async function traceCall(context, variables: Record<string, string> = {}) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const exports = [];
  const collector = await listenOnLoopback(
    createServer(async (request, response) => {
      exports.push({ url: request.url, headers: request.headers, body: await text(request) });
      response.end("{}");
    }),
  );
  onTestFinished(collector.close);
  await toolbay.restart({
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
    OTEL_EXPORTER_OTLP_HEADERS: "x-key=abc",
    OTEL_SDK_DISABLED: "false",
  });
  const { tool, upstream } = await installUpstream(toolbay.admin);
  await invoke(tool("echo"), context);
  await toolbay.restart({ OTEL_SDK_DISABLED: "true" });
  const batches = exports.map(({ body }) => JSON.parse(body).resourceSpans[0].scopeSpans[0].spans);
  return { tool, upstream, exports, batches };
}

test("with a collector, spans join the caller's trace and the server joins theirs", async () => {
  const { tool, upstream, exports, batches } = await traceCall({ traceparent });
  expect(exports).toMatchObject([{ url: "/v1/traces", headers: { "x-key": "abc" } }]);
  const [client, server] = batches[0];
  const name = `tools/call ${tool("echo")}`;
  expect(server).toMatchObject({ name, traceId: TRACE, parentSpanId: PARENT });
  expect(client).toMatchObject({ name: "tools/call echo", parentSpanId: server.spanId });
  expect(sentMeta(upstream).traceparent).toBe(`00-${TRACE}-${client.spanId}-01`);
  expect(exports[0].body).not.toContain(PAYLOAD);
}, 60_000);

test.for([
  { sampler: "always_off", caller: "01", spans: 0 },
  { sampler: "always_on", caller: "00", spans: 2 },
  { sampler: "traceidratio", ratio: "0", caller: "01", spans: 0 },
  { sampler: "traceidratio", ratio: "often", caller: "00", spans: 2 },
  { sampler: "parentbased_traceidratio", ratio: "0", caller: "01", spans: 2 },
  { sampler: "parentbased_traceidratio", ratio: "0", spans: 0 },
  { sampler: "xray", caller: "00", spans: 0 },
  { sampler: "xray", spans: 2 },
])("sampling with $sampler at $ratio and flags $caller gives $spans spans", async (row) => {
  const { sampler, ratio = "", caller, spans } = row;
  const context = caller ? { traceparent: `00-${TRACE}-${PARENT}-${caller}` } : {};
  const variables = { OTEL_TRACES_SAMPLER: sampler, OTEL_TRACES_SAMPLER_ARG: ratio };
  expect((await traceCall(context, variables)).batches.flat()).toHaveLength(spans);
});

test("batches, limits and the resource follow OpenTelemetry's variables", async () => {
  const variables = {
    OTEL_BSP_MAX_EXPORT_BATCH_SIZE: "1",
    OTEL_ATTRIBUTE_COUNT_LIMIT: "1",
    OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT: "2",
    OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT: "5",
    OTEL_RESOURCE_ATTRIBUTES: "region=north",
    OTEL_EXPORTER_OTLP_TRACES_HEADERS: "x-region=north",
  };
  const { exports, batches } = await traceCall({}, variables);
  const span = { attributes: [{ value: { stringValue: "tools" } }] };
  expect(batches).toMatchObject([[span], [span]]);
  expect(exports[0].body).toContain("north");
  expect(exports[0].headers["x-region"]).toBe("north");
});

test("a workspace's admin key reads metrics only while there is no other workspace", async () => {
  const create = async (kind) => (await toolbay.admin.keys.create.mutate({ name: kind, kind })).key;
  const keys = [undefined, await create("app"), await create("admin"), toolbay.adminKey];
  const statuses = () => Promise.all(keys.map(async (key) => (await get("/metrics", key)).status));
  expect(await statuses()).toEqual([401, 403, 200, 200]);
  expect((await get("/trpc/plugins.list", METRICS_KEY)).status).toBe(401);

  await toolbay.restart({ PUBLIC_URL: "https://toolbay.example.com" }, () =>
    withOperator(readConfig(toolbay.env), async (operator) => {
      await operator.createWorkspace("Second", "admin@example.com");
    }),
  );
  expect(await statuses()).toEqual([401, 403, 403, 200]);
  expect((await get("/healthz")).headers.get("strict-transport-security")).toBe("max-age=31536000");
}, 60_000);

test.each(databases().slice(1))("without its database it is alive but not ready", async (kind) => {
  const relay = await startRelay((await kind.create()).databaseUrl);
  const own = await startToolbay({ database: kind, env: { METRICS_KEY, DATABASE_URL: relay.url } });
  onTestFinished(() => own.close());
  expect((await get("/readyz", undefined, own)).status).toBe(200);
  expect(own.logs.join()).not.toContain("Request answered");

  await relay.close();
  expect((await get("/readyz", undefined, own)).status).toBe(503);
  expect((await get("/healthz", undefined, own)).status).toBe(200);
  expect(await scrape(own)).toContain("toolbay_database_up 0");
});
