import type { ServerResponse } from "node:http";

/** Aborts when the connection closes before the whole answer is written. */
export function closeSignal(response: ServerResponse): AbortSignal {
  const controller = new AbortController();
  const abortIfUnanswered = () => {
    if (!response.writableEnded) controller.abort();
  };
  if (response.destroyed) abortIfUnanswered();
  else response.on("close", abortIfUnanswered);
  return controller.signal;
}
