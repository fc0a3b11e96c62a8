import { v7 as uuidV7 } from "uuid";
import type { Db } from "../database/database.ts";
import { auditLog } from "./audit.table.ts";

type Row = typeof auditLog.$inferInsert;
export type AuditEntry = Omit<Row, "id" | "createdAt" | "fields"> & Partial<Pick<Row, "fields">>;

/** Gives the entry's id. */
export async function writeAudit(db: Db, entry: AuditEntry): Promise<string> {
  const id = uuidV7();
  await db.insert(auditLog).values({ id, fields: {}, ...entry });
  return id;
}
