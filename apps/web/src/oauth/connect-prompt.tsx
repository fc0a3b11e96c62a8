import { Anchor } from "@mantine/core";
import type { Problem } from "@toolbay/contract";
import { useState } from "react";
import { Link } from "wouter";
import { trpc } from "../api/trpc.ts";
import { useRight } from "../auth/me.ts";
import { Notice } from "../feedback/notice.tsx";
import { ProblemText } from "../feedback/problem-text.tsx";
import { pluginPath } from "../plugins/library-paths.ts";
import { ConnectButton } from "./connect-button.tsx";

/** An `auth_required` outcome, with the way out of it. */
export function ConnectPrompt({ pluginId, problem }: { pluginId: string; problem: Problem }) {
  const { data: plugin } = trpc.plugins.get.useQuery({ id: pluginId });
  const canManage = useRight("manage");
  const [connected, setConnected] = useState(false);

  if (connected) {
    return (
      <Notice tone="success" title="Connected">
        This call did not run. Run the tool again.
      </Notice>
    );
  }
  return (
    <Notice tone="warning" title="Connect the plugin first. Nothing ran.">
      <ProblemText problem={problem} />
      {plugin?.authType === "oauth" && (canManage || !plugin.shared) ? (
        <ConnectButton
          pluginId={pluginId}
          label={`${plugin.hasCredential ? "Reconnect" : "Connect"} ${plugin.name}`}
          onConnected={() => setConnected(true)}
        />
      ) : (
        plugin && (
          <Anchor component={Link} href={pluginPath(pluginId)} size="sm">
            Open {plugin.name}
          </Anchor>
        )
      )}
    </Notice>
  );
}
