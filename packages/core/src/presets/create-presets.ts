import { type ListedPreset, type Preset, presetIconPath, ToolbayError } from "@toolbay/contract";
import { presetIcon } from "./preset-icon.ts";
import { endpoint, isPresetUrl, publishedUrls } from "./preset-url.ts";
import { builtInFolder, readPresets } from "./read-presets.ts";

export interface PresetSettings {
  /** The operator's own presets. One with the type of a built-in preset replaces it. */
  folder?: string | undefined;
  /** The values of the variables that presets name in `clientEnvVars`. */
  clientVariables?: Readonly<Record<string, string | undefined>>;
}

export function createPresets({ folder, clientVariables = {} }: PresetSettings = {}) {
  const files = [...readPresets(builtInFolder()), ...(folder ? readPresets(folder) : [])];
  const byType = new Map(files.map((preset) => [preset.type, preset]));
  const all = [...byType.values()].sort((a, b) => a.label.localeCompare(b.label, "en"));

  const byEndpoint = new Map<string, Preset[]>();
  for (const preset of all) {
    for (const key of new Set(publishedUrls(preset).map(endpoint))) {
      byEndpoint.getOrInsert(key, []).push(preset);
    }
  }

  function get(type: string): Preset {
    const preset = byType.get(type);
    if (preset) return preset;
    throw new ToolbayError("not_found", "No preset has this type. See presets.list.");
  }

  /** The deployment's own OAuth client for this provider. */
  function environmentClient(preset: Preset) {
    const names = preset.oauth?.clientEnvVars;
    const clientId = names && clientVariables[names.clientId];
    return clientId ? { clientId, clientSecret: clientVariables[names.clientSecret] } : undefined;
  }

  return {
    get,
    environmentClient,

    /** A plugin outlives its preset, should the operator remove the file. */
    of: ({ presetType }: { presetType: string | null }) => byType.get(presetType ?? ""),

    /** The preset that publishes this URL, and so will accept it at install. */
    presetForUrl(url: string): Preset | undefined {
      if (!URL.canParse(url)) return undefined;
      return byEndpoint.get(endpoint(url))?.find((preset) => isPresetUrl(preset, url));
    },

    list: (): ListedPreset[] =>
      all.map((preset) => ({
        ...preset,
        iconUrl: presetIconPath(preset.type),
        hasEnvironmentClient: environmentClient(preset) !== undefined,
      })),

    icon: async (type: string) => presetIcon(get(type)),
  };
}
export type Presets = ReturnType<typeof createPresets>;
