import { ExactNumber, isJsonObject, type JsonObject } from "@toolbay/contract";

/** The request metadata headers of revision 2026-07-28 (Streamable HTTP, "Request Metadata"). */

export const HEADER_ANNOTATION = "x-mcp-header";
/** RFC 9110, section 5.6.2. */
export const HEADER_TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;
const PRINTABLE = /^[\t\x20-\x7e]*$/;

function encodeHeaderValue(value: string): string {
  const looksEncoded = value.startsWith("=?base64?") && value.endsWith("?=");
  if (PRINTABLE.test(value) && value === value.trim() && !looksEncoded) return value;
  return `=?base64?${Buffer.from(value).toString("base64")}?=`;
}

function addParams(schema: unknown, value: unknown, headers: Record<string, string>): void {
  if (!isJsonObject(schema) || value === null || value === undefined) return;
  const name = schema[HEADER_ANNOTATION];
  const isPrimitive = typeof value !== "object" || value instanceof ExactNumber;
  if (isPrimitive && typeof name === "string" && HEADER_TOKEN.test(name)) {
    headers[`mcp-param-${name.toLowerCase()}`] = encodeHeaderValue(String(value));
  }
  const { properties } = schema;
  if (!isJsonObject(properties) || !isJsonObject(value)) return;
  for (const key of Object.keys(value)) addParams(properties[key], value[key], headers);
}

/** `Mcp-Name`, and an `Mcp-Param-*` header for each argument that the schema marks. */
export function toolHeaders(name: string, inputSchema: JsonObject, args: JsonObject) {
  const headers: Record<string, string> = { "mcp-name": encodeHeaderValue(name) };
  addParams(inputSchema, args, headers);
  return headers;
}
