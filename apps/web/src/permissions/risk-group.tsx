import { Badge, Box, Button, Checkbox, Group, Stack, Text, Title } from "@mantine/core";
import type { Risk, ToolDetail } from "@toolbay/contract";
import { memo, useState } from "react";
import { Rows } from "../layout/rows.tsx";
import { count } from "../text/count.ts";
import { VisibleText } from "../text/visible-text.tsx";
import { riskLabels } from "../tools/risk-labels.ts";
import { verdicts } from "./permission-labels.ts";
import classes from "./permissions.module.css";
import { ToolControls } from "./tool-controls.tsx";
import { ToolStanding } from "./tool-standing.tsx";

const STEP = 20;

type Select = (names: string[], isSelected: boolean) => void;

interface Props {
  risk: Risk;
  tools: ToolDetail[];
  selected: ReadonlySet<string>;
  onSelect: Select;
}

/** The tools of one risk. Selecting all of them takes in those not yet shown. */
export function RiskGroup({ risk, tools, selected, onSelect }: Props) {
  const [shown, setShown] = useState(STEP);
  const names = tools.map(({ name }) => name);
  const isAll = names.every((name) => selected.has(name));
  const label = `${riskLabels[risk]} tools`;

  return (
    <Stack gap="xs">
      <Group gap="sm" pl={15}>
        <Checkbox
          size="xs"
          aria-label={`Select all ${label.toLowerCase()}`}
          checked={isAll}
          indeterminate={!isAll && names.some((name) => selected.has(name))}
          onChange={() => onSelect(names, !isAll)}
        />
        <Title order={2} size="h3">
          {riskLabels[risk]}
        </Title>
        <Text c="dimmed">{count(tools.length, "tool")}</Text>
      </Group>
      <Rows label={label}>
        {tools.slice(0, shown).map((tool) => (
          <Row
            key={tool.name}
            tool={tool}
            isSelected={selected.has(tool.name)}
            onSelect={onSelect}
          />
        ))}
      </Rows>
      {shown < tools.length && (
        <Button size="xs" variant="subtle" onClick={() => setShown(shown + 2 * STEP)}>
          Show more {label.toLowerCase()}
        </Button>
      )}
    </Stack>
  );
}

interface RowProps {
  tool: ToolDetail;
  isSelected: boolean;
  onSelect: Select;
}

const Row = memo(({ tool, isSelected, onSelect }: RowProps) => {
  const verdict = verdicts[tool.decision.verdict];
  return (
    <li className={classes.row}>
      <Group gap="sm" wrap="nowrap" align="flex-start" flex="1 1 16rem" miw={0}>
        <Checkbox
          size="xs"
          mt={3}
          aria-label={`Select ${tool.upstreamName}`}
          checked={isSelected}
          onChange={() => onSelect([tool.name], !isSelected)}
        />
        <Box miw={0}>
          <Group gap={8}>
            <Text fw={500} maw="100%" title={tool.description}>
              <VisibleText>{tool.upstreamName}</VisibleText>
            </Text>
            {tool.listed && <Badge color={verdict.color}>{verdict.label}</Badge>}
          </Group>
          <ToolStanding tool={tool} />
        </Box>
      </Group>
      <ToolControls tool={tool} />
    </li>
  );
});
