import { useMutation } from "@tanstack/react-query";
import type { ConnectMode } from "@toolbay/client/connect";
import { useRef, useState } from "react";
import { useLocation } from "wouter";
import { trpc } from "../api/trpc.ts";
import { pluginPath } from "../plugins/library-paths.ts";
import { useRefreshPlugins } from "../plugins/use-refresh-plugins.ts";
import type { PresetChoices } from "./preset-form.ts";

/** Installs a preset and opens its page. Consent comes first, so a refusal leaves nothing behind. */
export function useInstallPreset() {
  const { client } = trpc.useUtils();
  const refresh = useRefreshPlugins();
  const [, navigate] = useLocation();
  const authorizing = useRef<{ choices: PresetChoices; draftId: string }>(undefined);
  const [needsApp, setNeedsApp] = useState(false);

  async function makeDraft({ install, client: app }: PresetChoices): Promise<string> {
    const { presetType, url, writeScope, auth } = install;
    const shared = auth.type === "oauth" && auth.shared;
    const state = await client.oauth.discover.mutate({ presetType, url, writeScope, shared });
    if (app) await client.oauth.saveClient.mutate({ pluginId: state.pluginId, ...app });
    else setNeedsApp(state.manualClientRequired);
    return state.pluginId;
  }

  const install = useMutation({
    async mutationFn({ choices, draftId }: { choices: PresetChoices; draftId?: string }) {
      const draft = draftId ?? (choices.client && (await makeDraft(choices)));
      return client.plugins.install.mutate({ ...choices.install, draftId: draft });
    },
    async onSuccess({ id }) {
      await refresh();
      navigate(pluginPath(id));
    },
  });

  /** For a `ConnectButton`. `read` gives the choices as they are at the click. */
  const connectTarget = (read: () => PresetChoices) => ({
    async pluginId(mode: ConnectMode) {
      const choices = read();
      const draftId = await makeDraft(choices);
      authorizing.current = undefined;
      // The page would not survive a redirect, so the plugin is installed before one.
      if (mode === "redirect") await install.mutateAsync({ choices, draftId });
      else authorizing.current = { choices, draftId };
      return draftId;
    },
    onConnected() {
      if (authorizing.current) install.mutate(authorizing.current);
    },
  });

  return { install, connectTarget, needsApp };
}
