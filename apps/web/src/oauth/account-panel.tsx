import { Button, Paper, Skeleton, Stack, Text } from "@mantine/core";
import type { OAuthState, Plugin } from "@toolbay/contract";
import { useState } from "react";
import { trpc } from "../api/trpc.ts";
import { useRight } from "../auth/me.ts";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { ProblemText } from "../feedback/problem-text.tsx";
import { useLibraryUrl } from "../plugins/use-library-url.ts";
import { usePreset } from "../presets/use-presets.ts";
import { ConnectButton } from "./connect-button.tsx";
import { DisconnectDialog } from "./disconnect-dialog.tsx";
import { MustReconnect } from "./must-reconnect.tsx";

/** The account through which this user reaches an OAuth plugin. */
export function AccountPanel({ plugin }: { plugin: Plugin }) {
  const { data: state, error, refetch } = trpc.oauth.state.useQuery({ pluginId: plugin.id });
  if (!state)
    return error ? <ErrorNotice error={error} onRetry={() => refetch()} /> : <Skeleton h={116} />;
  return (
    <>
      <Account plugin={plugin} state={state} />
      <MustReconnect plugin={plugin} people={state.mustReconnect ?? []} />
    </>
  );
}

function describe({ shared, status }: Plugin, state: OAuthState, connection: string) {
  const account = shared ? "the shared account" : "your account";
  if (connection === "none") {
    const whose = shared ? "Every member's calls will use it." : "Only your own calls will use it.";
    return { title: `Connect ${account}`, text: `You sign in at the provider. ${whose}` };
  }
  if (connection === "reconnect") {
    const text =
      status === "awaiting_auth"
        ? "The provider no longer accepts this sign-in. No tool runs until it is renewed."
        : "Access was granted for other scopes than this plugin now needs.";
    return { title: `Reconnect ${account}`, text };
  }
  const scopes = state.scopesGranted?.join(", ");
  const at = state.issuer ? ` at ${new URL(state.issuer).host}` : "";
  return {
    title: shared ? "The shared account is connected" : "Your account is connected",
    text: `Signed in${at}${scopes ? `, with access to ${scopes}` : ""}.`,
  };
}

function Account({ plugin, state }: { plugin: Plugin; state: OAuthState }) {
  const url = useLibraryUrl();
  const canManage = useRight("manage");
  const [leaving, setLeaving] = useState(false);
  const isRefused = state.connection === "connected" && plugin.status === "awaiting_auth";
  const connection = isRefused ? "reconnect" : state.connection;
  const isConnected = connection === "connected";
  const { title, text } = describe(plugin, state, connection);
  const preset = usePreset(plugin.presetType);
  const connectLabel = preset?.url ? `Connect ${preset.label}` : "Connect";
  const mayConnect = canManage || !plugin.shared;
  const needsSetUp = state.manualClientRequired || state.problem !== null;

  return (
    <Paper
      component="section"
      aria-label="Account"
      withBorder
      p="md"
      bg={isConnected ? undefined : "var(--mantine-color-yellow-light)"}
    >
      <Stack gap="sm">
        <div aria-live="polite">
          <Text fw={600}>{title}</Text>
          <Text>{mayConnect || isConnected ? text : "Ask an admin to do this."}</Text>
        </div>
        {isRefused && plugin.lastError && <ProblemText problem={plugin.lastError} />}
        {state.manualClientRequired && (
          <Text>
            This provider needs a pre-registered OAuth app.{" "}
            {canManage ? "Enter its client ID first." : "Ask an admin to enter its client ID."}
          </Text>
        )}
        {mayConnect && (
          <ConnectButton
            pluginId={plugin.id}
            label={connection === "none" ? connectLabel : "Reconnect"}
            variant={isConnected ? "default" : "filled"}
            disabled={state.manualClientRequired}
          >
            {canManage && needsSetUp && (
              <Button size="xs" variant="default" onClick={() => url.set({ drawer: "edit" })}>
                Set up OAuth
              </Button>
            )}
            {connection !== "none" && (
              <Button size="xs" variant="default" onClick={() => setLeaving(true)}>
                Disconnect
              </Button>
            )}
          </ConnectButton>
        )}
      </Stack>
      {leaving && <DisconnectDialog plugin={plugin} onClose={() => setLeaving(false)} />}
    </Paper>
  );
}
