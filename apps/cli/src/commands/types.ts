import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { errorCode } from "@toolbay/client";
import { ToolbayError, type ToolText } from "@toolbay/contract";
import { exitWith } from "../exit-codes.ts";
import { type Api, type ClientOptions, openClient } from "../open-client.ts";
import { note } from "../terminal/print.ts";
import { oneLine } from "../terminal/printable.ts";
import { counted, show } from "../terminal/show.ts";
import { withProgress } from "../terminal/with-progress.ts";
import { declareTools } from "../types/declare-tools.ts";
import { findDrift } from "../types/find-drift.ts";
import { noteUnconnected } from "./tools.ts";

interface TypesOptions extends ClientOptions {
  out: string;
  check?: boolean;
  refresh: boolean;
}

/** Toolbay lists a changed tool as it was pinned, but the server holds calls to its new schema. */
async function changedTools(api: Api, refresh: boolean): Promise<Map<string, ToolText>> {
  const { plugins } = await api.plugins.list.query().catch((error) => {
    if (errorCode(error) !== "forbidden") throw error;
    note("This key sees only stored, accepted schemas. A server's own may be newer.");
    return { plugins: [] };
  });
  const changed = new Map<string, ToolText>();
  const usable = plugins.filter(({ status }) => status === "connected" || status === "error");
  await Promise.all(
    usable.map(async ({ id, name }) => {
      const problem = refresh ? (await api.plugins.test.mutate({ id })).error : undefined;
      if (problem) {
        const message = `${name}: ${problem.message} --no-refresh uses the stored tools.`;
        throw new ToolbayError("upstream_failed", oneLine(message));
      }
      for (const tool of (await api.plugins.tools.query({ id })).tools) {
        if (tool.changedTo) changed.set(tool.name, tool.changedTo);
      }
    }),
  );
  return changed;
}

export async function types(options: TypesOptions): Promise<void> {
  const { out, check } = options;
  if (check && !existsSync(out)) {
    throw new ToolbayError("not_found", `${out} does not exist. Write it with \`toolbay types\`.`);
  }
  const api = openClient(options);
  const changed = await withProgress("Asking the servers", changedTools(api, options.refresh));
  const { tools, needsAuth } = await api.tools.list.query();
  const current = tools.map(({ name, description, ...pinned }) => {
    const { inputSchema, outputSchema } = changed.get(name) ?? pinned;
    return { name, description, inputSchema, outputSchema };
  });
  const { text, degraded } = declareTools(current);
  noteUnconnected(needsAuth);
  for (const { name, part, reason } of degraded)
    note(oneLine(`${name}: untyped ${part}. ${reason}`));

  const summary = { file: out, tools: tools.length, degraded };
  if (!check) {
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, text);
    return show(options, summary, `Wrote ${counted(tools.length, "tool")} to ${out}.`);
  }

  const drift = findDrift(await readFile(out, "utf8"), text);
  const lines = drift.flatMap(({ name, change, diff }) => [`${change} ${name}`, ...diff]);
  show(options, { ...summary, drift }, lines.join("\n") || `${out} is up to date.`);
  if (drift.length === 0) return;
  note(`${out} is out of date. Write it again with \`toolbay types\`.`);
  exitWith("drifted");
}
