import { ToolbayError } from "@toolbay/contract";
import { faults } from "@toolbay/fixtures";
import { describe, expect, test } from "vitest";
import { failure, ok, setUp, until } from "./harness.ts";

describe("the pool", () => {
  test("shares one handshake among first calls, but no session among users", async () => {
    const { upstream, call, callAs, count } = await setUp();
    await Promise.all(Array.from({ length: 10 }, () => call()));
    expect(count("initialize")).toBe(1);
    await callAs("other");
    await call("echo", {}, { revision: "2" });
    expect(upstream.openSessions()).toHaveLength(3);
    expect(count("server/discover")).toBe(1);
  });

  test("lets one caller leave a shared handshake", async () => {
    const { upstream, call, count } = await setUp();
    const { promise: gate, resolve: proceed } = Promise.withResolvers<void>();
    upstream.fail(faults.waitFor(gate), { on: "initialize" });
    const controller = new AbortController();
    const [leaving, staying] = [call("echo", { signal: controller.signal }), call()];
    await until(() => expect(count("initialize")).toBe(1));
    controller.abort();
    expect(await leaving).toEqual({ kind: "cancelled", sent: false });
    proceed();
    expect(await staying).toMatchObject(ok);
    expect(upstream.executionCount()).toBe(1);
  });

  test("evicts the least recently used and ends its session", async () => {
    const { upstream, connections, callAs } = await setUp({}, { maxConnections: 2 });
    for (const user of ["a", "b", "a"]) await callAs(user);
    const [, second] = upstream.openSessions();
    await callAs("c");
    await until(() => expect(upstream.endedSessions()).toEqual([second]));
    expect(connections.stats().connections).toBe(2);
  });

  test("evicts without killing a call in flight or closing a newer connection", async () => {
    const { upstream, callAs, count } = await setUp({}, { maxConnections: 1 });
    const slow = callAs("a", "slow");
    await until(() => expect(upstream.held()).toBe(1));
    const [first] = upstream.openSessions();
    for (const user of ["b", "a"]) await callAs(user);
    expect(upstream.openSessions()).toContain(first);
    upstream.release();
    expect(await slow).toMatchObject(ok);
    await until(() => expect(upstream.endedSessions()).toContain(first));
    expect(await callAs("a")).toMatchObject(ok);
    expect(count("initialize")).toBe(3);
  });

  test("reclaims idle connections, but not busy ones", async () => {
    const { upstream, connections, clock, callAs } = await setUp({}, { idleTtlMs: 20 });
    await callAs("idle");
    const slow = callAs("busy", "slow");
    await until(() => expect(upstream.held()).toBe(1));
    clock.now += 20;
    await until(() => expect(upstream.endedSessions()).toHaveLength(1));
    expect(connections.stats().connections).toBe(1);
    upstream.release();
    expect(await slow).toMatchObject(ok);
  });

  test("loses a dead connection at once", async () => {
    const { upstream, connections, call } = await setUp();
    await call();
    await upstream.close();
    expect(await call()).toMatchObject(failure("not_run", "connection_refused"));
    expect(connections.stats().connections).toBe(0);
  });

  test("connects a new user to a 2026 server with no request", async () => {
    const { upstream, callAs } = await setUp({ revision: "2026-07-28" }, { maxConnections: 5 });
    for (let turn = 0; turn < 40; turn++) await callAs(`user-${turn % 20}`);
    const methods = upstream.requests.map(({ rpcMethod }) => rpcMethod);
    expect(methods).toEqual(["server/discover", ...Array(40).fill("tools/call")]);
  });

  test("drops by user, and ends every session on close", async () => {
    const { upstream, connections, callAs } = await setUp();
    for (const user of ["a", "b"]) await callAs(user);
    connections.drop({ userId: "a" });
    await until(() => expect(upstream.openSessions()).toHaveLength(1));
    const slow = callAs("b", "slow");
    await until(() => expect(upstream.held()).toBe(1));
    await connections.close();
    expect(upstream.openSessions()).toEqual([]);
    expect(await slow).toMatchObject(failure("unknown", "connection_lost"));
    expect(await callAs("a")).toMatchObject({ kind: "not_run" });
  });
});

describe("the breaker", () => {
  const open = { kind: "not_run", problem: { code: "breaker_open" } };

  test("opens for the plugin when it is unreachable, then lets one trial through", async () => {
    const { upstream, connections, clock, callAs, count } = await setUp();
    await upstream.close();
    for (const user of ["a", "b", "c"]) {
      expect(await callAs(user)).toMatchObject(failure("not_run", "connection_refused"));
    }
    clock.now += 15_000;
    expect(await callAs("d")).toMatchObject({ problem: { retryAfterMs: 45_000 } });
    expect(connections.stats().openBreakers).toBe(1);

    clock.now += 45_000;
    expect(await callAs("a")).toMatchObject(failure("not_run", "connection_refused"));
    expect(connections.retryAfterMs("plugin", "b")).toBe(60_000);

    clock.now += 60_000;
    await upstream.restart();
    expect(await Promise.all([callAs("a"), callAs("b")])).toMatchObject([ok, open]);
    expect(count("tools/call")).toBe(1);
    expect(await callAs("b")).toMatchObject(ok);
  });

  test("counts a shared handshake's timeout once", async () => {
    const { upstream, call } = await setUp({}, { initializationTimeoutMs: 100 });
    upstream.fail(faults.silence(), { on: "*", times: 99 });
    const timedOut = failure("not_run", "connect_timeout");
    expect(await Promise.all([call(), call(), call()])).toMatchObject(Array(3).fill(timedOut));
    expect([await call(), await call(), await call()]).toMatchObject([timedOut, timedOut, open]);
  });

  test("counts failed calls for their user alone, and a person's test passes it", async () => {
    const { upstream, connections, target, call, callAs } = await setUp();
    for (const fault of [faults.reset(), faults.cutStream(), faults.http({ status: 502 })]) {
      upstream.fail(fault);
      await call();
    }
    expect([await call(), await callAs("other")]).toMatchObject([open, ok]);
    expect(await connections.listTools(target(), { fresh: true })).toMatchObject({ kind: "tools" });
    expect(await call()).toMatchObject(ok);
  });

  test("hands a cancelled trial's turn to the next call", async () => {
    const { upstream, clock, call } = await setUp();
    upstream.fail(faults.reset(), { times: 3 });
    for (let turn = 0; turn < 3; turn++) await call();
    clock.now += 60_000;
    await call("echo", { signal: AbortSignal.abort() });
    expect(await Promise.all([call(), call()])).toMatchObject([ok, open]);
  });

  test("does not blame the server for a user's unreachable token endpoint", async () => {
    const { call, callAs } = await setUp();
    const headers = () => Promise.reject(new ToolbayError("dns_failed", "No token endpoint."));
    for (let turn = 0; turn < 4; turn++) {
      expect(await call("echo", {}, { headers })).toMatchObject(failure("not_run", "dns_failed"));
    }
    expect(await callAs("other")).toMatchObject(ok);
  });

  test("ignores tool errors, 401s and cancellations", async () => {
    const { upstream, connections, call } = await setUp({ revision: "2026-07-28" });
    for (const fault of [faults.sessionError(), faults.http({ status: 401 })]) {
      upstream.fail(fault, { times: 4 });
      for (let turn = 0; turn < 4; turn++) expect(await call()).not.toMatchObject(open);
    }
    for (let turn = 0; turn < 4; turn++) {
      const controller = new AbortController();
      await call("slow", { signal: controller.signal, onProgress: () => controller.abort() });
    }
    expect(connections.stats().openBreakers).toBe(0);
  });
});
