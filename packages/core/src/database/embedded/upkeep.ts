import { z } from "zod";
import type { Logger } from "../../logging/logger.ts";
import type { Database } from "../database.ts";
import { repeat } from "../repeat.ts";

/* PGlite runs no background processes, so this stands in for autovacuum and the checkpointer. */

const INTERVAL_MS = 2000;

// Autovacuum's rules: a share of the rows is dead, or the table's transaction ids grow old.
// A vacuum reads every index whole, so a large table may wait for a lull until twice as much is dead.
const DUE_FOR_VACUUM = `
  select
    oid::regclass::text as name,
    pg_stat_get_tuples_inserted(oid) + pg_stat_get_tuples_deleted(oid) as writes,
    reltuples > 50000 and pg_stat_get_dead_tuples(oid) < 0.4 * reltuples
      and age(relfrozenxid) < 400000000 as "mayWait"
  from pg_class
  where relkind in ('r', 't') and (
    pg_stat_get_dead_tuples(oid) > 500 + 0.2 * reltuples or age(relfrozenxid) > 200000000
  )
  order by pg_stat_get_vacuum_count(oid)`;

const dueTablesSchema = z
  .object({ name: z.string(), writes: z.string(), mayWait: z.boolean() })
  .array();
type DueTable = z.infer<typeof dueTablesSchema>[number];

// The counts of changed and dead rows start at zero with each process, and an analysis restores them.
const NEXT_TO_ANALYZE = `
  select oid::regclass::text as name from pg_class
  where relkind = 'r' and relnamespace::regnamespace::text like 'toolbay%' and (
    pg_stat_get_mod_since_analyze(oid) > 500 + 0.1 * reltuples
    or (pg_stat_get_analyze_count(oid) = 0 and pg_relation_size(oid) > 128 * 1024)
  )
  order by pg_stat_get_analyze_count(oid), pg_relation_size(oid) desc limit 1`;

// A sample of 3,000 rows, a tenth of the default.
const ANALYZE = "set local default_statistics_target = 10; analyze";

// This also bounds the log that a start after a crash must replay.
const CHECKPOINT_IS_DUE = `
  select from pg_control_checkpoint()
  where pg_current_wal_insert_lsn() - redo_lsn > 32 * 1024 * 1024`;

/** Returns the function that stops it. */
export function startUpkeep(
  { sql, hasFailed }: Pick<Database, "sql"> & { hasFailed(): boolean },
  logger: Logger,
): () => Promise<void> {
  let dueBefore: DueTable[] = [];

  async function nextToVacuum(): Promise<DueTable | undefined> {
    const rows = dueTablesSchema.parse((await sql(DUE_FOR_VACUUM)).rows);
    const isQuiet = ({ name, writes }: DueTable) =>
      dueBefore.some((before) => before.name === name && before.writes === writes);
    const next = rows.find((table) => !table.mayWait || isQuiet(table));
    dueBefore = rows;
    return next;
  }

  /** Every query waits meanwhile, so a command takes a single table and others go next. */
  async function tend(command: string, table: { name?: unknown } | undefined): Promise<void> {
    if (!table) return;
    await sql(`${command} ${table.name}`);
  }

  return repeat({ name: "Upkeep", everyMs: INTERVAL_MS, logger }, async () => {
    if (hasFailed()) return;
    await tend(ANALYZE, (await sql(NEXT_TO_ANALYZE)).rows[0]);
    await tend("vacuum", await nextToVacuum());
    if ((await sql(CHECKPOINT_IS_DUE)).rows.length > 0) await sql("checkpoint");
  });
}
