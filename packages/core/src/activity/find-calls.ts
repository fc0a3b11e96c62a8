import type { CallFilter, LoggedCallPage, Paging } from "@toolbay/contract";
import { and, desc, eq, inArray, or, type SQLWrapper, sql } from "drizzle-orm";
import { calls } from "../calls/calls.table.ts";
import { inIndexOrder } from "../calls/in-index-order.ts";
import { withinToolset } from "../calls/reached-by.ts";
import type { Db } from "../database/database.ts";
import { type Actor, hasRight } from "../identity/actor.ts";
import { users } from "../identity/identity.table.ts";
import { chooseIndex } from "./choose-index.ts";
import { idRange } from "./id-range.ts";

/**
 * The most rows that one page looks at. No set of indexes serves every mix of filters, and on the
 * embedded database a long query would hold up every call.
 */
const SCAN_LIMIT = 4000;

const FILTERS = ["userId", "keyId", "pluginId", "name", "status", "risk"] as const;

const tuple = (parts: (SQLWrapper | string)[]) => sql`${parts}`;

/** The ids of a page, newest first, and where the next one starts. */
async function scan(db: Db, actor: Actor, filter: CallFilter, { cursor, limit }: Paging) {
  const { workspaceId } = actor;
  const { prefix, only } = chooseIndex(workspaceId, filter);
  const { lowest, below } = idRange(filter, cursor);
  const columns = [...prefix.map(([column]) => column), "id" as const];
  const values = prefix.map(([, value]) => value);
  // As a range of whole keys, so that only one index has the order, whatever the statistics say.
  const key = tuple(columns.map((column) => calls[column]));
  const inRange = sql`${key} >= ${tuple([...values, lowest])} and ${key} < ${tuple([...values, below])}`;
  const order = columns.map((column) => desc(calls[column]));
  const wanted = and(
    eq(calls.workspaceId, workspaceId),
    withinToolset(actor),
    ...FILTERS.map((name) => (filter[name] ? sql`${calls[name]} = ${filter[name]}` : undefined)),
  );
  const position = sql<number>`row_number() over (order by ${sql.join(order, sql`, `)} rows current row)`;

  const { id, userId, keyId, pluginId, name, status, risk } = calls;
  const seen = db
    .select({
      ...{ id, workspaceId: calls.workspaceId, userId, keyId, pluginId, name, status, risk },
      isWanted: sql<boolean | null>`${wanted}`.as("is_wanted"),
      position: position.as("position"),
    })
    .from(calls)
    .where(and(inRange, only))
    .orderBy(...order)
    .limit(SCAN_LIMIT)
    .as("seen");
  const isLastSeen = sql<boolean>`${seen.position} = ${SCAN_LIMIT}`;
  const rows = await inIndexOrder(db, (tx) =>
    tx
      .select({ id: seen.id, isWanted: seen.isWanted, isLastSeen })
      .from(seen)
      .where(or(sql`${seen.isWanted}`, isLastSeen))
      .orderBy(...columns.map((column) => desc(seen[column])))
      .limit(limit + 1),
  );

  const page = rows.slice(0, limit);
  const last = page.at(-1);
  return {
    ids: page.filter((row) => row.isWanted).map((row) => row.id),
    nextCursor: last && (rows.length > limit || last.isLastSeen) ? last.id : null,
  };
}

async function maySee(db: Db, actor: Actor, userId: string): Promise<boolean> {
  if (userId === actor.userId) return true;
  if (!hasRight(actor, "manage")) return false;
  const isInWorkspace = and(eq(users.id, userId), eq(users.workspaceId, actor.workspaceId));
  return (await db.$count(users, isInWorkspace)) > 0;
}

/** The metadata of the actor's own calls or, for an admin, of the whole workspace's. */
export async function findCalls(
  db: Db,
  actor: Actor,
  input: CallFilter & Paging,
): Promise<LoggedCallPage> {
  const userId = input.userId ?? (hasRight(actor, "manage") ? undefined : actor.userId);
  if (userId && !(await maySee(db, actor, userId))) return { calls: [], nextCursor: null };

  const { ids, nextCursor } = await scan(db, actor, { ...input, userId }, input);
  const { createdAt, userKind, keyId, keyName, pluginId, pluginName } = calls;
  const { name, risk, decision, status, durationMs } = calls;
  const rows = await db
    .select({
      ...{ callId: calls.id, createdAt, userId: calls.userId, userName: users.name, userKind },
      ...{ keyId, keyName, pluginId, pluginName, name, risk, decision, status, durationMs },
    })
    .from(calls)
    .innerJoin(users, eq(users.id, calls.userId))
    .where(inArray(calls.id, ids))
    .orderBy(desc(calls.id));
  return {
    calls: rows.map((row) => ({ ...row, createdAt: row.createdAt.toISOString() })),
    nextCursor,
  };
}
