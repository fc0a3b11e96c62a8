import { isJsonObject, type JsonObject, sortKeys } from "./exact-json.ts";

/** Keywords whose keys are the author's names, and whose values are schemas. */
const SCHEMA_MAPS = new Set([
  "properties",
  "patternProperties",
  "dependentSchemas",
  "dependencies",
  "$defs",
  "definitions",
]);

/** Keywords whose values are instances: a "description" or a "type" in one means nothing. */
export const DATA_KEYWORDS: ReadonlySet<string> = new Set([
  "const",
  "enum",
  "default",
  "examples",
  "example",
]);

const SUBSCHEMAS = new Set([
  "items",
  "prefixItems",
  "additionalItems",
  "unevaluatedItems",
  "contains",
  "additionalProperties",
  "unevaluatedProperties",
  "propertyNames",
  "allOf",
  "anyOf",
  "oneOf",
  "not",
  "if",
  "then",
  "else",
  "contentSchema",
]);

export interface Place {
  /** Such as `inputSchema.properties.q`. */
  path: string;
  /** `property` is reached by `properties` alone; `extension` is under an unknown keyword. */
  kind: "root" | "property" | "subschema" | "extension";
}

/** May change the keywords of `node`, which is a copy, but not the values below them. */
export type SchemaVisitor = (node: JsonObject, place: Place) => Promise<void>;

function kindBelow({ kind }: Place, keyword: string): Place["kind"] {
  if (kind === "extension") return kind;
  if (keyword === "properties" && kind !== "subschema") return "property";
  return SCHEMA_MAPS.has(keyword) || SUBSCHEMAS.has(keyword) ? "subschema" : "extension";
}

/** Unlike assignment, this keeps a key named `__proto__`. */
async function mapSorted(
  object: JsonObject,
  map: (key: string, value: unknown) => unknown,
): Promise<JsonObject> {
  const mapped: JsonObject = {};
  for (const key of Object.keys(object).sort()) {
    const given = map(key, object[key]);
    // Most values are plain, and awaiting one costs more than all the rest.
    const value = given instanceof Promise ? await given : given;
    if (key !== "__proto__") mapped[key] = value;
    else Object.defineProperty(mapped, key, { value, enumerable: true, writable: true });
  }
  return mapped;
}

async function mapValue(value: unknown, place: Place, visit: SchemaVisitor): Promise<unknown> {
  if (isJsonObject(value)) return mapSchema(value, place, visit);
  if (!Array.isArray(value)) return value;
  const mapped: unknown[] = [];
  for (const [at, item] of value.entries()) {
    mapped.push(await mapValue(item, { ...place, path: `${place.path}.${at}` }, visit));
  }
  return mapped;
}

/** A copy of a schema with its keys in order, after `visit` has seen each node, parents first. */
export async function mapSchema(
  schema: JsonObject,
  place: Place,
  visit: SchemaVisitor,
): Promise<JsonObject> {
  const node = { ...schema };
  await visit(node, place);

  return mapSorted(node, (keyword, value) => {
    if (typeof value !== "object") return value;
    if (DATA_KEYWORDS.has(keyword)) return sortKeys(value);
    const path = `${place.path}.${keyword}`;
    const kind = kindBelow(place, keyword);
    if (!SCHEMA_MAPS.has(keyword) || !isJsonObject(value))
      return mapValue(value, { path, kind }, visit);
    return mapSorted(value, (name, child) =>
      mapValue(child, { path: `${path}.${name}`, kind }, visit),
    );
  });
}
