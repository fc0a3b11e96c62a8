/// <reference lib="es2026.json" />
// JSON in which numbers beyond 2^53 keep their digits.
import { z } from "zod";
import { ToolbayError } from "./errors.ts";
import { limits } from "./limits.ts";

export type JsonObject = Record<string, unknown>;

export function isJsonObject(value: unknown): value is JsonObject {
  return (
    typeof value === "object" &&
    value !== null &&
    !Array.isArray(value) &&
    !(value instanceof ExactNumber)
  );
}

/** Passes the object on untouched: `z.record` would copy it and drop a `__proto__` key. */
export const jsonObjectSchema = z.custom<JsonObject>(isJsonObject, "Expected a JSON object");

/** A number beyond 2^53 that is no plain integer, such as `1e400` or `9007199254740993.5`. */
export class ExactNumber {
  readonly digits: string;
  /** Makes `JSON.stringify` throw, as it does for a bigint, rather than write an object. */
  readonly unserializable = 0n;

  constructor(digits: string) {
    this.digits = digits;
  }

  toString(): string {
    return this.digits;
  }
}

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
// Converting between digits and a bigint takes more than linear time.
const BIGINT = /^-?\d{1,1000}$/;

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

function losesDigits(token: string): boolean {
  const value = Number(token);
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return false;
  return BIGINT.test(token) || String(value) !== token;
}

/** One pass that enforces the nesting limit and finds the numbers that a double cannot hold. */
function findExactNumbers(text: string, maxDepth: number): [start: number, end: number][] {
  const spans: [number, number][] = [];
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '"') {
      at = closingQuote(text, at);
    } else if (char === "}" || char === "]") {
      depth--;
    } else if (char === "{" || char === "[") {
      if (++depth > maxDepth) throw nestingError();
    } else if (char === "-" || (char >= "0" && char <= "9")) {
      NUMBER.lastIndex = at;
      const token = NUMBER.exec(text)?.[0] ?? "0";
      if (losesDigits(token)) spans.push([at, at + token.length]);
      at += token.length - 1;
    }
  }
  return spans;
}

function nestingError(): ToolbayError {
  return new ToolbayError(
    "limit_exceeded",
    `JSON nesting is limited to ${limits.jsonDepth} levels.`,
  );
}

/** Throws `limit_exceeded` if a value is nested past the limit, or refers to itself. */
export function checkNesting(value: unknown, depth = 1): void {
  if (!isJsonObject(value) && !Array.isArray(value)) return;
  if (depth > limits.jsonDepth) throw nestingError();
  for (const child of Object.values(value)) checkNesting(child, depth + 1);
}

// The limit is on a tool's data. A JSON-RPC or tRPC envelope adds a few levels around it.
const ENVELOPE_DEPTH = 16;

/** Like `JSON.parse`. Integers beyond 2^53 become `bigint`, other such numbers `ExactNumber`. */
export function parseJson(text: string): unknown {
  const spans = findExactNumbers(text, limits.jsonDepth + ENVELOPE_DEPTH);
  if (spans.length === 0) return JSON.parse(text);

  // They cross the parser as strings behind a marker that no input can guess. A reviver that asks
  // for each value's source text is slower on large documents.
  const marker = `exact${crypto.getRandomValues(new Uint32Array(4)).join("x")}:`;
  let marked = "";
  let copied = 0;
  for (const [start, end] of spans) {
    marked += `${text.slice(copied, start)}"${marker}${text.slice(start, end)}"`;
    copied = end;
  }
  return JSON.parse(marked + text.slice(copied), (key, value: unknown) => {
    if (key.startsWith(marker)) throw new SyntaxError("A JSON key must be a string");
    if (typeof value !== "string" || !value.startsWith(marker)) return value;
    const digits = value.slice(marker.length);
    return BIGINT.test(digits) ? BigInt(digits) : new ExactNumber(digits);
  });
}

/** Like `JSON.stringify`, writing `bigint` and `ExactNumber` as bare numbers. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, undefined, indent);
  } catch {
    const bare = (_key: string, item: unknown) =>
      typeof item === "bigint" || item instanceof ExactNumber ? JSON.rawJSON(String(item)) : item;
    return JSON.stringify(value, bare, indent);
  }
}

/** A copy with every object's keys in order, so that equal values serialize to equal bytes. */
export function sortKeys(value: JsonObject): JsonObject;
export function sortKeys(value: unknown): unknown;
export function sortKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => sortKeys(item));
  if (!isJsonObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])]));
}

export function canonicalJson(value: unknown): string {
  return stringifyJson(sortKeys(value));
}
