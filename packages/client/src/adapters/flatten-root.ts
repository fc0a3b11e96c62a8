import { canonicalJson, followPointer, isJsonObject, type JsonObject } from "@toolbay/contract";

/** What providers refuse at the root, or cannot apply without the keywords that they refuse. */
const ROOT_ONLY = new Set(["$ref", "allOf", "anyOf", "oneOf", "not", "enum", "const"]);

// Bounds the work on references that lead in a circle or fan out.
const MAX_PARTS = 500;

export interface ObjectSchema extends JsonObject {
  type: "object";
  properties: JsonObject;
  required?: string[];
}

/** What a local `$ref` (RFC 6901) points to. */
export function follow(root: JsonObject, reference: string): unknown {
  if (reference !== "#" && !reference.startsWith("#/")) return undefined;
  return followPointer(root, decodeURIComponent(reference.slice(1)));
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const distinct = (forms: unknown[]) => [
  ...new Map(forms.map((form) => [canonicalJson(form), form])).values(),
];

/**
 * One object schema with the properties of every branch. It accepts whatever the original does;
 * which properties go together is said in its description, and checked by the server.
 */
export function flattenRoot(root: JsonObject): ObjectSchema {
  const forms = new Map<string, unknown[]>();
  const notes: string[] = [];
  let parts = 0;

  /** Notes the node's properties, and returns the names that it always requires. */
  function gather(node: unknown): string[] {
    if (!isJsonObject(node)) return [];
    if (++parts > MAX_PARTS)
      throw new Error("Its root refers to itself, or has too many branches.");
    for (const [name, form] of Object.entries(
      isJsonObject(node.properties) ? node.properties : {},
    )) {
      const others = forms.get(name);
      if (others) others.push(form);
      else forms.set(name, [form]);
    }
    const target = typeof node.$ref === "string" ? follow(root, node.$ref) : undefined;
    return [
      ...listOf(node.required).map(String),
      ...[target, ...listOf(node.allOf)].flatMap(gather),
      ...[node.anyOf, node.oneOf].flatMap((branches) => commonTo(listOf(branches).map(gather))),
    ];
  }

  function commonTo(branches: string[][]): string[] {
    const sets = branches.map((names) => new Set(names));
    const common = new Set(branches[0]?.filter((name) => sets.every((set) => set.has(name))));
    const choices = sets.map((set) => [...set].filter((name) => !common.has(name)).join(" and "));
    if (choices.length > 1 && choices.every(Boolean)) notes.push(`Give ${choices.join(", or ")}.`);
    return [...common];
  }

  const required = [...new Set(gather(root))];
  const properties = [...forms].map(([name, all]) => {
    const anyOf = all.length === 1 ? all : distinct(all);
    return [name, anyOf.length === 1 ? anyOf[0] : { anyOf }];
  });
  const description = [root.description, ...notes].filter(Boolean).join(" ");
  const kept = Object.entries(root).filter(([key]) => !ROOT_ONLY.has(key) && key !== "required");
  return {
    ...Object.fromEntries(kept),
    ...(description && { description }),
    type: "object",
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  };
}
