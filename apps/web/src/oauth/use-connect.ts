import { useConnect as useConnectAccount } from "@toolbay/client/react";
import { trpc } from "../api/trpc.ts";
import { useRefreshPlugins } from "../plugins/use-refresh-plugins.ts";

function returnUrl(): string {
  const next = window.location.pathname + window.location.search;
  return `/connected?${new URLSearchParams({ next })}`;
}

/** The client's hook, returning to this page and refreshing the plugins on screen. */
export function useConnect() {
  const { client } = trpc.useUtils();
  return useConnectAccount({ trpc: client }, { returnUrl, onSettled: useRefreshPlugins() });
}
