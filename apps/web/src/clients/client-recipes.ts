interface Endpoint {
  /** What the client calls the server: letters, digits, dashes and `_`. */
  name: string;
  url: string;
  key: string;
}

interface Recipe {
  label: string;
  /** What to do with the text. It always goes to the user's own settings, never a project's. */
  where: string;
  text(endpoint: Endpoint): string;
}

const json = (value: unknown) => JSON.stringify(value, null, 2);
const headers = (key: string) => ({ Authorization: `Bearer ${key}` });

export const clientRecipes = {
  "claude-code": {
    label: "Claude Code",
    where: "Run this in a terminal.",
    // `--header` takes several values, so it has to come last.
    text: ({ name, url, key }) =>
      `claude mcp add --transport http --scope user ${name} "${url}" --header "Authorization: Bearer ${key}"`,
  },
  cursor: {
    label: "Cursor",
    where: "Add this to ~/.cursor/mcp.json.",
    text: ({ name, url, key }) => json({ mcpServers: { [name]: { url, headers: headers(key) } } }),
  },
  vscode: {
    label: "VS Code",
    where: "Run “MCP: Open User Configuration” from the command palette, and add this.",
    text: ({ name, url, key }) =>
      json({ servers: { [name]: { type: "http", url, headers: headers(key) } } }),
  },
  codex: {
    label: "Codex",
    where: "Add this to ~/.codex/config.toml.",
    text: ({ name, url, key }) =>
      `[mcp_servers.${name}]\nurl = "${url}"\nhttp_headers = { Authorization = "Bearer ${key}" }`,
  },
  gemini: {
    label: "Gemini CLI",
    where: "Add this to ~/.gemini/settings.json.",
    text: ({ name, url, key }) =>
      json({ mcpServers: { [name]: { httpUrl: url, headers: headers(key) } } }),
  },
  other: {
    label: "Another client",
    where: "Add a Streamable HTTP server with this address and header.",
    text: ({ url, key }) => `${url}\nAuthorization: Bearer ${key}`,
  },
} satisfies Record<string, Recipe>;

type ClientId = keyof typeof clientRecipes;

export const isClientId = (value: string): value is ClientId => Object.hasOwn(clientRecipes, value);
