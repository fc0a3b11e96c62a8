import { ToolbayError } from "@toolbay/contract";
import { and, eq, isNotNull } from "drizzle-orm";
import { clearSecret, credentialOwner, ownedBy } from "../credentials/credential.ts";
import { credentials } from "../credentials/credentials.table.ts";
import type { Actor } from "../identity/actor.ts";
import { withWorkspaceLocked } from "../identity/lock-workspace.ts";
import type { PluginRecord } from "../plugins/plugin-record.ts";
import { announceAccount } from "./announce-account.ts";
import { findPlugin } from "./find-plugin.ts";
import { oauthFlows } from "./oauth.table.ts";
import type { OAuthContext } from "./oauth-context.ts";
import { revokeAll, takeGrants } from "./revocation.ts";

async function takeAccount(context: OAuthContext, plugin: PluginRecord, owner: string | null) {
  const taken = await withWorkspaceLocked(context.storage.db, plugin.workspaceId, async (tx) => {
    const where = ownedBy(plugin.id, owner);
    const grants = await takeGrants(context, tx, plugin, { where });
    await clearSecret(tx, and(where, isNotNull(credentials.secret)));
    const startedBy = owner === null ? undefined : eq(oauthFlows.userId, owner);
    await tx.delete(oauthFlows).where(and(eq(oauthFlows.pluginId, plugin.id), startedBy));
    return grants;
  });
  await announceAccount(context, plugin, owner);
  return taken;
}

/** Removes the actor's token or key, or as an admin the shared one. Says whether it was revoked too. */
export async function disconnect(context: OAuthContext, actor: Actor, pluginId: string) {
  const plugin = await findPlugin(context, actor, pluginId);
  if (plugin.authType === "none") {
    throw new ToolbayError("conflict", "This plugin has no account to disconnect.");
  }
  return revokeAll(context, await takeAccount(context, plugin, credentialOwner(actor, plugin)));
}
