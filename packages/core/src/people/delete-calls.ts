import { eq, inArray } from "drizzle-orm";
import { calls } from "../calls/calls.table.ts";
import type { Db } from "../database/database.ts";
import { pauseBetweenBatches } from "../jobs/pause-between-batches.ts";

const BATCH = 1000;

/** In batches, so that a long history holds up no other statement. */
export async function deleteCalls(db: Db, userId: string): Promise<void> {
  const some = db.select({ id: calls.id }).from(calls).where(eq(calls.userId, userId)).limit(BATCH);
  for (;;) {
    const deleted = await db
      .delete(calls)
      .where(inArray(calls.id, some))
      .returning({ id: calls.id });
    if (deleted.length < BATCH) return;
    await pauseBetweenBatches();
  }
}
