import { Box, Group, Text } from "@mantine/core";
import { riskSchema, type ToolDetail } from "@toolbay/contract";
import { useCallback, useDeferredValue, useMemo, useState } from "react";
import { SearchInput } from "../forms/search-input.tsx";
import { useUrlState } from "../layout/use-url-state.ts";
import { count } from "../text/count.ts";
import { matchesTool } from "../tools/matches-tool.ts";
import { BulkBar } from "./bulk-bar.tsx";
import { isOverridden, verdicts } from "./permission-labels.ts";
import { RiskGroup } from "./risk-group.tsx";
import { SettingSelect } from "./setting-select.tsx";

const FILTERS = {
  allow: verdicts.allow.label,
  ask: verdicts.ask.label,
  deny: verdicts.deny.label,
  overridden: "Overridden",
};

function passes(filter: string, tool: ToolDetail): boolean {
  if (filter === "") return true;
  return (
    tool.listed && (filter === "overridden" ? isOverridden(tool) : tool.decision.verdict === filter)
  );
}

export function ToolTable({ tools }: { tools: ToolDetail[] }) {
  const url = useUrlState<"search" | "show">();
  const search = useDeferredValue(url.get("search"));
  const show = Object.hasOwn(FILTERS, url.get("show")) ? url.get("show") : "";
  const matching = useMemo(
    () => tools.filter((tool) => passes(show, tool) && matchesTool(search, tool)),
    [tools, search, show],
  );

  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const select = useCallback((names: string[], isSelected: boolean) => {
    setSelected((before) => {
      const after = new Set(before);
      for (const name of names) after[isSelected ? "add" : "delete"](name);
      return after;
    });
  }, []);
  // A tool that the filters hide is never changed.
  const chosen = matching.filter(({ name }) => selected.has(name));

  return (
    <>
      <Group gap="xs" wrap="nowrap">
        <Box flex={1}>
          <SearchInput
            label={`Search ${count(tools.length, "tool")}`}
            value={url.get("search")}
            onChange={(next) => url.set({ search: next })}
          />
        </Box>
        <SettingSelect<string>
          aria-label="Show"
          labels={FILTERS}
          unset="All tools"
          value={show}
          onChange={(next) => url.set({ show: next })}
        />
      </Group>
      {matching.length === 0 && (
        <Text role="status" c="dimmed" ta="center">
          No tool matches. Change the search or the filter.
        </Text>
      )}
      {riskSchema.options.map((risk) => {
        const group = matching.filter((tool) => tool.risk === risk);
        if (group.length === 0) return null;
        return (
          <RiskGroup key={risk} risk={risk} tools={group} selected={selected} onSelect={select} />
        );
      })}
      {chosen.length > 0 && <BulkBar tools={chosen} onClear={() => setSelected(new Set())} />}
    </>
  );
}
