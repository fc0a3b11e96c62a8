import { probeServer } from "@toolbay/server";
import { serverConfig } from "../server-config.ts";

/** The draft goes to stdout, ready to be saved as a file, and the notes to stderr. */
export async function presetsProbe(url: string): Promise<void> {
  const { preset, notes } = await probeServer(url, serverConfig().core);
  console.log(JSON.stringify(preset, null, 2));
  // A note can quote the server, whose control characters must not reach a terminal.
  for (const note of notes) console.error(`- ${note.replace(/\p{C}/gu, "")}`);
}
