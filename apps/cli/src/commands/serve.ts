import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { startServer } from "@toolbay/server";
import { type ConfigFlags, serverConfig } from "../server-config.ts";

export async function serve(options: ConfigFlags & { demo?: boolean }): Promise<void> {
  // On a machine with memory to spare, V8 lets garbage grow to several times what is in use.
  setFlagsFromString("--heap-growing-percent=30");
  // V8 would learn from the first, slow calls that a call's objects live long, and keep them all.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const config = serverConfig(options);

  // Listening from here on keeps a signal from cutting a migration short. The handlers stay,
  // because under npm one Ctrl-C arrives twice.
  const stopRequested = new Promise((resolve) => {
    process.on("SIGINT", resolve).on("SIGTERM", resolve);
  });
  const webDir = fileURLToPath(new URL("../../web", import.meta.url));
  const server = await startServer(config, { webDir, demo: options.demo });

  const lines = [`Toolbay is listening on ${server.url}`];
  if (server.demoNotice) lines.push(server.demoNotice);
  if (server.setUpUrl) lines.push("", "Open this link to make the first admin:", server.setUpUrl);
  else if (server.publicUrl !== server.url) lines.push(`Open ${server.publicUrl}`);
  console.log(lines.join("\n"));

  await stopRequested;
  console.log("Toolbay is stopping.");
  await server.close();
}
