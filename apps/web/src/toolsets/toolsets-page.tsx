import { Button } from "@mantine/core";
import { IconPlus, IconStack2 } from "@tabler/icons-react";
import type { Plugin, Toolset } from "@toolbay/contract";
import { trpc } from "../api/trpc.ts";
import { NothingHere } from "../feedback/nothing-here.tsx";
import { QueryState } from "../feedback/query-state.tsx";
import { Page } from "../layout/page.tsx";
import { PageHeader } from "../layout/page-header.tsx";
import { Rows } from "../layout/rows.tsx";
import { useUrlState } from "../layout/use-url-state.ts";
import { ToolsetDialog } from "./toolset-dialog.tsx";
import { ToolsetRow } from "./toolset-row.tsx";

export default function ToolsetsPage() {
  const url = useUrlState<"create">();
  const toolsetList = trpc.toolsets.list.useQuery();
  const pluginList = trpc.plugins.list.useQuery();

  return (
    <Page>
      <PageHeader
        title="Toolsets"
        description="A selection of tools with its own MCP address. Each user's permissions still apply."
        actions={
          <Button
            leftSection={<IconPlus size={16} />}
            onClick={() => url.set({ create: "toolset" })}
          >
            New toolset
          </Button>
        }
      />
      <QueryState query={toolsetList}>
        {({ toolsets }) => (
          <QueryState query={pluginList}>
            {({ plugins }) => <Toolsets toolsets={toolsets} installed={plugins} />}
          </QueryState>
        )}
      </QueryState>
    </Page>
  );
}

function Toolsets({ toolsets, installed }: { toolsets: Toolset[]; installed: Plugin[] }) {
  const url = useUrlState<"create" | "edit">();
  const plugins = installed.filter(({ status }) => status !== "unsupported");
  const editing = toolsets.find(({ id }) => id === url.get("edit"));
  const close = () => url.set({ create: null, edit: null });

  return (
    <>
      {toolsets.length === 0 ? (
        <NothingHere
          icon={<IconStack2 />}
          title="No toolsets yet"
          description="Choose New toolset to give a client just the tools that it needs."
        />
      ) : (
        <Rows label="Toolsets">
          {toolsets.map((toolset) => (
            <ToolsetRow
              key={toolset.id}
              toolset={toolset}
              plugins={plugins}
              onEdit={() => url.set({ edit: toolset.id })}
            />
          ))}
        </Rows>
      )}
      {(editing || url.get("create")) && (
        <ToolsetDialog key={editing?.id} toolset={editing} plugins={plugins} onClose={close} />
      )}
    </>
  );
}
