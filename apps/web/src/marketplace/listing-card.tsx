import { Badge, Button, Group, Paper, Text } from "@mantine/core";
import type { MarketplaceEntry } from "@toolbay/contract";
import { Link } from "wouter";
import { pluginPath } from "../plugins/library-paths.ts";
import { VisibleText } from "../text/visible-text.tsx";

const CARD = { flexDirection: "column", overflowWrap: "anywhere" } as const;

export function ListingCard({ entry, onInstall }: { entry: MarketplaceEntry; onInstall(): void }) {
  const { id, title, description, deprecated, pluginId } = entry;
  const look = { size: "xs", variant: "default", ml: "auto" };
  return (
    <Paper component="li" withBorder p="md" miw={0} display="flex" style={CARD}>
      <Text fw={600} truncate>
        <VisibleText>{title}</VisibleText>
      </Text>
      <Text size="xs" c="dimmed" ff="monospace" truncate title={id}>
        {id}
      </Text>
      <Text size="sm" mt={6} lineClamp={3}>
        <VisibleText>{description}</VisibleText>
      </Text>
      <Group gap={6} mt="auto" pt="sm">
        <Badge color="gray">Unreviewed</Badge>
        {deprecated && <Badge color="yellow">Deprecated</Badge>}
        {pluginId && <Badge color="green">Installed</Badge>}
        {pluginId ? (
          <Button
            {...look}
            component={Link}
            href={pluginPath(pluginId)}
            aria-label={`Open ${title}`}
          >
            Open
          </Button>
        ) : (
          <Button {...look} aria-label={`Install ${title}`} onClick={onInstall}>
            Install
          </Button>
        )}
      </Group>
    </Paper>
  );
}
