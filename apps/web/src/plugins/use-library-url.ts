import { hrefWith, useUrlState } from "../layout/use-url-state.ts";

/** What belongs to one plugin's view, and is dropped on leaving it. */
const PLUGIN_VIEW = {
  drawer: null,
  tool: null,
  tab: null,
  call: null,
  toolSearch: null,
  risk: null,
  page: null,
  view: null,
};

type Name = "plugin" | "search" | keyof typeof PLUGIN_VIEW;

/** Unlike `pluginPath`, it keeps the search of the library that is open. */
export function pluginHref(plugin: string | null): string {
  return hrefWith<Name>({ ...PLUGIN_VIEW, plugin });
}

export function useLibraryUrl() {
  const url = useUrlState<Name>();
  const select = (plugin: string | null) => url.set({ ...PLUGIN_VIEW, plugin, search: null });
  return { ...url, select };
}
