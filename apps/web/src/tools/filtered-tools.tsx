import { Box, Button, Group, NativeSelect, Text } from "@mantine/core";
import type { ToolDetail } from "@toolbay/contract";
import { riskSchema } from "@toolbay/contract";
import { useCallback, useDeferredValue, useMemo, useRef } from "react";
import { SearchInput } from "../forms/search-input.tsx";
import { Pager } from "../layout/pager.tsx";
import { Rows } from "../layout/rows.tsx";
import { useLibraryUrl } from "../plugins/use-library-url.ts";
import { count } from "../text/count.ts";
import { matchesTool } from "./matches-tool.ts";
import { riskOptions } from "./risk-labels.ts";
import { ToolRow } from "./tool-row.tsx";

const PAGE_SIZE = 50;

export function FilteredTools({ tools }: { tools: ToolDetail[] }) {
  const url = useLibraryUrl();
  const search = useDeferredValue(url.get("toolSearch"));
  const risk = riskSchema.safeParse(url.get("risk")).data ?? "";
  const matching = useMemo(
    () =>
      tools
        .filter((tool) => risk === "" || tool.risk === risk)
        .filter((tool) => matchesTool(search, tool)),
    [tools, search, risk],
  );
  const pageCount = Math.ceil(matching.length / PAGE_SIZE);
  // A link that names only a tool opens on that tool's page.
  const openAt = matching.findIndex(({ name }) => name === url.get("tool"));
  const wanted = Number.parseInt(url.get("page"), 10) || Math.floor(openAt / PAGE_SIZE) + 1;
  const page = Math.max(1, Math.min(wanted, pageCount));
  const toggle = useCallback(
    (tool: string | null) => url.set({ tool, tab: null, page: page > 1 ? String(page) : null }),
    [url.set, page],
  );

  const top = useRef<HTMLDivElement>(null);
  function turnPage() {
    url.set({ page: String(page + 1) });
    top.current?.focus();
  }

  return (
    <>
      <Group gap="xs" wrap="nowrap" ref={top} tabIndex={-1}>
        <Box flex={1}>
          <SearchInput
            label={`Search ${count(tools.length, "tool")}`}
            value={url.get("toolSearch")}
            onChange={(toolSearch) => url.set({ toolSearch, page: null })}
          />
        </Box>
        <NativeSelect
          aria-label="Risk"
          data={[{ value: "", label: "Any risk" }, ...riskOptions]}
          value={risk}
          onChange={(event) => url.set({ risk: event.currentTarget.value, page: null })}
        />
      </Group>
      {pageCount > 1 && (
        <Pager
          summary={`${count(matching.length, "tool")}, ${PAGE_SIZE} a page`}
          page={page}
          pageCount={pageCount}
          onChange={(next) => url.set({ page: String(next) })}
        />
      )}
      {matching.length === 0 ? (
        <Text role="status" c="dimmed" py="md" ta="center">
          No tool matches. Change the search or the risk.
        </Text>
      ) : (
        <Rows label="Tools">
          {matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((tool) => (
            <ToolRow
              key={tool.name}
              tool={tool}
              isOpen={url.get("tool") === tool.name}
              onToggle={toggle}
            />
          ))}
        </Rows>
      )}
      {page < pageCount && (
        <Button size="xs" variant="subtle" onClick={turnPage}>
          Next page of tools
        </Button>
      )}
    </>
  );
}
