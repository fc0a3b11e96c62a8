import { MultiSelect, NativeSelect } from "@mantine/core";
import type { Plugin } from "@toolbay/contract";
import { type ReactNode, useState } from "react";
import { describeError } from "../api/describe-error.ts";
import { trpc } from "../api/trpc.ts";

const SHOWN_OPTIONS = 100;

interface Props {
  plugins: Plugin[];
  value?: string[];
  error?: ReactNode;
  onChange(names: string[]): void;
}

/** Picks single tools, from one plugin at a time. */
export function ToolPicker({ plugins, value = [], error, onChange }: Props) {
  const [id, setId] = useState(
    (plugins.find(({ toolCount }) => toolCount > 0) ?? plugins[0])?.id ?? "",
  );
  const query = trpc.plugins.tools.useQuery({ id }, { enabled: id !== "" });
  const offered = query.data?.tools.map(({ name }) => name) ?? [];

  const source = plugins.length > 1 && (
    <NativeSelect
      size="xs"
      mt={5}
      aria-label="Plugin to pick tools from"
      data={plugins.map((plugin) => ({ value: plugin.id, label: `Pick from ${plugin.name}` }))}
      value={id}
      onChange={(event) => setId(event.currentTarget.value)}
    />
  );

  return (
    <MultiSelect
      label="Single tools"
      description="Only these, whatever else their plugins offer."
      placeholder="Search tools"
      searchable
      hidePickedOptions
      limit={SHOWN_OPTIONS}
      comboboxProps={{ withinPortal: false, keepMounted: false }}
      nothingFoundMessage={query.isLoading ? "Loading…" : "No more tools in this plugin"}
      data={[...new Set([...offered, ...value])]}
      value={value}
      error={error ?? (query.error && describeError(query.error))}
      onChange={onChange}
      inputContainer={(input) => (
        <>
          {source}
          {input}
        </>
      )}
    />
  );
}
