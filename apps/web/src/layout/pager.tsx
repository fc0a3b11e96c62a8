import { Group, Pagination, Text } from "@mantine/core";

interface Props {
  /** How much there is to page through. */
  summary: string;
  page: number;
  pageCount: number;
  onChange: (page: number) => void;
}

export function Pager({ summary, page, pageCount, onChange }: Props) {
  return (
    <Group justify="space-between" gap="xs">
      <Text role="status" size="xs" c="dimmed">
        {summary}
      </Text>
      <Pagination
        size="sm"
        hideWithOnePage
        total={pageCount}
        value={page}
        onChange={onChange}
        getControlProps={(control) => ({ "aria-label": `${control} page` })}
      />
    </Group>
  );
}
