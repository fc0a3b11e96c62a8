import { randomUUID } from "node:crypto";
import { and, eq, isNotNull, lt } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import { onlyRow } from "../database/only-row.ts";
import type { Actor } from "../identity/actor.ts";
import { openPlugin, type PluginRecord, sealUrl } from "../plugins/plugin-record.ts";
import { plugins } from "../plugins/plugins.table.ts";
import type { Installation } from "../presets/preset-install.ts";
import { deletePlugin } from "./delete-plugin.ts";
import type { OAuthContext } from "./oauth-context.ts";
import { revokeAll } from "./revocation.ts";

const DRAFT_TTL_MS = 60 * 60_000;

/** A plugin that no list shows, so that Authorize can come before Save. */
export async function createDraft(
  { storage, now }: OAuthContext,
  actor: Actor,
  { url, presetType, writeScope }: Installation,
  shared = false,
): Promise<PluginRecord> {
  const id = randomUUID();
  const rows = await storage.db
    .insert(plugins)
    .values({
      id,
      workspaceId: actor.workspaceId,
      name: new URL(url).hostname,
      // Longer than any real prefix, so it takes none away.
      prefix: `_${id.replaceAll("-", "").slice(0, 24)}`,
      presetType,
      url: sealUrl(storage.cipher, id, url),
      authType: "oauth",
      shared,
      openToAppUsers: false,
      writeScope,
      draftExpiresAt: new Date(now() + DRAFT_TTL_MS),
    })
    .returning();
  return openPlugin(storage.cipher, onlyRow(rows));
}

/** Starts a draft's time afresh. */
export async function keepDraft({ now }: OAuthContext, tx: Db, id: string): Promise<void> {
  await tx
    .update(plugins)
    .set({ draftExpiresAt: new Date(now() + DRAFT_TTL_MS) })
    .where(and(eq(plugins.id, id), isNotNull(plugins.draftExpiresAt)));
}

/** Deletes the drafts that nobody saved, and revokes what they were granted. */
export async function sweepDrafts(context: OAuthContext): Promise<void> {
  const { db, cipher, changes } = context.storage;
  const now = new Date(context.now());
  const isExpired = ({ draftExpiresAt }: PluginRecord) =>
    draftExpiresAt !== null && draftExpiresAt < now;
  for (const row of await db.select().from(plugins).where(lt(plugins.draftExpiresAt, now))) {
    const taken = await deletePlugin(context, openPlugin(cipher, row), isExpired);
    await changes.publish("connections", row.id);
    void revokeAll(context, taken);
  }
}
