import { INTEGER, type PlainSchema } from "./plain-schema.ts";

// Users commit the file and compare it in CI, so a change of layout here fails their builds.

const keyText = (name: string) => (/^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name));

function joined(members: string[], operator: "|" | "&"): string {
  const distinct = [...new Set(members)];
  const text = distinct.join(` ${operator} `);
  return distinct.length > 1 ? `(${text})` : text;
}

function alternatives(schema: PlainSchema): string[] {
  if (schema.anyOf) return schema.anyOf.flatMap(alternatives);
  return schema.enum?.map((value) => JSON.stringify(value)) ?? [printType(schema)];
}

/** The type of an index signature, whose unions are written as one. */
function printValues(schema: PlainSchema): string {
  const members = [...new Set(alternatives(schema))];
  if (members.includes("unknown")) return "unknown";
  if (members.length < 2) return printType(schema);
  return members.map((member) => (member === INTEGER ? `(${member})` : member)).join(" | ");
}

function printObject({ properties = {}, required, additionalProperties }: PlainSchema): string {
  const requiredNames = new Set(required);
  const lines = Object.entries(properties).flatMap(([name, property]) => [
    ...(property.description ? [`/** ${property.description} */`] : []),
    `${keyText(name)}${requiredNames.has(name) ? "" : "?"}: ${printType(property)}`,
  ]);
  if (additionalProperties) lines.push(`[k: string]: ${printValues(additionalProperties)}`);
  return ["{", ...lines, "}"].join("\n");
}

/** The type as TypeScript, without indentation. */
export function printType(schema: PlainSchema): string {
  if (schema.tsType) return schema.tsType;
  if (schema.anyOf) return joined(schema.anyOf.map(printType), "|");
  if (schema.allOf) return joined(schema.allOf.map(printType), "&");
  if (schema.enum) return joined(alternatives(schema), "|");
  if (!schema.items) return printObject(schema);
  const item = printType(schema.items);
  return item.endsWith('"') ? `(${item})[]` : `${item}[]`;
}
