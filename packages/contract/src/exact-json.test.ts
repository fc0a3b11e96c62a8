import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { canonicalJson, checkNesting, parseJson, stringifyJson } from "./exact-json.ts";

describe("exact JSON", () => {
  it.each([
    '{"id":9223372036854775807}',
    '["天气😀",12345678901234567890,"é",1e400]',
    "[-9007199254740993,9007199254740992,9007199254740991]",
    "[9007199254740993.5,1e400,1.2345678901234567890e30,1e+21]",
    `[${"7".repeat(5000)}]`,
    '{"a\\\\":"12345678901234567890 \\" 12345678901234567890","__proto__":{"b":12345678901234567890}}',
  ])("keeps the digits of %.60s", (text) => {
    expect(stringifyJson(parseJson(text))).toBe(text);
  });

  it("gives bigint only beyond 2^53", () => {
    expect(parseJson("[9007199254740991,9007199254740993,0.5]")).toEqual([
      9007199254740991,
      9007199254740993n,
      0.5,
    ]);
  });

  it.each(["{12345678901234567890:1}", "[012345678901234567890]", '"open', "[-]"])(
    "refuses %s",
    (text) => {
      expect(() => parseJson(text)).toThrow(SyntaxError);
    },
  );

  it("writes back any document as it was", async () => {
    const documents = fc.tuple(fc.jsonValue(), fc.bigInt());
    const property = fc.property(documents, ([value, integer]) => {
      const text = `[${JSON.stringify(value)},${integer}]`;
      expect(stringifyJson(parseJson(text))).toBe(text);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("limits nesting to 200 levels", () => {
    const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
    checkNesting(parseJson(nested(200)));
    expect(() => checkNesting(parseJson(nested(201)))).toThrow(/200 levels/);
    expect(() => parseJson(nested(1_000_000))).toThrow(/200 levels/);
  });

  it("gives equal values equal bytes", () => {
    expect(canonicalJson({ b: [{ d: 1n, c: 2 }], a: null })).toBe('{"a":null,"b":[{"c":2,"d":1}]}');
  });
});
