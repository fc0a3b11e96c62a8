import { Anchor, SimpleGrid, Stack, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData } from "@tanstack/react-query";
import { useState } from "react";
import { trpc } from "../api/trpc.ts";
import { useRight } from "../auth/me.ts";
import { riskOptions } from "../tools/risk-labels.ts";
import { callStatuses } from "./call-statuses.ts";
import { FilterSelect } from "./filter-select.tsx";
import { type FilterName, useActivityFilter } from "./use-activity-filter.ts";

function UserChoice() {
  const { filter } = useActivityFilter();
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed.slice(0, 256), 200);
  const { data, error } = trpc.activity.users.useQuery(
    { search, include: filter.userId },
    { placeholderData: keepPreviousData },
  );
  const options = data?.users.map(({ id, name, email }) => ({
    value: id,
    label: email ? `${name} (${email})` : name,
  }));
  return (
    <FilterSelect name="userId" label="User" options={options} error={error} onSearch={setTyped} />
  );
}

function toLocalInput(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function Moment({ name, label }: { name: FilterName; label: string }) {
  const { filter, set } = useActivityFilter();
  const value = filter[name];
  return (
    <TextInput
      size="xs"
      type="datetime-local"
      label={label}
      max="9999-12-31T23:59"
      value={value ? toLocalInput(value) : ""}
      onChange={({ target }) => set({ [name]: new Date(target.value).toJSON() })}
    />
  );
}

const labelled = (table: Record<string, { label: string }>) =>
  Object.entries(table).map(([value, { label }]) => ({ value, label }));
const named = ({ id, name }: { id: string; name: string }) => ({ value: id, label: name });

function ToolChoice() {
  const { pluginId = "" } = useActivityFilter().filter;
  // A list of tools can be megabytes, so it waits until somebody looks.
  const [isWanted, setWanted] = useState(false);
  const ofPlugin = trpc.plugins.tools.useQuery(
    { id: pluginId },
    { enabled: isWanted && pluginId !== "" },
  );
  const ofAll = trpc.tools.list.useQuery(undefined, { enabled: isWanted && pluginId === "" });
  const { data, error } = pluginId ? ofPlugin : ofAll;
  const options = data?.tools.map(({ name }) => ({ value: name, label: name }));
  return (
    <FilterSelect
      name="name"
      label="Tool"
      options={options}
      error={error}
      onFocus={() => setWanted(true)}
    />
  );
}

function CallChoices() {
  const { data, error } = trpc.plugins.list.useQuery();
  return (
    <>
      <FilterSelect
        name="pluginId"
        label="Plugin"
        options={data?.plugins.map(named)}
        error={error}
      />
      <ToolChoice />
      <FilterSelect name="status" label="Status" options={labelled(callStatuses)} />
      <FilterSelect name="risk" label="Risk" options={riskOptions} />
    </>
  );
}

export function ActivityFilters({ log }: { log: "calls" | "changes" }) {
  const isAdmin = useRight("manage");
  const keyList = trpc.keys.list.useQuery();
  const { userId, keyId, from, to } = useActivityFilter().filter;
  const [wasOpened, setOpened] = useState(false);
  // A filter in force is never hidden, and stays in sight while it is being changed.
  if (!wasOpened && (userId || keyId || from || to)) setOpened(true);
  const showsAll = wasOpened || log === "changes";

  return (
    <Stack gap={6} role="search" aria-label="Filters">
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs">
        {log === "calls" && <CallChoices />}
        {showsAll && (
          <>
            {isAdmin && <UserChoice />}
            <FilterSelect
              name="keyId"
              label="Key"
              options={keyList.data?.keys.map(named)}
              error={keyList.error}
            />
            <Moment name="from" label="From" />
            <Moment name="to" label="Until" />
          </>
        )}
      </SimpleGrid>
      {!showsAll && (
        <Anchor component="button" size="xs" w="fit-content" onClick={() => setOpened(true)}>
          Filter by {isAdmin && "user, "}key or time
        </Anchor>
      )}
    </Stack>
  );
}
