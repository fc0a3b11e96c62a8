import { createServer } from "node:http";
import { echoCaller } from "../load/mcp-callers.ts";
import { CALLERS, load, times } from "../load/measure.ts";
import { announce } from "./announce.ts";

/** Loads a library from inside its process: `/<ms>` answers with the time of each call. */
export function loadSelfOnRequest(call: Parameters<typeof echoCaller>[0]): void {
  const callers = times(CALLERS, () => echoCaller(call));
  announce(
    createServer(async ({ url = "" }, response) => {
      response.end(JSON.stringify(await load(callers, Number(url.slice(1)))));
    }),
  );
}
