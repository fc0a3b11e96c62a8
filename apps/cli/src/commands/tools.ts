import { stringifyJson, ToolbayError } from "@toolbay/contract";
import { type ClientOptions, findPlugin, openClient } from "../open-client.ts";
import { note } from "../terminal/print.ts";
import { oneLine } from "../terminal/printable.ts";
import { show, showTable } from "../terminal/show.ts";
import { withProgress } from "../terminal/with-progress.ts";

export function noteUnconnected(plugins: { name: string }[]): void {
  if (plugins.length === 0) return;
  const names = oneLine(plugins.map(({ name }) => name).join(", "));
  note(`Not connected, so their tools are missing: ${names}. See \`toolbay connect --help\`.`);
}

export async function tools(
  name: string | undefined,
  options: ClientOptions & { plugin?: string; search?: string },
): Promise<void> {
  const api = openClient(options);
  const answer = await withProgress("Listing tools", api.tools.list.query());

  if (name !== undefined) {
    const tool = answer.tools.find((each) => each.name === name);
    if (!tool) {
      throw new ToolbayError("tool_not_found", `No tool is called ${name}. See \`toolbay tools\`.`);
    }
    const schema = `Arguments: ${stringifyJson(tool.inputSchema, 2)}`;
    return show(options, tool, `${tool.name} (${tool.risk})\n\n${tool.description}\n\n${schema}`);
  }

  const plugin = options.plugin === undefined ? undefined : await findPlugin(api, options.plugin);
  const isWanted = ({ pluginId }: { pluginId: string }) => !plugin || pluginId === plugin.id;
  const query = options.search;
  const found = query === undefined ? answer : await api.tools.search.query({ query });
  const list = {
    tools: found.tools.filter(isWanted),
    needsAuth: answer.needsAuth.filter(isWanted),
  };
  await showTable(options, list, {
    head: ["name", "risk", "asks", "description"],
    rows: list.tools.map((each) => [
      each.name,
      each.risk,
      each.needsApproval ? "yes" : "no",
      each.description,
    ]),
    empty: "There are no tools.",
  });
  noteUnconnected(list.needsAuth);
}
