import { setTimeout as sleep } from "node:timers/promises";
import { type Outcome, ToolbayError } from "@toolbay/contract";
import { eq } from "drizzle-orm";
import { describeDatabaseError, isUnavailable } from "../database/database-errors.ts";
import type { CallContext } from "./call-context.ts";
import type { CallState } from "./call-store.ts";
import { calls } from "./calls.table.ts";
import type { ClaimedCall } from "./run-call.ts";

const RETRY_INTERVAL_MS = 1000;
const MAX_RETRIES = 600;

/**
 * Commits an outcome, and only then answers with it. If it cannot be stored, the answer is
 * `unknown`, and the real outcome replaces that once the database is back.
 */
export async function storeOutcome(
  context: CallContext,
  claimed: ClaimedCall,
  state: CallState,
  answer: (outcome: Outcome) => void,
): Promise<void> {
  const { held } = claimed;
  const callId = held.call.id;
  for (let retries = 0; ; retries++) {
    try {
      return answer(await commit(context, claimed, state));
    } catch (cause) {
      if (retries === 0) {
        context.storage.logger.error(
          { callId, cause: describeDatabaseError(cause) },
          "Outcome not stored",
        );
      }
      const message = "The call may have run, but its outcome could not be stored.";
      const error = new ToolbayError("storage_unavailable", message, { cause });
      if (!held.isStored) throw error;
      answer({ callId, status: "unknown", error: error.toProblem() });
      if (!isUnavailable(cause) || retries === MAX_RETRIES) throw error;
      await sleep(RETRY_INTERVAL_MS, undefined, { ref: false });
      if (!context.live.has(held)) throw error;
    }
  }
}

async function commit(context: CallContext, claimed: ClaimedCall, state: CallState) {
  const { store, events } = context;
  const { held, argumentsJson = "{}" } = claimed;
  const { id: callId, userId } = held.call;

  if (!held.isStored) {
    held.isStored = await store.insert(held.call, argumentsJson, state);
  } else if (!(await store.settle(state, claimed.round === undefined))) {
    // The call was given up or removed meanwhile, and what is stored is the truth.
    held.cancellation.abort();
    const row = await store.find(eq(calls.id, callId));
    if (row) return store.outcomeOf(row);
    const message = "The call was stopped and deleted, with its user. The tool may have run.";
    return { callId, status: "unknown", error: { code: "not_found", message } } satisfies Outcome;
  }

  const event = { callId, status: state.outcome.status };
  if (claimed.isWatched) await events.publish(userId, event);
  else events.publishLocally(userId, event);
  return state.outcome;
}
