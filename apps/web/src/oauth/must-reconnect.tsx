import { Group, Input, ScrollArea, Stack, Text, Title } from "@mantine/core";
import type { OAuthReconnect, Plugin } from "@toolbay/contract";
import { useMe } from "../auth/me.ts";
import { Rows } from "../layout/rows.tsx";
import { pluginPath } from "../plugins/library-paths.ts";
import { TextBlock } from "../text/text-block.tsx";

const reasons: Record<OAuthReconnect["reason"], string> = {
  expired: "Sign-in expired or was revoked",
  scopes: "Granted for other scopes",
};

/** For admins: the other people whose own connection needs renewing. */
export function MustReconnect({ plugin, people }: { plugin: Plugin; people: OAuthReconnect[] }) {
  const me = useMe();
  const others = people.filter(({ userId }) => userId !== null && userId !== me.user.id);
  if (others.length === 0) return null;

  return (
    <Stack gap="xs">
      <Title order={3}>Who must reconnect</Title>
      <ScrollArea.Autosize mah={260} viewportProps={{ tabIndex: 0 }}>
        <Rows label="Who must reconnect">
          {others.map(({ userId, userKind, name, reason }) => (
            <Group component="li" key={userId} justify="space-between" gap="xs" px="sm" py={8}>
              <Text>
                {name}
                {userKind !== "member" && " (app user)"}
              </Text>
              <Text c="dimmed">{reasons[reason]}</Text>
            </Group>
          ))}
        </Rows>
      </ScrollArea.Autosize>
      <Input.Description>
        Members reconnect at this address. App users do so in your application.
      </Input.Description>
      <TextBlock label="Link to reconnect" text={window.location.origin + pluginPath(plugin.id)} />
    </Stack>
  );
}
