import type { JsonObject, Place } from "@toolbay/contract";
import { HEADER_ANNOTATION, HEADER_TOKEN } from "../connections/mcp-headers.ts";

const HEADER_TYPES: readonly unknown[] = ["string", "integer", "boolean"];

/**
 * Why a node's `x-mcp-header` makes its tool invalid under MCP 2026-07-28, if it does.
 * `seen` collects the names in one input schema.
 */
export function headerFault(node: JsonObject, place: Place, seen: Set<string>): string | undefined {
  const name = node[HEADER_ANNOTATION];
  if (name === undefined || place.kind === "extension") return undefined;
  if (place.kind !== "property") return "is not on a property reached through `properties` alone";
  if (typeof name !== "string" || !HEADER_TOKEN.test(name)) return "is not a valid header name";

  const types: unknown[] = [node.type].flat().filter((type) => type !== "null");
  if (types.length === 0 || !types.every((type) => HEADER_TYPES.includes(type))) {
    return "is on a property that is not a string, an integer or a boolean";
  }
  if (seen.has(name.toLowerCase())) return "repeats another header's name";
  seen.add(name.toLowerCase());
  return undefined;
}
