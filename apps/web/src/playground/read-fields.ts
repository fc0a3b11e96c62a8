import { isJsonObject, type JsonObject, stringifyJson } from "@toolbay/contract";

export interface Option {
  /** The value as JSON text. */
  value: string;
  label: string;
}

type Shape =
  | { kind: "text" | "number" | "json" }
  | { kind: "choice"; options: Option[] }
  | { kind: "list"; item: Field }
  | Group;

export interface Group {
  kind: "group";
  fields: Field[];
}

export type Field = Shape & { name: string; help: string; required: boolean; preset: unknown };

// References can make a small schema describe an endless or enormous form.
const MAX_FIELDS = 300;
const MAX_DEPTH = 6;
const MAX_OPTIONS = 500;

interface Walk {
  root: JsonObject;
  fieldsLeft: number;
}

const objectsIn = (list: unknown) => (Array.isArray(list) ? list.filter(isJsonObject) : []);
const branchesOf = ({ anyOf, oneOf, allOf }: JsonObject) => objectsIn(anyOf ?? oneOf ?? allOf);
const isNotNull = ({ type }: JsonObject) => type !== "null";

function follow(reference: unknown, root: JsonObject): JsonObject | undefined {
  if (typeof reference !== "string" || !reference.startsWith("#/")) return undefined;
  let node: unknown = root;
  for (const step of reference.slice(2).split("/")) {
    node = isJsonObject(node) ? node[step.replaceAll("~1", "/").replaceAll("~0", "~")] : undefined;
  }
  return isJsonObject(node) ? node : undefined;
}

/** Looks through a reference, and through a union of one type with `null`. */
function unwrap(schema: JsonObject, root: JsonObject, depth = 0): JsonObject {
  const { $ref, anyOf, oneOf, allOf, ...own } = schema;
  const branches = branchesOf(schema).filter(isNotNull);
  const inner = follow($ref, root) ?? (branches.length === 1 ? branches[0] : undefined);
  if (!inner || own.properties || depth > MAX_DEPTH) return schema;
  return unwrap({ ...inner, ...own }, root, depth + 1);
}

function optionsOf(schema: JsonObject): Option[] {
  const option = (value: unknown, title?: unknown) => {
    const json = stringifyJson(value);
    const label = [title, value].find((text) => typeof text === "string" && text !== "");
    return { value: json, label: String(label ?? json) };
  };
  const titles = Array.isArray(schema.enumNames) ? schema.enumNames : [];
  if (Array.isArray(schema.enum)) return schema.enum.map((value, at) => option(value, titles[at]));
  if ("const" in schema) return [option(schema.const)];
  const branches = branchesOf(schema).filter(isNotNull);
  if (branches.length > 0 && branches.every((branch) => "const" in branch)) {
    return branches.map((branch) => option(branch.const, branch.title));
  }
  return typeOf(schema) === "boolean" ? [option(true), option(false)] : [];
}

function typeOf({ type, properties }: JsonObject): unknown {
  const types = [type ?? (properties ? "object" : [])].flat().filter((name) => name !== "null");
  return types.length === 1 ? types[0] : undefined;
}

function readGroup(schema: JsonObject, walk: Walk, depth: number): Group | undefined {
  const properties = Object.entries(isJsonObject(schema.properties) ? schema.properties : {});
  const hasOthers = [schema, ...branchesOf(schema)].some(
    (part) => part.$ref || (part !== schema && part.properties),
  );
  if (hasOthers || properties.length > walk.fieldsLeft) return undefined;
  walk.fieldsLeft -= properties.length;

  const required = new Set(Array.isArray(schema.required) ? schema.required : []);
  const fields = properties
    .map(([name, child]) => readField(name, required.has(name), child, walk, depth + 1))
    .sort((a, b) => Number(b.required) - Number(a.required));
  return { kind: "group", fields };
}

function readShape(schema: JsonObject, walk: Walk, depth: number): Shape {
  const options = optionsOf(schema);
  if (options.length > 0 && options.length <= MAX_OPTIONS) return { kind: "choice", options };

  const type = typeOf(schema);
  if (type === "string") return { kind: "text" };
  if (type === "number" || type === "integer") return { kind: "number" };
  if (depth >= MAX_DEPTH) return { kind: "json" };
  if (type === "array" && isJsonObject(schema.items) && !schema.prefixItems) {
    const item = readField("", true, schema.items, walk, depth + 1);
    if (item.kind !== "json") return { kind: "list", item };
  }
  const group = type === "object" ? readGroup(schema, walk, depth) : undefined;
  return group?.fields.length ? group : { kind: "json" };
}

const letters = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");

function readField(name: string, required: boolean, node: unknown, walk: Walk, depth: number) {
  const schema = isJsonObject(node) ? unwrap(node, walk.root) : {};
  const { title, description } = schema;
  // Many generators make up a title from the name.
  const saysMore = typeof title === "string" && letters(title) !== letters(name);
  const help = [saysMore && title, description].filter((text) => text && typeof text === "string");
  const preset = schema.default ?? schema.const;
  const field: Field = {
    ...readShape(schema, walk, depth),
    name,
    required,
    preset,
    help: help.join(": "),
  };
  return field;
}

/**
 * The part of a schema that a form can draw. A field that it cannot draw is typed as JSON, and
 * the answer is `undefined` where that goes for the whole.
 */
export function readFields(root: JsonObject): Group | undefined {
  const schema = unwrap(root, root);
  const group = readGroup(schema, { root, fieldsLeft: MAX_FIELDS }, 0);
  const isFreeForm = schema.additionalProperties || schema.patternProperties;
  return group?.fields.length === 0 && isFreeForm ? undefined : group;
}
