import { followPointer, type JsonObject } from "@toolbay/contract";
import { checkCompilable } from "./check-compilable.ts";
import { type PlainSchema, plainSchema } from "./plain-schema.ts";
import { printType } from "./print-type.ts";

export interface SchemaType {
  expression: string;
  /** Declares the types that the expression names, one for each `$ref` target. */
  aliases: string[];
}

/** Follows a JSON pointer within the schema. Nothing outside it is ever opened. */
function resolve(root: JsonObject, ref: string): unknown {
  if (ref !== "#" && !ref.startsWith("#/")) throw new Error("A $ref points outside the schema.");
  const node = followPointer(root, decodeURIComponent(ref.slice(1)));
  if (node === undefined) throw new Error("A $ref points to nothing.");
  return node;
}

export function schemaToType(schema: JsonObject, namePrefix: string): SchemaType {
  const targets = new Map<unknown, string>();
  function nameOf(ref: string): string {
    const target = resolve(schema, ref);
    const name = targets.get(target) ?? `${namePrefix}${targets.size + 1}`;
    targets.set(target, name);
    return name;
  }

  const root = plainSchema(schema, nameOf);
  const named = new Map<string, PlainSchema>();
  // Converting a target can add further ones, which this loop then reaches.
  for (const [target, name] of targets) named.set(name, plainSchema(target, nameOf));
  checkCompilable(root, named);

  const aliases = [...named].map(([name, target]) => `type ${name} = ${printType(target)};`);
  return { expression: printType(root), aliases };
}
