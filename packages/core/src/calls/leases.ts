import { and, eq, sql } from "drizzle-orm";
import { describeDatabaseError } from "../database/database-errors.ts";
import type { CallContext } from "./call-context.ts";
import { states } from "./call-states.ts";
import { newLease } from "./call-store.ts";
import { calls } from "./calls.table.ts";
import type { LiveCall } from "./live-calls.ts";

/** Acts on what another request has written to a call that this process holds. */
async function checkHeldCall({ store }: CallContext, held: LiveCall): Promise<void> {
  // Taken before the read, so that a slow read cannot give one question's answer to the next.
  const { deliverInput } = held;
  const row = await store.find(eq(calls.id, held.call.id));
  const isAbandoned = deliverInput !== undefined && row?.leaseUntil === null;
  if (!row || row.cancelRequested || isAbandoned) return held.cancellation.abort();

  const responses = store.responsesOf(row);
  if (!responses || !deliverInput || deliverInput !== held.deliverInput) return;
  held.deliverInput = undefined;
  deliverInput(responses);
}

/** If this check fails, the next renewal of leases makes up for it. */
export function checkHeldCallSoon(context: CallContext, held: LiveCall): void {
  checkHeldCall(context, held).catch((error) => {
    const cause = describeDatabaseError(error);
    context.storage.logger.warn({ callId: held.call.id, cause }, "Held call not checked");
  });
}

/** Extends the leases of this process's calls, and catches up on any broadcast that it missed. */
export async function renewLeases(context: CallContext): Promise<void> {
  const held = context.live.held();
  if (held.length === 0) return;
  const ids = `{${held.map(({ call }) => call.id).join(",")}}`;
  // A row that is locked is being settled. Waiting for it could deadlock with that statement.
  const unlocked = context.storage.db
    .select({ id: calls.id })
    .from(calls)
    .where(and(sql`${calls.id} = any(${ids}::text::uuid[])`, states.leased()))
    .for("no key update", { skipLocked: true });
  const renewed = await context.storage.db
    .update(calls)
    .set({ leaseUntil: newLease() })
    .where(sql`${calls.id} in ${unlocked}`)
    .returning({ id: calls.id, cancelRequested: calls.cancelRequested });

  const cancelled = new Set(renewed.filter((row) => row.cancelRequested).map((row) => row.id));
  for (const live of held) {
    if (cancelled.has(live.call.id)) live.cancellation.abort();
    else if (live.deliverInput) await checkHeldCall(context, live);
  }
}
