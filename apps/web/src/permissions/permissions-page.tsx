import { Anchor, Button, NativeSelect, Text } from "@mantine/core";
import { IconShieldCheck } from "@tabler/icons-react";
import type { Plugin } from "@toolbay/contract";
import { Link } from "wouter";
import { trpc } from "../api/trpc.ts";
import { NothingHere } from "../feedback/nothing-here.tsx";
import { Notice } from "../feedback/notice.tsx";
import { QueryState } from "../feedback/query-state.tsx";
import { Page } from "../layout/page.tsx";
import { PageHeader } from "../layout/page-header.tsx";
import { useUrlState } from "../layout/use-url-state.ts";
import { LIBRARY_PATH, pluginPath } from "../plugins/library-paths.ts";
import { PluginIcon } from "../plugins/plugin-icon.tsx";
import { statusOf } from "../plugins/plugin-labels.ts";
import { PluginDefaults } from "./plugin-defaults.tsx";
import { ReviewList } from "./review-list.tsx";
import { ToolTable } from "./tool-table.tsx";

export default function PermissionsPage() {
  const url = useUrlState<"plugin" | "search" | "show">();
  const query = trpc.plugins.list.useQuery();
  const plugins = query.data?.plugins.filter(({ status }) => status !== "unsupported") ?? [];
  const firstUsable = plugins.find(({ status }) => status === "connected") ?? plugins[0];
  const plugin = plugins.find(({ id }) => id === url.get("plugin")) ?? firstUsable;

  const picker = plugin && (
    <NativeSelect
      aria-label="Plugin"
      w={{ base: "100%", sm: 240 }}
      leftSection={<PluginIcon plugin={plugin} size={20} />}
      data={plugins.map(({ id, name }) => ({ value: id, label: name }))}
      value={plugin.id}
      onChange={(event) => url.set({ plugin: event.currentTarget.value, search: null, show: null })}
    />
  );

  return (
    <Page>
      <PageHeader
        title="Permissions"
        description="Choose which tools run, ask first or are blocked, up to an admin's ceiling."
        actions={picker}
      />
      {plugin && url.get("plugin") !== "" && url.get("plugin") !== plugin.id && (
        <Notice tone="info">
          The plugin in this link is not installed. This is {plugin.name}.
        </Notice>
      )}
      <QueryState query={query}>
        {() =>
          plugin ? (
            <PluginPermissions key={plugin.id} plugin={plugin} />
          ) : (
            <NothingHere
              icon={<IconShieldCheck />}
              title="No plugins yet"
              description="Once a plugin is installed, you decide here what its tools may do."
            >
              <Button component={Link} href={LIBRARY_PATH} variant="default">
                Go to the MCP library
              </Button>
            </NothingHere>
          )
        }
      </QueryState>
    </Page>
  );
}

function PluginPermissions({ plugin }: { plugin: Plugin }) {
  const query = trpc.plugins.tools.useQuery({ id: plugin.id });
  return (
    <>
      {plugin.status !== "connected" && (
        <Notice tone="warning" title={`${plugin.name}: ${statusOf(plugin).label}`}>
          <span>
            Your calls may not run, whatever is set here.{" "}
            <Anchor component={Link} inherit underline="always" href={pluginPath(plugin.id)}>
              Open it in the library
            </Anchor>
          </span>
        </Notice>
      )}
      <PluginDefaults plugin={plugin} />
      <QueryState query={query}>
        {({ tools }) => (
          <>
            <ReviewList tools={tools} />
            {tools.length > 0 ? (
              <ToolTable tools={tools} />
            ) : (
              <Text c="dimmed" ta="center">
                {plugin.name} lists no tools yet. Your default applies once it does.
              </Text>
            )}
          </>
        )}
      </QueryState>
    </>
  );
}
