import { createToolbay, type Toolbay } from "@toolbay/client";
import { type Plugin, ToolbayError } from "@toolbay/contract";
import { readClientEnvironment } from "./read-environment.ts";

export type Api = Toolbay["trpc"];

export interface ClientOptions {
  user?: string;
  json?: boolean;
}

export function openClient({ user }: ClientOptions): Api {
  const environment = readClientEnvironment();
  const url = URL.parse(environment.TOOLBAY_URL?.trim() || "http://127.0.0.1:4680");
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    const message = "TOOLBAY_URL must be an address such as https://toolbay.example.com.";
    throw new ToolbayError("invalid_input", message);
  }
  const key = environment.TOOLBAY_KEY?.trim() ?? "";
  if (!/^[!-~]+$/.test(key)) {
    const message =
      "Set TOOLBAY_KEY to a key from the settings app, or to TOOLBAY_ADMIN_KEY's value.";
    throw new ToolbayError("unauthenticated", message);
  }
  const toolbay = createToolbay({ url, key });
  return (user === undefined ? toolbay : toolbay.forUser(user)).trpc;
}

/** By id, prefix or name. */
export async function findPlugin(api: Api, wanted: string): Promise<Plugin> {
  const { plugins } = await api.plugins.list.query();
  const matches = plugins.filter(({ id, prefix }) => id === wanted || prefix === wanted);
  const [plugin, another] =
    matches.length > 0
      ? matches
      : plugins.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (!plugin) {
    throw new ToolbayError("not_found", `No plugin is called ${wanted}. See \`toolbay list\`.`);
  }
  if (another) {
    const message = `Several plugins are called ${wanted}. Use an id from \`toolbay list --json\`.`;
    throw new ToolbayError("conflict", message);
  }
  return plugin;
}
