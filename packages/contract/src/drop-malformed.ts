import { ExactNumber, isJsonObject, type JsonObject } from "./exact-json.ts";

type Form = (value: unknown) => boolean;

const isString: Form = (value) => typeof value === "string";
const isFlag: Form = (value) => typeof value === "boolean";
const isNumber: Form = (value) =>
  typeof value === "number" || typeof value === "bigint" || value instanceof ExactNumber;
const isCount: Form = (value) =>
  (typeof value === "bigint" || Number.isInteger(value)) && Number(value) >= 0;

export const isSchema: Form = (value) => isJsonObject(value) || isFlag(value);
const isSchemaList: Form = (value) =>
  Array.isArray(value) && value.length > 0 && value.every(isSchema);

const KEYWORDS: [keywords: string, form: Form][] = [
  ["title description format pattern", isString],
  ["properties", isJsonObject],
  ["additionalProperties", isSchema],
  ["items", (value) => isSchema(value) || isSchemaList(value)],
  ["required", (value) => Array.isArray(value) && value.every(isString)],
  ["enum", Array.isArray],
  ["allOf anyOf oneOf", isSchemaList],
  ["minimum maximum", isNumber],
  // In draft 4 these are flags on the two above.
  ["exclusiveMinimum exclusiveMaximum", (value) => isNumber(value) || isFlag(value)],
  ["multipleOf", (value) => isNumber(value) && Number(value) > 0],
  ["minLength minItems minProperties minContains", isCount],
  ["maxLength maxItems maxProperties maxContains", isCount],
  ["deprecated readOnly writeOnly uniqueItems", isFlag],
];

const FORMS: ReadonlyMap<string, Form> = new Map(
  KEYWORDS.flatMap(([keywords, form]) => keywords.split(" ").map((keyword) => [keyword, form])),
);

/**
 * Removes from one node of a schema each keyword whose value has the wrong form, such as
 * `maxLength: "9"`, and gives their names. One of them makes a client or a provider refuse every tool.
 */
export function dropMalformed(node: JsonObject): string[] {
  const malformed = Object.keys(node).filter((key) => FORMS.get(key)?.(node[key]) === false);
  for (const keyword of malformed) delete node[keyword];
  return malformed.sort();
}
