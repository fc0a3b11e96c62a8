import type { CallEvent } from "@toolbay/contract";
import { ToolbayError } from "@toolbay/contract";
import { and, eq } from "drizzle-orm";
import type { Actor } from "../identity/actor.ts";
import type { CallContext } from "./call-context.ts";
import { calls } from "./calls.table.ts";
import { withinToolset } from "./reached-by.ts";
import { callHead, findHead } from "./read-call.ts";

/** A reader this far behind is told to read everything again instead. */
const MAX_BACKLOG = 1000;

/**
 * Changes and progress of one call, or of all the user's calls. It starts, and recovers from any
 * gap, with `resync`: the reader should then read what it shows again.
 */
export async function* watchCalls(
  context: CallContext,
  actor: Actor,
  callId: string | undefined,
  signal: AbortSignal,
): AsyncGenerator<CallEvent> {
  if (callId) await callHead(context, actor, callId);
  else if (actor.key?.kind === "agent") {
    throw new ToolbayError("forbidden", "An agent key can watch only a call that it made.");
  }

  const confinement = withinToolset(actor);
  async function maySee(event: CallEvent): Promise<boolean> {
    if (callId || !confinement || event.type === "resync") return true;
    const isReached = and(eq(calls.id, event.callId), confinement);
    return (await findHead(context.storage.db, isReached)) !== undefined;
  }

  let backlog: CallEvent[] = [{ type: "resync" }];
  let wake = () => {};
  const onAbort = () => wake();
  const stopListening = context.events.listen(callId ?? actor.userId, (event) => {
    if (backlog.push(event) > MAX_BACKLOG) backlog = [{ type: "resync" }];
    wake();
  });
  signal.addEventListener("abort", onAbort);
  try {
    while (!signal.aborted) {
      const event = backlog.shift();
      if (!event) await new Promise<void>((resolve) => (wake = resolve));
      else if (await maySee(event)) yield event;
    }
  } finally {
    stopListening();
    signal.removeEventListener("abort", onAbort);
  }
}
