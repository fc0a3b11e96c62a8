import { createServer, request } from "node:http";
import { listenOnLoopback } from "@toolbay/fixtures";
import { describe, expect, onTestFinished, test } from "vitest";
import { installUpstream } from "../calls/install-upstream.ts";
import { agentKey } from "../gateway/connect.ts";
import { startToolbay } from "../harness/index.ts";
import { requiredScenarios, runSuite } from "./run-suite.ts";
import { scenarioTools } from "./scenario-tools.ts";

const RESOURCES = "The gateway has no resources.";
const PROMPTS = "The gateway has no prompts.";

/** Every required scenario that must fail, and why. One that starts to pass fails the test too. */
const EXPECTED_FAILURES: Record<string, string> = {
  "completion-complete": "Completion is for the arguments of prompts and resources.",
  "resources-list": RESOURCES,
  "resources-read-text": RESOURCES,
  "resources-read-binary": RESOURCES,
  "resources-templates-read": RESOURCES,
  "resources-subscribe": RESOURCES,
  "resources-unsubscribe": RESOURCES,
  "sep-2164-resource-not-found": RESOURCES,
  "prompts-list": PROMPTS,
  "prompts-get-simple": PROMPTS,
  "prompts-get-with-args": PROMPTS,
  "prompts-get-embedded-resource": PROMPTS,
  "prompts-get-with-image": PROMPTS,
  "input-required-result-non-tool-request": PROMPTS,
};

/** Scenarios that also check what the gateway lacks. Each of their other checks must pass. */
const EXPECTED_FAILED_CHECKS: Record<string, Record<string, string>> = {
  caching: {
    "sep-2549-prompts-list-caching-hints": PROMPTS,
    "sep-2549-resources-list-caching-hints": RESOURCES,
    "sep-2549-resources-templates-list-caching-hints": RESOURCES,
  },
};

function expectedFaults(scenario: string) {
  const lacksMethod = (check = "") => expect.stringMatching(`${check}.*(Method not found|-32601)`);
  if (scenario in EXPECTED_FAILURES) return expect.arrayContaining([lacksMethod()]);
  return Object.keys(EXPECTED_FAILED_CHECKS[scenario] ?? {}).map(lacksMethod);
}

/** The suite sends no key. Every other header passes as it came, `Host` and `Origin` included. */
async function startKeyProxy(target: string, key: string): Promise<string> {
  const server = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${key}` };
    const forwarded = request(target, { method: incoming.method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.pipe(outgoing);
    });
    forwarded.on("error", () => outgoing.destroy());
    outgoing.on("close", () => outgoing.writableEnded || forwarded.destroy());
    incoming.pipe(forwarded);
  });
  const proxy = await listenOnLoopback(server);
  onTestFinished(() => proxy.close());
  return `http://127.0.0.1:${proxy.port}/mcp`;
}

describe("the official conformance suite, with Toolbay as the server", () => {
  test.for([
    {
      revision: "2025-11-25",
      count: 30,
      unscored: ["server-session-lifecycle", "json-schema-2020-12"],
    },
    {
      revision: "2026-07-28",
      count: 37,
      unscored: [
        "http-header-validation",
        "http-custom-header-server-validation",
        "json-schema-2020-12",
      ],
    },
  ])("$revision", { timeout: 330_000 }, async ({ revision, count, unscored }) => {
    const toolbay = await startToolbay();
    onTestFinished(() => toolbay.close());
    let changes = 0;
    const tools = scenarioTools(() =>
      upstream.setTools([...tools, { name: `new_${++changes}`, description: "New." }]),
    );
    const { upstream, plugin } = await installUpstream(toolbay.admin, { revision, tools });
    await toolbay.admin.toolsets.create.mutate({
      name: "suite",
      pluginIds: [plugin.id],
      naming: "upstream",
    });
    const url = await startKeyProxy(`${toolbay.url}/mcp/suite`, await agentKey(toolbay.admin));
    const required = await requiredScenarios("server", revision);
    expect(required).toHaveLength(count);

    const results = await runSuite({ role: "server", revision, args: ["--url", url] });

    const names = [...required, ...unscored];
    const expected = names.map((name) => [name, expectedFaults(name)]);
    const found = names.map((name) => [name, results.get(name)?.faults]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
  });
});
