import { SimpleGrid } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { IconSearch } from "@tabler/icons-react";
import { keepPreviousData } from "@tanstack/react-query";
import type { MarketplaceEntry } from "@toolbay/contract";
import { useState } from "react";
import { trpc } from "../api/trpc.ts";
import { NothingHere } from "../feedback/nothing-here.tsx";
import { QueryState } from "../feedback/query-state.tsx";
import { SearchInput } from "../forms/search-input.tsx";
import { Pager } from "../layout/pager.tsx";
import { useUrlState } from "../layout/use-url-state.ts";
import { SourcePage } from "../sources/source-page.tsx";
import { count } from "../text/count.ts";
import { InstallDialog } from "./install-dialog.tsx";
import { ListingCard } from "./listing-card.tsx";
import { RegistryNotice } from "./registry-notice.tsx";

const PAGE_SIZE = 24;

export default function MarketplacePage() {
  const url = useUrlState<"search" | "page">();
  const [search] = useDebouncedValue(url.get("search").slice(0, 200), 150);
  const page = Math.max(Number.parseInt(url.get("page"), 10) || 1, 1);
  const [installing, setInstalling] = useState<MarketplaceEntry>();
  const query = trpc.marketplace.search.useQuery(
    { query: search, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE },
    {
      placeholderData: keepPreviousData,
      staleTime: 0,
      refetchInterval: ({ state }) => (state.data?.registry.refreshing ? 1000 : false),
    },
  );

  return (
    <SourcePage description="Remote servers from the MCP Registry, as their publishers describe them.">
      <SearchInput
        label="Search the marketplace"
        value={url.get("search")}
        onChange={(value) => url.set({ search: value, page: null })}
      />
      <QueryState query={query}>
        {({ entries, total, registry }) => (
          <>
            <RegistryNotice registry={registry} />
            {total === 0 && registry.refreshedAt && (
              <NothingHere
                icon={<IconSearch />}
                title="No server matches"
                description="Try fewer words. Servers that run only as a local command, or only over SSE, are not listed."
              />
            )}
            <SimpleGrid
              component="ul"
              aria-label="Servers"
              cols={{ base: 1, sm: 2 }}
              spacing="sm"
              m={0}
              p={0}
            >
              {entries.map((entry) => (
                <ListingCard key={entry.id} entry={entry} onInstall={() => setInstalling(entry)} />
              ))}
            </SimpleGrid>
            {total > 0 && (
              <Pager
                summary={count(total, "server")}
                page={page}
                pageCount={Math.ceil(total / PAGE_SIZE)}
                onChange={(next) => {
                  url.set({ page: String(next) });
                  document.querySelector("h1")?.scrollIntoView({ block: "end" });
                }}
              />
            )}
          </>
        )}
      </QueryState>
      {installing && <InstallDialog entry={installing} onClose={() => setInstalling(undefined)} />}
    </SourcePage>
  );
}
