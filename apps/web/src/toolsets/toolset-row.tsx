import { Badge, Button, Group } from "@mantine/core";
import type { Plugin, Toolset } from "@toolbay/contract";
import { Link } from "wouter";
import { trpc } from "../api/trpc.ts";
import { ConfirmButton } from "../feedback/confirm-button.tsx";
import { ItemRow } from "../layout/item-row.tsx";
import { count } from "../text/count.ts";

const MAX_NAMED = 5;

function contents({ pluginIds, tools }: Toolset, plugins: Plugin[]): string {
  const whole = plugins.filter(({ id }) => pluginIds.includes(id)).map(({ name }) => name);
  const parts = whole.length > MAX_NAMED ? [count(whole.length, "plugin")] : whole;
  if (tools.length > 0) parts.push(count(tools.length, "single tool"));
  return parts.join(", ") || "Nothing selected";
}

interface Props {
  toolset: Toolset;
  plugins: Plugin[];
  onEdit: () => void;
}

export function ToolsetRow({ toolset, plugins, onEdit }: Props) {
  const { id, name, description, searchMode } = toolset;
  const utils = trpc.useUtils();

  const remove = trpc.toolsets.remove.useMutation({
    onSuccess: () => utils.toolsets.list.invalidate(),
  });

  return (
    <ItemRow
      name={name}
      badges={searchMode && <Badge color="gray">Search mode</Badge>}
      details={[description, `/mcp/${name}`, contents(toolset, plugins)]
        .filter(Boolean)
        .join(" · ")}
    >
      <Group gap="xs">
        <Button
          size="xs"
          variant="default"
          component={Link}
          href={`/settings/clients?toolset=${name}`}
        >
          Connect a client
        </Button>
        <Button size="xs" variant="default" aria-label={`Edit ${name}`} onClick={onEdit}>
          Edit
        </Button>
        <ConfirmButton
          verb="Delete"
          subject={name}
          confirmLabel="Delete toolset"
          mutation={remove}
          onConfirm={() => remove.mutate({ id })}
        >
          Clients that use /mcp/{name} lose these tools, and keys confined to it stop working for
          good. The plugins stay.
        </ConfirmButton>
      </Group>
    </ItemRow>
  );
}
