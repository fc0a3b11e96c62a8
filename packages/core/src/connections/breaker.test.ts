import * as fc from "fast-check";
import { expect, it } from "vitest";
import { silentLogger } from "../logging/logger.ts";
import { Breakers } from "./breakers.ts";

const options = { seed: 3060, numRuns: 100 };
const MINUTE = 60_000;

const REPLIES = {
  answered: { kind: "result", result: {} },
  unauthorized: { kind: "rejected", head: { status: 401 } },
  cancelled: { kind: "stopped", reason: "cancelled", sent: true },
  timedOut: { kind: "stopped", reason: "timeout", sent: true },
  badGateway: { kind: "rejected", head: { status: 502 } },
  refused: { kind: "unsent", problem: { code: "connection_refused" } },
};
type ReplyName = keyof typeof REPLIES;

const stepsOf = (...replies: ReplyName[]) =>
  fc.array(
    fc.record({
      user: fc.constantFrom("a", "b"),
      reply: fc.constantFrom(...replies),
      afterMs: fc.constantFrom(0, 1, 30_000, MINUTE - 1, MINUTE),
    }),
    { maxLength: 60, size: "max" },
  );

function bench() {
  const clock = { now: 0 };
  const breakers = new Breakers(() => clock.now, silentLogger);
  const waitOf = (userId: string) => breakers.retryAfterMs({ pluginId: "p", userId });

  /** Undefined if the call is refused, else the function that ends it. */
  function begin(userId: string) {
    if (waitOf(userId) !== undefined) return undefined;
    const [owner, call] = [{ pluginId: "p", userId }, {}];
    breakers.enter(owner, call);
    return (reply: ReplyName) => {
      breakers.record(owner, call, { ...REPLIES[reply] });
      breakers.leave(owner, call);
    };
  }
  return { clock, waitOf, begin };
}

it("refuses a user for a minute after each failure from their third in a row, and nobody else", async () => {
  const steps = stepsOf("answered", "unauthorized", "cancelled", "timedOut", "badGateway");
  const property = fc.property(steps, (all) => {
    const { clock, waitOf, begin } = bench();
    const failedAt: Record<string, number[]> = { a: [], b: [] };
    for (const { user, reply, afterMs } of all) {
      clock.now += afterMs;
      const left = failedAt[user].length >= 3 ? failedAt[user].at(-1) + MINUTE - clock.now : 0;
      expect(waitOf(user)).toBe(left > 0 ? left : undefined);
      if (left > 0) continue;

      begin(user)(reply);
      if (reply === "timedOut" || reply === "badGateway") failedAt[user].push(clock.now);
      else if (reply !== "cancelled") failedAt[user] = [];
    }
  });
  await fc.assert(property, options);
});

it("treats every user alike when the server cannot be reached", async () => {
  const property = fc.property(stepsOf("answered", "refused", "cancelled"), (all) => {
    const { clock, waitOf, begin } = bench();
    let failures = 0;
    for (const { user, reply, afterMs } of all) {
      clock.now += afterMs;
      const end = begin(user);
      end?.(reply);
      if (end && reply !== "cancelled") failures = reply === "refused" ? failures + 1 : 0;
      if (end && reply === "refused") expect(waitOf("c")).toBe(failures >= 3 ? MINUTE : undefined);
      expect(waitOf("a")).toBe(waitOf("b"));
    }
  });
  await fc.assert(property, options);
});

it("lets exactly one trial through, and never stays shut, however calls overlap", async () => {
  const steps = stepsOf("timedOut", "badGateway", "refused", "cancelled");
  const endlessPicks = fc.iterator(fc.nat(3), { minLength: Infinity });
  const property = fc.property(steps, endlessPicks, (all, picks) => {
    const { clock, waitOf, begin } = bench();
    const inFlight = [];
    for (const { reply, afterMs } of all) {
      clock.now += afterMs;
      inFlight.push(begin("a"));
      inFlight.splice(picks.next().value, 1)[0]?.(reply);
    }
    for (const end of inFlight) end?.("cancelled");
    clock.now += MINUTE;
    expect(waitOf("a")).toBeUndefined();

    for (let failures = 0; failures < 3; failures++) begin("a")?.("timedOut");
    clock.now += MINUTE;
    const [trial, ...others] = [begin("a"), begin("a"), begin("a")];
    expect(others).toEqual([undefined, undefined]);
    trial("answered");
    expect(waitOf("a")).toBeUndefined();
  });
  await fc.assert(property, options);
});
