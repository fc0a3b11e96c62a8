import * as fc from "fast-check";
import { expect, test } from "vitest";
import { assignNames, fitName, prefixFor } from "./assign-names.ts";

const options = { seed: 64, numRuns: 300 };
const none = new Set<string>();
const nameOf = (name: string, others: string[] = []) =>
  assignNames("p", [name, ...others], none).get(name);

const upstreamName = fc.oneof(
  fc.string({
    unit: fc.constantFrom("a", ".", "_", "/", "é", "\0", "\ud800", "\ud801"),
    maxLength: 3,
  }),
  fc.string({ unit: "binary" }),
  fc.string().map((end) => "x".repeat(56) + end),
);

test("names are valid, distinct, free, and independent of order", async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(upstreamName, { size: "medium" }), fc.nat(2), (tools, rounds) => {
      const taken = new Set<string>();
      for (let round = 0; round < rounds; round++) {
        for (const name of assignNames("p", tools, taken).values()) taken.add(name);
      }
      const names = assignNames("p", tools, taken);
      expect(new Set(names.values()).size).toBe(tools.length);
      for (const name of names.values()) {
        expect(name).toMatch(/^mcp_p_[A-Za-z0-9_-]{0,58}$/);
        expect(taken.has(name)).toBe(false);
      }
      expect(assignNames("p", tools.toReversed(), taken)).toEqual(names);
    }),
    options,
  );
});

test("a name that needs no cleaning wins over one that was cleaned", () => {
  expect(nameOf("a.b")).toBe("mcp_p_a_b");
  expect(nameOf("a_b", ["a.b"])).toBe("mcp_p_a_b");
  expect(nameOf("a.b", ["a_b"])).toMatch(/^mcp_p_a_b_[0-9a-f]{8}$/);
  expect(nameOf("a.b", ["a/b"])).toBe(nameOf("a.b", ["a_b"]));
});

test("a tool cannot take another's hashed name, nor lose its own to one", () => {
  const hashed = nameOf("a.b", ["a_b"]);
  const lookAlike = String(hashed).slice("mcp_p_".length);
  expect(nameOf(lookAlike, ["a.b", "a_b"])).toBe(hashed);
  expect(nameOf("a.b", ["a_b", lookAlike])).not.toBe(hashed);
});

test("names in another script differ even when they are never listed together", () => {
  expect(nameOf("天气")).not.toBe(nameOf("地图"));
  expect(nameOf("créer")).toBe("mcp_p_creer");
});

test("fitName keeps to a shorter limit", async () => {
  await fc.assert(
    fc.property(
      upstreamName,
      fc.integer({ min: 12, max: 64 }),
      fc.boolean(),
      (name, max, force) => {
        expect(fitName(name, name, max, force)).toMatch(
          new RegExp(`^[A-Za-z_][\\w-]{0,${max - 1}}$`),
        );
      },
    ),
    options,
  );
});

test("prefixes are short and unique", async () => {
  expect(prefixFor("My CRM-2", none)).toBe("my_crm_2");
  await fc.assert(
    fc.property(upstreamName, (name) => {
      const taken = new Set<string>();
      for (let count = 0; count < 12; count++) taken.add(prefixFor(name, taken));
      expect(taken.size).toBe(12);
      for (const prefix of taken) expect(prefix).toMatch(/^[a-z0-9_]{1,24}$/);
    }),
    options,
  );
});
