import { Button, Group, Stack, Text, Title } from "@mantine/core";
import type { Plugin } from "@toolbay/contract";
import { useMemo } from "react";
import { Link } from "wouter";
import { trpc } from "../api/trpc.ts";
import { QueryState } from "../feedback/query-state.tsx";
import { permissionsPath } from "../permissions/permissions-path.ts";
import { count } from "../text/count.ts";
import { FilteredTools } from "./filtered-tools.tsx";

export function ToolList({ plugin }: { plugin: Plugin }) {
  const query = trpc.plugins.tools.useQuery({ id: plugin.id });
  const tools = useMemo(() => query.data?.tools.filter(({ listed }) => listed) ?? [], [query.data]);
  const toReview = query.data?.tools.flatMap(({ reviews }) => reviews).length ?? 0;
  const whyEmpty =
    plugin.status === "connected"
      ? "This server lists no tools. Test the connection to look again."
      : "Tools appear here once the plugin is connected.";

  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={3}>Tools</Title>
        <Button
          component={Link}
          href={permissionsPath(plugin.id)}
          size="compact-sm"
          variant={toReview > 0 ? "light" : "subtle"}
          color={toReview > 0 ? "yellow" : undefined}
        >
          {toReview > 0 ? `Review ${count(toReview, "change")}` : "Edit permissions"}
        </Button>
      </Group>
      <QueryState query={query}>
        {() =>
          tools.length > 0 ? <FilteredTools tools={tools} /> : <Text c="dimmed">{whyEmpty}</Text>
        }
      </QueryState>
    </Stack>
  );
}
