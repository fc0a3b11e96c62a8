import type { Outcome } from "@toolbay/contract";
import { and, lt, or, type SQL } from "drizzle-orm";
import { deniedByRule } from "./call.ts";
import type { CallContext } from "./call-context.ts";
import { states } from "./call-states.ts";
import { type CallRow, calls } from "./calls.table.ts";
import { runQueued } from "./resume.ts";

const BATCH = 1000;
/** Whoever queued a call gets this long to start it before anyone else tries. */
const QUEUED_GRACE_MS = 2000;

type Overdue = Pick<CallRow, "id" | "userId" | "status" | "decision" | "leaseUntil">;

function expiredOutcome({ id: callId, status, decision, leaseUntil }: Overdue): Outcome {
  if (status === "awaiting_approval") {
    const message = "Nobody approved this call in time. Nothing ran.";
    return deniedByRule(callId, decision, { code: "approval_expired", message });
  }
  const message = "Nobody answered the server's request for input in time.";
  // With its request still open, the tool had begun and may have done part of its work.
  return {
    callId,
    status: leaseUntil ? "unknown" : "failed",
    error: { code: "input_expired", message },
  };
}

function lapsedOutcome(callId: string): Outcome {
  const message =
    "The process that ran this call stopped before it had an answer. The tool may have run.";
  return { callId, status: "unknown", error: { code: "lease_lapsed", message } };
}

async function end(context: CallContext, row: Overdue, outcome: Outcome, from: SQL | undefined) {
  if (!(await context.store.conclude(outcome, from))) return;
  await context.events.publish(row.userId, { callId: row.id, status: outcome.status });
  if (row.leaseUntil) await context.storage.changes.publish("held call", row.id);
}

/** Ends a call whose approval or request for input has lapsed, unless it has moved on since. */
export const expire = (context: CallContext, row: Overdue) =>
  end(context, row, expiredOutcome(row), states.expired());

/** Ends calls whose time or lease is up, and starts background calls that nobody claimed. */
export async function sweep(context: CallContext): Promise<void> {
  const { id, userId, status, decision, leaseUntil, expiresAt } = calls;
  const forgotten = and(
    states.queued(),
    lt(calls.createdAt, new Date(Date.now() - QUEUED_GRACE_MS)),
  );
  const overdue = await context.storage.db
    .select({ id, userId, status, decision, leaseUntil, expiresAt })
    .from(calls)
    .where(and(states.open(), or(states.expired(), states.lapsed(), forgotten)))
    .limit(BATCH);

  for (const row of overdue) {
    if (row.expiresAt && row.expiresAt <= new Date()) await expire(context, row);
    else if (row.leaseUntil) await end(context, row, lapsedOutcome(row.id), states.lapsed());
    else void runQueued(context, row.id);
  }
}
