import type { PluginRecord } from "../plugins/plugin-record.ts";
import type { OAuthContext } from "./oauth-context.ts";

/** After a credential was replaced or cleared: every process forgets it and ends its connections. */
export async function announceAccount(
  { catalog, storage }: OAuthContext,
  plugin: PluginRecord,
  owner: string | null,
): Promise<void> {
  await catalog.accountChanged(plugin, owner);
  await storage.changes.publish("connections", plugin.id, owner);
}
