import { isJsonObject, type JsonObject } from "@toolbay/contract";
import { commentText } from "./comment-text.ts";

type Literal = string | number | boolean | null;

/** The part of a schema that shapes its type, with each `$ref` replaced by a name of ours. */
export interface PlainSchema {
  /** Copied into the file as code, so only ever text from this folder. */
  tsType?: string;
  description?: string;
  enum?: Literal[];
  properties?: Record<string, PlainSchema>;
  required?: string[];
  additionalProperties?: PlainSchema | false;
  items?: PlainSchema;
  anyOf?: PlainSchema[];
  allOf?: PlainSchema[];
}

/** Gives the name of the type that a `$ref` points to. */
type NameOf = (ref: string) => string;

export const INTEGER = "(number | bigint)";

const SCALARS = new Map([
  ["string", "string"],
  ["number", "number"],
  ["integer", INTEGER],
  ["boolean", "boolean"],
  ["null", "null"],
]);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const isLiteral = (value: unknown): value is Literal =>
  value === null || ["string", "number", "boolean"].includes(typeof value);

const byJson = (a: unknown, b: unknown) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);

function union(members: PlainSchema[]): PlainSchema {
  return members.length === 1 && members[0] ? members[0] : { anyOf: members };
}

/** Builds a new schema from the keywords that shape a type. Every other keyword is left behind. */
export function plainSchema(schema: unknown, nameOf: NameOf): PlainSchema {
  if (!isJsonObject(schema)) return { tsType: schema === false ? "never" : "unknown" };
  const convert = (member: unknown) => plainSchema(member, nameOf);

  const parts = listOf(schema.allOf).map(convert);
  if (typeof schema.$ref === "string") parts.push({ tsType: nameOf(schema.$ref) });
  for (const members of [listOf(schema.anyOf), listOf(schema.oneOf)]) {
    if (members.length > 0) parts.push(union(members.map(convert)));
  }
  // Beside other parts, a bare `object` would only let misspelt properties through.
  const addsNothing = parts.length > 0 && schema.type === "object" && !namesProperties(schema);
  const own = addsNothing ? [] : ownTypes(schema, nameOf);
  if (own.length > 0) parts.unshift(union(own));

  const known = parts.filter(({ tsType }) => tsType !== "unknown");
  const whole = known.length > 1 ? { allOf: known } : (known[0] ?? { tsType: "unknown" });
  return schema.nullable === true ? union([whole, { tsType: "null" }]) : whole;
}

const namesProperties = ({ properties, required, additionalProperties }: JsonObject) =>
  Boolean(properties || required || additionalProperties);

function ownTypes(schema: JsonObject, nameOf: NameOf): PlainSchema[] {
  const values = "const" in schema ? [schema.const] : listOf(schema.enum);
  if (values.length > 0 && values.every(isLiteral)) {
    return [{ enum: [...new Set(values)].sort(byJson) }];
  }
  const implied = namesProperties(schema) ? "object" : schema.items ? "array" : [];
  return [...new Set([schema.type ?? implied].flat())].map((type) => {
    if (type === "object") return objectType(schema, nameOf);
    if (type !== "array")
      return { tsType: (typeof type === "string" && SCALARS.get(type)) || "unknown" };
    return { items: plainSchema(schema.prefixItems ? true : schema.items, nameOf) };
  });
}

function objectType(schema: JsonObject, nameOf: NameOf): PlainSchema {
  const declared = new Map(
    isJsonObject(schema.properties) ? Object.entries(schema.properties) : [],
  );
  const required = listOf(schema.required).filter((name) => typeof name === "string");
  const names = [...new Set([...declared.keys(), ...required])].sort();
  const others = schema.patternProperties ? true : schema.additionalProperties;
  if (names.length === 0) {
    return { additionalProperties: plainSchema(others, nameOf) };
  }

  const properties = names.map((name) => {
    const property = declared.get(name);
    const text = isJsonObject(property) ? property.description : undefined;
    const description = typeof text === "string" ? commentText(text) : "";
    return [name, { ...plainSchema(property, nameOf), ...(description && { description }) }];
  });
  return {
    properties: Object.fromEntries(properties),
    required,
    // Stricter than JSON Schema, whose default would accept a misspelt name.
    additionalProperties: others || declared.size === 0 ? { tsType: "unknown" } : false,
  };
}
