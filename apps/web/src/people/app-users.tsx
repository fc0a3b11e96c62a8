import { Button, Group, Text } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData } from "@tanstack/react-query";
import { trpc } from "../api/trpc.ts";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { QueryState } from "../feedback/query-state.tsx";
import { SearchInput } from "../forms/search-input.tsx";
import { Rows } from "../layout/rows.tsx";
import { Section } from "../layout/section.tsx";
import { useUrlState } from "../layout/use-url-state.ts";
import { AppUserRow } from "./app-user-row.tsx";

export function AppUsers() {
  const url = useUrlState<"search">();
  const [search] = useDebouncedValue(url.get("search"), 200);
  const query = trpc.appUsers.list.useInfiniteQuery(
    { search, limit: 25 },
    { getNextPageParam: (page) => page.nextCursor, placeholderData: keepPreviousData },
  );

  return (
    <Section
      title="App users"
      description="Your application's own users. They never sign in here."
      actions={
        <SearchInput
          label="Search app users"
          value={url.get("search")}
          onChange={(value) => url.set({ search: value })}
        />
      }
    >
      <QueryState query={query}>
        {({ pages }) => {
          const users = pages.flatMap((page) => page.users);
          if (users.length === 0) {
            return (
              <Text c="dimmed" ta="center" py="xl">
                {search
                  ? "No id contains this."
                  : "None yet. One appears when an app key first acts for them."}
              </Text>
            );
          }
          return (
            <Rows label="App users">
              {/* An id that is used again right after its removal is another user. */}
              {users.map((user) => (
                <AppUserRow key={`${user.userId} ${user.createdAt}`} user={user} />
              ))}
            </Rows>
          );
        }}
      </QueryState>
      {query.isFetchNextPageError && <ErrorNotice error={query.error} />}
      {query.hasNextPage && (
        <Group justify="center">
          <Button
            variant="default"
            loading={query.isFetchingNextPage}
            onClick={() => query.fetchNextPage()}
          >
            Show more
          </Button>
        </Group>
      )}
    </Section>
  );
}
