import { eq } from "drizzle-orm";
import { withWorkspaceLocked } from "../identity/lock-workspace.ts";
import { openPlugin, type PluginRecord } from "../plugins/plugin-record.ts";
import { plugins } from "../plugins/plugins.table.ts";
import type { OAuthContext } from "./oauth-context.ts";
import { type TakenGrant, takeGrants } from "./revocation.ts";

/** Deletes a plugin or a draft, unless `stillApplies` says no. Returns what `revokeAll` takes. */
export function deletePlugin(
  context: OAuthContext,
  { workspaceId, id }: PluginRecord,
  stillApplies: (latest: PluginRecord) => boolean = () => true,
): Promise<TakenGrant[]> {
  return withWorkspaceLocked(context.storage.db, workspaceId, async (tx) => {
    const [row] = await tx.select().from(plugins).where(eq(plugins.id, id));
    const latest = row && openPlugin(context.storage.cipher, row);
    if (!latest || !stillApplies(latest)) return [];
    const taken = await takeGrants(context, tx, latest);
    await tx.delete(plugins).where(eq(plugins.id, id));
    return taken;
  });
}
