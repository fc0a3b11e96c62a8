import { idSchema, isJsonObject, type JsonObject } from "@toolbay/contract";
import { and, eq } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import type { Actor } from "../identity/actor.ts";
import { accountLinks, keys, users } from "../identity/identity.table.ts";
import { logChange } from "../identity/log-change.ts";
import { plugins } from "../plugins/plugins.table.ts";
import type { Storage } from "../secrets/open-storage.ts";
import { toolsets } from "../toolsets/toolsets.table.ts";
import { describeInput } from "./describe-input.ts";

const NAMED = [
  [users, users.name],
  [plugins, plugins.name],
  [keys, keys.name],
  [toolsets, toolsets.name],
  [accountLinks, accountLinks.email],
] as const;

/** The name of whatever has this id in the workspace. */
async function nameOf(db: Db, workspaceId: string, id: unknown): Promise<string | undefined> {
  const parsed = idSchema.safeParse(id);
  if (!parsed.success) return undefined;
  for (const [table, name] of NAMED) {
    const [row] = await db
      .select({ name })
      .from(table)
      .where(and(eq(table.id, parsed.data), eq(table.workspaceId, workspaceId)));
    if (row) return row.name;
  }
  return undefined;
}

/** Runs a procedure's change and logs it. Names are read first, since the change may delete them. */
export function createMutationLog(storage: Storage) {
  return async <Result extends { data: unknown }>(
    actor: Actor,
    { action, input }: { action: string; input: JsonObject },
    change: () => Promise<Result>,
  ): Promise<Result> => {
    const named = (id: unknown) => nameOf(storage.db, actor.workspaceId, id);
    const { targetId, targetName, fields } = describeInput(input);
    const target = targetName ?? (await named(targetId)) ?? targetId;
    const targetOf = ({ data }: Result) =>
      named(isJsonObject(data) ? (data.id ?? data.pluginId) : undefined);
    return logChange(storage, actor, { action, target, fields, targetOf }, change);
  };
}
