import { memo } from "react";
import "@mantine/charts/styles.css";
import { BarChart } from "@mantine/charts";
import { Group, Paper, SimpleGrid, Text } from "@mantine/core";
import type { Usage, UsageFigures, UsagePeriod } from "@toolbay/contract";
import { duration } from "./duration.ts";

const TICKS: Record<UsagePeriod, Intl.DateTimeFormatOptions> = {
  "24h": { hour: "numeric" },
  "7d": { weekday: "short", hour: "numeric" },
  "30d": { month: "short", day: "numeric" },
};

const amount = (value: number | null) => (value ?? 0).toLocaleString("en");
const share = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

const CHARTS = [
  {
    series: { name: "calls", label: "Calls", color: "brand.5" },
    format: amount,
    note: ({ denied }: UsageFigures) => (denied ? `${amount(denied)} denied` : ""),
  },
  {
    series: { name: "errors", label: "Errors", color: "red.5" },
    format: amount,
    note: ({ errors, calls }: UsageFigures) => `${share.format(errors / (calls || 1))} of calls`,
  },
  {
    series: { name: "meanMs", label: "Mean latency", color: "gray.5" },
    format: duration,
    note: ({ maxMs }: UsageFigures) => (maxMs === null ? "" : `slowest ${duration(maxMs)}`),
  },
] as const;

function UsageCharts({ usage, period }: { usage: Usage; period: UsagePeriod }) {
  const tick = new Intl.DateTimeFormat(undefined, TICKS[period]);
  const data = usage.points.map((point) => ({ ...point, from: tick.format(new Date(point.from)) }));
  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
      {CHARTS.map(({ series, format, note }) => (
        <Paper key={series.name} role="group" aria-label={series.label} withBorder p="sm" miw={0}>
          <Text size="xs" c="dimmed">
            {series.label}
          </Text>
          <Group justify="space-between" align="baseline" gap={0} mb={4}>
            <Text fz={22} fw={600}>
              {format(usage.total[series.name])}
            </Text>
            <Text size="xs" c="dimmed">
              {note(usage.total)}
            </Text>
          </Group>
          <BarChart
            h={{ base: 76, sm: 110 }}
            data={data}
            dataKey="from"
            series={[series]}
            valueFormatter={format}
            withYAxis={false}
            gridAxis="none"
            xAxisProps={{ minTickGap: 40, axisLine: { stroke: "var(--line)" } }}
          />
        </Paper>
      ))}
    </SimpleGrid>
  );
}

// Or every change of a filter beneath would draw the charts again.
export default memo(UsageCharts);
