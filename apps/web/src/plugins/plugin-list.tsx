import { Box, Stack, Text, Title, UnstyledButton } from "@mantine/core";
import { useRovingIndex } from "@mantine/hooks";
import type { Plugin } from "@toolbay/contract";
import { memo, useDeferredValue } from "react";
import { Link } from "wouter";
import { SearchInput } from "../forms/search-input.tsx";
import { scrollIntoView } from "../layout/scroll-into-view.ts";
import { SourceLinks } from "../sources/source-links.tsx";
import { count } from "../text/count.ts";
import { matchesSearch } from "../text/matches-search.ts";
import { AddPluginButton } from "./add-plugin-button.tsx";
import { BreakerCountdown } from "./breaker-countdown.tsx";
import classes from "./library.module.css";
import { PluginIcon } from "./plugin-icon.tsx";
import { isPaused, statusOf } from "./plugin-labels.ts";
import { pluginHref, useLibraryUrl } from "./use-library-url.ts";

export function PluginList({ plugins }: { plugins: Plugin[] }) {
  const url = useLibraryUrl();
  const search = url.get("search");
  const deferredSearch = useDeferredValue(search);

  return (
    <div className={classes.list}>
      <Stack gap="xs" p="md" pb="xs">
        <Title order={1} size="h2">
          MCP library
        </Title>
        <SearchInput
          label="Search plugins"
          value={search}
          onChange={(value) => url.set({ search: value })}
        />
        <AddPluginButton variant="default" />
        <SourceLinks />
      </Stack>
      <MatchingPlugins plugins={plugins} search={deferredSearch} selectedId={url.get("plugin")} />
    </div>
  );
}

interface MatchingProps {
  plugins: Plugin[];
  search: string;
  selectedId: string;
}

// Memoized, so that typing never waits for hundreds of rows.
const MatchingPlugins = memo(({ plugins, search, selectedId }: MatchingProps) => {
  const shown = plugins.filter(({ name, description, url }) =>
    matchesSearch(search, [name, description, url]),
  );
  // The list is one stop, or the selected plugin would be hundreds of Tabs away.
  const { getItemProps } = useRovingIndex({
    total: shown.length,
    orientation: "vertical",
    initialIndex: Math.max(
      0,
      shown.findIndex(({ id }) => id === selectedId),
    ),
  });

  return (
    <>
      {shown.length === 0 && plugins.length > 0 && (
        <Text role="status" c="dimmed" p="md" ta="center">
          No plugin matches. Try a name or a host.
        </Text>
      )}
      <ul aria-label="Plugins" className={classes.items}>
        {shown.map((plugin, index) => (
          <li key={plugin.id} ref={plugin.id === selectedId ? scrollIntoView : undefined}>
            <UnstyledButton
              {...getItemProps({ index })}
              component={Link}
              href={pluginHref(plugin.id)}
              className={classes.item}
              aria-current={plugin.id === selectedId || undefined}
            >
              <PluginSummary plugin={plugin} />
            </UnstyledButton>
          </li>
        ))}
      </ul>
    </>
  );
});

const PluginSummary = memo(({ plugin }: { plugin: Plugin }) => {
  const { label, color } = statusOf(plugin);
  const summary = plugin.status === "connected" ? count(plugin.toolCount, "tool") : label;
  return (
    <>
      <PluginIcon plugin={plugin} size={34} />
      <Box flex={1} miw={0}>
        <Text fw={500} truncate>
          {plugin.name}
        </Text>
        <Text size="xs" c="dimmed">
          {isPaused(plugin) ? (
            <>
              Paused for <BreakerCountdown retryAfterMs={plugin.retryAfterMs} />
            </>
          ) : (
            summary
          )}
        </Text>
      </Box>
      <Box w={8} h={8} mr={4} bdrs="xl" bg={`${color}.5`} />
    </>
  );
});
