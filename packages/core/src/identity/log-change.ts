import { ToolbayError } from "@toolbay/contract";
import { eq } from "drizzle-orm";
import { auditLog } from "../audit/audit.table.ts";
import { type AuditEntry, writeAudit } from "../audit/write-audit.ts";
import { describeDatabaseError } from "../database/database-errors.ts";
import type { Storage } from "../secrets/open-storage.ts";
import type { Actor } from "./actor.ts";
import { users } from "./identity.table.ts";

export interface LoggedChange<Output> extends Pick<AuditEntry, "action" | "target"> {
  fields: NonNullable<AuditEntry["fields"]>;
  /** Names a target that exists only once the change is made. */
  targetOf?(output: Output): Promise<string | undefined>;
}

const isRefusal = (error: unknown) =>
  error instanceof ToolbayError &&
  error.code !== "internal" &&
  error.code !== "storage_unavailable";

/**
 * Makes a change and logs it. A change can span several transactions and the network, so its entry
 * is written first, as of unknown outcome, and stays so if the process dies or fails half-way.
 */
export async function logChange<Output>(
  { db, logger }: Storage,
  { workspaceId, userId, key }: Actor,
  { action, target, fields, targetOf }: LoggedChange<Output>,
  change: () => Promise<Output>,
): Promise<Output> {
  const [user] = await db.select({ name: users.name }).from(users).where(eq(users.id, userId));
  const id = await writeAudit(db, {
    ...{ workspaceId, userId, userName: user?.name ?? userId, keyId: key?.id, keyName: key?.name },
    ...{ action, target, fields: { ...fields, outcome: "unknown" } },
  });
  const isEntry = eq(auditLog.id, id);
  // The change's own answer counts: it may hold a key that is shown only once.
  const report = (error: unknown) =>
    logger.error({ action, userId, cause: describeDatabaseError(error) }, "Outcome not logged");

  async function confirm(output: Output) {
    const named = target ?? (await targetOf?.(output));
    await db.update(auditLog).set({ target: named, fields }).where(isEntry);
  }

  try {
    const output = await change();
    await confirm(output).catch(report);
    return output;
  } catch (error) {
    if (isRefusal(error)) await db.delete(auditLog).where(isEntry).catch(report);
    throw error;
  }
}
