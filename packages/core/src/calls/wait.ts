import type { CallStatus, Outcome } from "@toolbay/contract";
import type { Progress } from "../connections/connections.ts";
import type { Actor } from "../identity/actor.ts";
import type { CallContext } from "./call-context.ts";
import { callHead, readOutcome } from "./read-call.ts";

// Not every change is broadcast, and a broadcast can be missed.
const RECHECK_MS = 1000;

export interface WaitOptions {
  /** The statuses to wait out. */
  while: readonly CallStatus[];
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Resolves with the call's outcome once it has moved on, or as it is when waiting ends. */
export async function waitForCall(
  context: CallContext,
  actor: Actor,
  callId: string,
  { while: pending, timeoutMs = Infinity, signal, onProgress }: WaitOptions,
): Promise<Outcome> {
  const deadline = Date.now() + timeoutMs;
  let wake = () => {};
  const onChange = () => wake();
  const stopListening = context.events.listen(callId, (event) => {
    if (event.type !== "progress") return wake();
    const { progress, total, message } = event;
    onProgress?.({ progress, total, message });
  });
  signal?.addEventListener("abort", onChange);
  let timer: NodeJS.Timeout | undefined;
  try {
    for (;;) {
      // Armed before the read, so that a change during it is not slept through.
      const changed = new Promise<void>((resolve) => {
        wake = resolve;
        clearTimeout(timer);
        timer = setTimeout(resolve, Math.max(0, Math.min(RECHECK_MS, deadline - Date.now())));
      });
      const head = await callHead(context, actor, callId);
      const isOver = signal?.aborted || Date.now() >= deadline || context.live.isDraining;
      if (isOver || !pending.includes(head.status)) {
        const outcome = await readOutcome(context, actor, head);
        // It may have moved on since its head was read.
        if (isOver || !pending.includes(outcome.status)) return outcome;
      }
      await changed;
    }
  } finally {
    clearTimeout(timer);
    stopListening();
    signal?.removeEventListener("abort", onChange);
  }
}
