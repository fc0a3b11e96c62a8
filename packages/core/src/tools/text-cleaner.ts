import {
  DATA_KEYWORDS,
  type Finding,
  isJsonObject,
  type JsonObject,
  limits,
} from "@toolbay/contract";
import { cap } from "../sanitizer/cap.ts";
import { printable } from "../sanitizer/printable.ts";
import type { Sanitize, SanitizedText } from "../sanitizer/sanitize-text.ts";
import type { GiveWay } from "./take-turns.ts";

/** Text past this is cut before it is read. It is ample for what survives the cap. */
export const READ_LENGTH = 16 * limits.descriptionLength;

const MAX_FINDINGS = 50;
const PATH_LENGTH = 300;

/** Keywords that hold a name, a pattern or a URI. Any other string in a schema may be prose. */
const NOT_PROSE = new Set([
  "type",
  "format",
  "pattern",
  "required",
  ...DATA_KEYWORDS,
  "$ref",
  "$id",
  "$schema",
  "$anchor",
  "$dynamicRef",
  "$dynamicAnchor",
  "x-mcp-header",
]);

/** For the tools of one list, which repeat many of their texts. */
export function remembering(sanitize: Sanitize): Sanitize {
  const known = new Map<string, SanitizedText>();
  return (text) => {
    const sanitized = known.get(text) ?? sanitize(text);
    if (text.length <= limits.descriptionLength) known.set(text, sanitized);
    return sanitized;
  };
}

/** Sanitizes and caps the texts of one tool, and keeps what it found. */
export class TextCleaner {
  readonly findings: Finding[] = [];
  /** The paths of the texts that were too long. */
  readonly cut: string[] = [];
  readonly #sanitizeText: Sanitize;
  readonly #giveWay: GiveWay;

  constructor(sanitize: Sanitize, giveWay: GiveWay) {
    this.#sanitizeText = sanitize;
    this.#giveWay = giveWay;
  }

  #sanitize(read: string, path: string, fate?: Pick<Finding, "kept">): string {
    const sanitized = this.#sanitizeText(read);
    for (const finding of sanitized.findings.slice(0, MAX_FINDINGS - this.findings.length)) {
      this.findings.push({ path: printable(cap(path, PATH_LENGTH)), ...finding, ...fate });
    }
    return sanitized.text;
  }

  clean(original: string, path: string): string {
    const text = this.#sanitize(cap(original, READ_LENGTH), path);
    if (text.length > limits.descriptionLength) this.cut.push(path);
    return cap(text, limits.descriptionLength);
  }

  /** Cleans the prose in one node of a schema, in place. */
  async cleanNode(node: JsonObject, path: string): Promise<void> {
    for (const keyword of Object.keys(node).sort()) {
      if (NOT_PROSE.has(keyword)) continue;
      const value = node[keyword];
      const cleaned: unknown[] = [];
      for (const item of Array.isArray(value) ? value : [value]) {
        await this.#giveWay();
        cleaned.push(typeof item === "string" ? this.clean(item, `${path}.${keyword}`) : item);
      }
      node[keyword] = Array.isArray(value) ? cleaned : cleaned[0];
    }
  }

  /**
   * Reports what is left in a cleaned schema. Its names, patterns and values reach the model too,
   * but a call needs them letter for letter, so they stay as they are.
   */
  async inspect(value: unknown, path: string): Promise<void> {
    await this.#giveWay();
    if (typeof value === "string") {
      await this.#inspectText(value, path);
    } else if (Array.isArray(value)) {
      for (const [at, item] of value.entries()) await this.inspect(item, `${path}.${at}`);
    } else if (isJsonObject(value)) {
      for (const key of Object.keys(value)) {
        await this.#inspectText(key, path);
        await this.inspect(value[key], `${path}.${key}`);
      }
    }
  }

  /** Data is never cut, so all of it is read, in pieces that overlap. */
  async #inspectText(text: string, path: string): Promise<void> {
    for (let at = 0; ; at += READ_LENGTH - limits.descriptionLength) {
      this.#sanitize(text.slice(at, at + READ_LENGTH), path, { kept: true });
      if (at + READ_LENGTH >= text.length) return;
      await this.#giveWay();
    }
  }
}
