// The baseline for core: a stock SDK client on one reused connection.
import { connectStock } from "./connect-stock.ts";
import { loadSelfOnRequest } from "./load-self.ts";

const [upstreamUrl = ""] = process.argv.slice(2);
const client = await connectStock(upstreamUrl);
loadSelfOnRequest(async (args) => {
  const { content } = await client.callTool({ name: "read", arguments: args });
  return Array.isArray(content) && content[0].text;
});
