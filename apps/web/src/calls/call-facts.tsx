import { Anchor, Box, Group, Text, Title } from "@mantine/core";
import type { CallDetail } from "@toolbay/contract";
import { Link } from "wouter";
import { trpc } from "../api/trpc.ts";
import { explanations } from "../permissions/permission-labels.ts";
import { permissionsPath } from "../permissions/permissions-path.ts";
import { PluginIcon } from "../plugins/plugin-icon.tsx";
import { JsonView } from "../text/json-view.tsx";
import { Time } from "../text/time.tsx";
import { VisibleText } from "../text/visible-text.tsx";
import { RiskBadge } from "../tools/risk-badge.tsx";
import { ToolChange } from "../tools/tool-change.tsx";
import classes from "./call-facts.module.css";
import { callPath } from "./call-path.ts";

/** The stored call, since that, and not what is in an editor, is what runs. */
export function CallFacts({ call }: { call: CallDetail }) {
  const { data } = trpc.plugins.list.useQuery();
  const plugin = data?.plugins.find(({ id }) => id === call.pluginId);
  const { outcome, review } = call;
  const isWaiting = outcome.status === "awaiting_approval";

  return (
    <>
      <Group gap="sm" wrap="nowrap" align="flex-start">
        {plugin && <PluginIcon plugin={plugin} size={40} />}
        <Box miw={0}>
          <Title order={2} size="h3">
            <Anchor component={Link} href={callPath(call.callId)} inherit c="inherit">
              {call.name}
            </Anchor>
          </Title>
          <Group gap={8}>
            <Text c="dimmed" maw="100%">
              {call.pluginName}
            </Text>
            <RiskBadge risk={call.risk} />
          </Group>
        </Box>
      </Group>

      <dl className={classes.facts}>
        <dt>Asked by</dt>
        <dd>
          <VisibleText>{call.userName}</VisibleText>
          {call.keyName === null ? (
            ", signed in"
          ) : (
            <VisibleText>{`, with the key “${call.keyName}”`}</VisibleText>
          )}
        </dd>
        <dt>Asked at</dt>
        <dd>
          <Time value={call.createdAt} />
        </dd>
        {isWaiting && (
          <>
            <dt>Expires</dt>
            <dd>
              <Time value={outcome.expiresAt} />
            </dd>
          </>
        )}
        <dt>{isWaiting ? "Why it asks" : "Rule applied"}</dt>
        <dd>{explanations[call.decision]}</dd>
      </dl>

      {review && (
        <>
          <ToolChange review={review} />
          <Text size="xs" c="dimmed">
            Allowing this call does not accept the definition.{" "}
            <Anchor
              component={Link}
              href={permissionsPath(call.pluginId)}
              inherit
              underline="always"
            >
              Review it in Permissions
            </Anchor>
          </Text>
        </>
      )}

      <div className={classes.whole}>
        <Text size="xs" fw={500} c="dimmed" mb={4}>
          Arguments
        </Text>
        <JsonView
          label={isWaiting ? "Call to approve" : "Arguments of the call"}
          value={call.arguments}
        />
      </div>
    </>
  );
}
