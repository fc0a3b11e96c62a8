// Core with the server's defaults: rules applied, and every call sealed and stored.
import { createCore, silentLogger } from "@toolbay/core";
import { readConfig } from "@toolbay/server";
import { loadSelfOnRequest } from "./load-self.ts";

const [upstreamUrl = "", environment = ""] = process.argv.slice(2);
const { core: settings } = readConfig(JSON.parse(environment));
const core = await createCore({ ...settings, publicUrl: "http://127.0.0.1", logger: silentLogger });
const { operator } = core.identity;
await core.plugins.install(operator, { name: "core", url: upstreamUrl });

loadSelfOnRequest(async (args) => {
  const outcome = await core.calls.invoke(operator, { name: "mcp_core_read", arguments: args });
  return outcome.status === "completed" ? outcome.result.content[0]?.text : outcome;
});
process.once("SIGTERM", () => core.close().then(() => process.exit()));
