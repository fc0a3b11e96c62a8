export const LIBRARY_PATH = "/settings/mcp";

export const pluginPath = (id: string) => `${LIBRARY_PATH}?plugin=${id}`;
