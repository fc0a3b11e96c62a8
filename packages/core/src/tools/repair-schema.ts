import type { SchemaVisitor } from "@toolbay/contract";
import { dropMalformed, isJsonObject, isSchema, type JsonObject } from "@toolbay/contract";
import { referenceChecker } from "./repair-schema-references.ts";
import type { GiveWay } from "./take-turns.ts";

/** Each type, with the names that servers take from their own programming languages for it. */
const TYPE_NAMES = {
  string: ["str", "text"],
  integer: ["int", "int32", "int64", "long", "bigint"],
  number: ["float", "double", "decimal"],
  boolean: ["bool"],
  array: ["list", "tuple"],
  object: ["dict", "map", "record"],
  null: ["none", "nil"],
};

const TYPES: ReadonlyMap<string, string> = new Map(
  Object.entries(TYPE_NAMES).flatMap(([type, names]) =>
    [type, ...names].map((name) => [name, type]),
  ),
);

const isString = (value: unknown) => typeof value === "string";

type Note = (change: string) => void;

function standardType(name: unknown): string | undefined {
  return name === null ? "null" : isString(name) ? TYPES.get(name.toLowerCase()) : undefined;
}

function repairType(node: JsonObject, note: Note): void {
  if (node.type === undefined || (isString(node.type) && TYPES.get(node.type) === node.type))
    return;
  const given: unknown[] = [node.type].flat();
  const types = [...new Set(given.map(standardType))];

  if (node.type === null || types.length === 0 || types.includes(undefined)) {
    delete node.type;
    note("removed a type that JSON Schema does not have");
  } else if (given.some((name, at) => name !== types[at])) {
    node.type = Array.isArray(node.type) ? types : types[0];
    note(`read the type as ${types.join(" or ")}`);
  }
}

/** Mends what only the parent can: a bare type for a schema, and draft 3's `required: true`. */
function repairProperties(node: JsonObject, note: Note): void {
  if (!isJsonObject(node.properties)) return;
  const entries = Object.entries(node.properties);

  const flagged = entries.filter(([, child]) => isJsonObject(child) && child.required === true);
  if (flagged.length > 0) {
    const listed: unknown[] = Array.isArray(node.required) ? node.required : [];
    node.required = [...new Set([...listed, ...flagged.map(([name]) => name).sort()])];
    note("listed the properties that are marked as required");
  }

  if (entries.every(([, child]) => isSchema(child))) return;
  const asSchema = (child: unknown) => (isString(child) ? { type: child } : {});
  node.properties = Object.fromEntries(
    entries.map(([name, child]) => [name, isSchema(child) ? child : asSchema(child)]),
  );
  note("gave a schema to each property that had none");
}

/**
 * Makes each node of `schema` valid, and notes how. A repair only guides the model: arguments are
 * the server's to validate. A valid schema keeps its content, and no `$ref` is fetched.
 */
export function schemaRepairer(
  schema: JsonObject,
  notes: string[],
  giveWay: GiveWay,
): SchemaVisitor {
  const resolves = referenceChecker(schema, giveWay);

  return async (node, place) => {
    if (place.kind === "extension") return;
    const note: Note = (change) => notes.push(`${place.path}: ${change}.`);

    for (const keyword of dropMalformed(node)) note(`removed a malformed "${keyword}"`);
    if (node.$ref !== undefined && !(await resolves(node.$ref))) {
      delete node.$ref;
      note("removed a $ref that leads to nothing in the schema");
    }
    repairType(node, note);
    repairProperties(node, note);
  };
}
