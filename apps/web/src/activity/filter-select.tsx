import { Select } from "@mantine/core";
import { describeError } from "../api/describe-error.ts";
import { type FilterName, useActivityFilter } from "./use-activity-filter.ts";

// A tool's name is wider than its field, and its end is what tells it from the next.
const STYLES = { dropdown: { minWidth: "12.5rem", maxWidth: "calc(100vw - 1rem)" } };

interface Props {
  name: FilterName;
  label: string;
  /** Absent until they have been read. */
  options?: { value: string; label: string }[];
  error?: unknown;
  onFocus?: () => void;
  onSearch?: (text: string) => void;
}

/** One filter of the URL, chosen from a list. */
export function FilterSelect({ name, label, options, error, onFocus, onSearch }: Props) {
  const { filter, set } = useActivityFilter();
  const value = filter[name] ?? null;
  // A link may name something that has since been removed.
  const isListed = value === null || options?.some((option) => option.value === value);
  const unlisted = isListed ? [] : [{ value, label: value }];
  const whyUnread = error ? describeError(error) : "Loading…";
  return (
    <Select
      size="xs"
      label={label}
      placeholder="Any"
      searchable
      clearable
      limit={100}
      nothingFoundMessage={options ? "Nothing matches" : whyUnread}
      comboboxProps={{ keepMounted: false, width: "max-content", position: "bottom-start" }}
      styles={STYLES}
      onFocus={onFocus}
      clearButtonProps={{ "aria-label": `Clear ${label}` }}
      data={[...unlisted, ...(options ?? [])]}
      value={value}
      onChange={(chosen) => set({ [name]: chosen })}
      onSearchChange={onSearch}
    />
  );
}
