import { execFileSync } from "node:child_process";
import { createServer } from "node:http";
import { listenOnLoopback } from "@toolbay/fixtures";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startToolbay, type TestToolbay } from "../harness/index.ts";
import { LOOPBACK_PRELOAD, requiredScenarios, runSuite } from "./run-suite.ts";

/** The client ID that `auth/basic-cimd` expects. Nobody fetches it. */
const CLIENT_METADATA_URL = "https://conformance-test.local/client-metadata.json";

/**
 * How the driver ends where that is not with completed calls. A scenario that wants a refusal is
 * also passed by a crash, so the reason is checked too.
 */
const ENDINGS: Record<string, string> = {
  // These two servers have no tools, and the third does not implement `tools/call`.
  initialize: "connected",
  "request-metadata": "connected",
  "json-schema-ref-no-deref": "connected, upstream_error",

  "auth/iss-normalized": "oauth_issuer_mismatch",
  "auth/iss-supported-missing": "oauth_issuer_mismatch",
  "auth/iss-unexpected": "oauth_issuer_mismatch",
  "auth/iss-wrong-issuer": "oauth_issuer_mismatch",
  "auth/metadata-issuer-mismatch": "oauth_issuer_mismatch",
  "auth/resource-mismatch": "oauth_resource_mismatch",
  "auth/scope-retry-limit": "insufficient_scope",
};

describe("the official conformance suite, with Toolbay as the client", () => {
  // Toolbay's proxy for every host but loopback, so that no scenario can lead it off this machine.
  const strays: unknown[] = [];
  const trap = createServer().on("connect", (request, socket) => {
    strays.push(request.url);
    socket.destroy();
  });
  let toolbay: TestToolbay;

  beforeAll(async () => {
    const proxy = await listenOnLoopback(trap);
    toolbay = await startToolbay({
      env: {
        OAUTH_CLIENT_METADATA_URL: CLIENT_METADATA_URL,
        MCP_ALLOW_PRIVATE_URLS: "false",
        MCP_ALLOWED_HOSTS: "localhost,127.0.0.1",
        HTTP_PROXY: `http://127.0.0.1:${proxy.port}`,
        NO_PROXY: "localhost,127.0.0.1",
      },
    });
    return () => proxy.close();
  });
  afterAll(() => toolbay.close());

  test("keeps the suite's servers on loopback", () => {
    const script =
      "const s = net.createServer().listen(0); console.log(s.address().address); s.close()";
    const args = ["--import", LOOPBACK_PRELOAD, "--eval", script];
    expect(execFileSync(process.execPath, args, { encoding: "utf8" }).trim()).toBe("127.0.0.1");
  });

  test.for([
    { revision: "2026-07-28", count: 32 },
    { revision: "2025-11-25", count: 18 },
  ])("passes all $count for $revision", { timeout: 330_000 }, async ({ revision, count }) => {
    const required = await requiredScenarios("client", revision);
    expect(required).toHaveLength(count);

    const results = await runSuite({
      role: "client",
      revision,
      args: ["--command", "node client-driver.ts", "--timeout", "240000"],
      env: {
        TOOLBAY_URL: toolbay.url,
        TOOLBAY_KEY: toolbay.adminKey,
        REQUIRED_SCENARIOS: required.join(","),
      },
    });

    const expected = required.map((name) => {
      const output = `${ENDINGS[name] ?? "connected, completed"}\n`;
      return [name, { faults: [], output }];
    });
    const found = required.map((name) => [name, results.get(name)]);
    expect(Object.fromEntries(found)).toEqual(Object.fromEntries(expected));
    expect(strays).toEqual([]);
  });
});
