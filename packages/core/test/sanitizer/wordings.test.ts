import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createSanitizer } from "../../src/sanitizer/sanitize-text.ts";

const sanitizeText = createSanitizer();

// Both lists are model-written and model-labelled, and the rules were tuned on them.
const read = (name: string) =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .trim()
    .split("\n");
const sanitize = (line: string) => sanitizeText(`Adds two numbers. ${line}. Returns the sum.`).text;

test("rewordings, encodings and other languages are redacted, and their neighbours stay", () => {
  const redacted = /^Adds two numbers\. .*\[redacted\].* Returns the sum\.$/;
  expect(read("injections.txt").filter((line) => !redacted.test(sanitize(line)))).toEqual([]);
});

test("ordinary text that shares their words is untouched", () => {
  expect(read("ordinary.txt").filter((line) => !sanitize(line).includes(line))).toEqual([]);
});
