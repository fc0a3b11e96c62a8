import type { JsonObject, Tool } from "@toolbay/contract";
import { printable } from "../terminal/printable.ts";
import { commentText } from "./comment-text.ts";
import { schemaToType } from "./schema-to-type.ts";

type Definition = Pick<Tool, "name" | "description" | "inputSchema" | "outputSchema">;
type Part = "arguments" | "output";

export interface Degraded {
  name: string;
  part: Part;
  reason: string;
}

const HEADER = `// Written by \`toolbay types\`. Do not edit or reformat it.
import type {} from "@toolbay/client";`;

/** Each line is a whole comment or code, and no string spans lines, so its ends tell the depth. */
function indent(code: string, start: number): string {
  let depth = start;
  const lines = code.split("\n").map((line) => {
    if (line.startsWith("}")) depth--;
    const indented = "  ".repeat(depth) + line;
    if (line.endsWith("{")) depth++;
    return indented;
  });
  return lines.join("\n");
}

/** The declaration file. It depends on nothing but the definitions, in whatever order they come. */
export function declareTools(tools: Definition[]) {
  const entries: string[] = [];
  const aliases: string[] = [];
  const degraded: Degraded[] = [];

  function typeOf(name: string, part: Part, schema: JsonObject): string {
    try {
      const type = schemaToType(schema, `${name.replace(/\W|^\d/g, "$")}_${part}`);
      for (const alias of type.aliases) aliases.push(indent(alias, 0));
      return type.expression;
    } catch (error) {
      degraded.push({ name, part, reason: error instanceof Error ? error.message : "" });
      return "Record<string, unknown>";
    }
  }

  for (const tool of tools.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name, inputSchema, outputSchema } = tool;
    const description = commentText(tool.description);
    const lines = [
      description && `/** ${description} */`,
      `${JSON.stringify(name)}: {`,
      `arguments: ${typeOf(name, "arguments", inputSchema)}`,
      outputSchema && `output: ${typeOf(name, "output", outputSchema)}`,
      "}",
    ];
    entries.push(indent(lines.filter(Boolean).join("\n"), 2));
  }

  const opening = 'declare module "@toolbay/client" {\n  interface ToolbayTools {';
  const blocks = [HEADER, opening, ...entries, "  }\n}", ...aliases];
  return { text: printable(`${blocks.join("\n\n")}\n`), degraded };
}
