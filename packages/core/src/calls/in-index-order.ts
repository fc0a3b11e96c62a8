import { sql } from "drizzle-orm";
import type { Db } from "../database/database.ts";

const WITHOUT_SORTING = sql`
  select set_config('enable_sort', 'off', true), set_config('enable_incremental_sort', 'off', true)`;

/**
 * A transaction whose queries walk the index that has their order, and so stop at their limit.
 * With missing or misleading statistics the planner would read and sort a whole history instead.
 */
export function inIndexOrder<T>(db: Db, work: (tx: Db) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await tx.execute(WITHOUT_SORTING);
    return work(tx);
  });
}
