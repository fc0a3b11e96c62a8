import type { Outcome } from "@toolbay/contract";
import { or } from "drizzle-orm";
import type { Actor } from "../identity/actor.ts";
import type { CallContext } from "./call-context.ts";
import { states } from "./call-states.ts";
import { callHead } from "./read-call.ts";
import { waitForCall } from "./wait.ts";

const STOP_WAIT_MS = 5000;

/** Stops a call wherever it is. One that has already ended keeps its outcome. */
export async function cancel(context: CallContext, actor: Actor, callId: string): Promise<Outcome> {
  const { store, events, storage } = context;
  await callHead(context, actor, callId);

  const waiting = [
    { sent: false, from: or(states.awaitingApproval(), states.queued()) },
    { sent: true, from: states.betweenRounds() },
  ];
  for (const { sent, from } of waiting) {
    const outcome: Outcome = { callId, status: "cancelled", sent };
    if (await store.conclude(outcome, from)) {
      await events.publish(actor.userId, { callId, status: "cancelled" });
      return outcome;
    }
  }

  // Only the process that holds the call knows whether it was sent, so it stores the outcome.
  if (await store.advance(callId, states.leased(), { cancelRequested: true })) {
    await storage.changes.publish("held call", callId);
  }
  return waitForCall(context, actor, callId, {
    while: ["running", "input_required"],
    timeoutMs: STOP_WAIT_MS,
  });
}
