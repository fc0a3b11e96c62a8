import { Badge, Box, Group, Text, UnstyledButton } from "@mantine/core";
import { IconChevronDown, IconChevronUp } from "@tabler/icons-react";
import type { ToolDetail } from "@toolbay/contract";
import { lazy, memo, Suspense, useState } from "react";
import { Loading } from "../feedback/loading.tsx";
import { count } from "../text/count.ts";
import { VisibleText } from "../text/visible-text.tsx";
import { RiskBadge } from "./risk-badge.tsx";
import classes from "./tool-row.module.css";

const ToolPanel = lazy(() => import("./tool-panel.tsx"));

interface Props {
  tool: ToolDetail;
  isOpen: boolean;
  /** Takes the name of the one tool to show open. */
  onToggle: (name: string | null) => void;
}

export const ToolRow = memo(({ tool, isOpen, onToggle }: Props) => {
  // A closed panel stays mounted, so that its arguments and its call are there on reopening.
  const [wasOpened, setWasOpened] = useState(isOpen);
  if (isOpen && !wasOpened) setWasOpened(true);
  const openLabel = tool.decision.verdict === "deny" ? "Details" : "Run";
  const label = isOpen ? "Close" : openLabel;

  return (
    <li>
      <div className={classes.summary}>
        <ToolSummary tool={tool} isOpen={isOpen} />
        <UnstyledButton
          className={classes.toggle}
          aria-label={`${label} ${tool.upstreamName}`}
          aria-expanded={isOpen}
          onClick={() => onToggle(isOpen ? null : tool.name)}
        >
          {label}
          {isOpen ? <IconChevronUp size={14} /> : <IconChevronDown size={14} />}
        </UnstyledButton>
      </div>
      {wasOpened && (
        <div className={classes.panel} hidden={!isOpen}>
          <Suspense fallback={<Loading />}>
            <ToolPanel tool={tool} />
          </Suspense>
        </div>
      )}
    </li>
  );
});

function ToolSummary({ tool, isOpen }: Omit<Props, "onToggle">) {
  const { decision, findings, review } = tool;
  return (
    <Box flex={1} miw={0}>
      <Group gap={6}>
        <Text fw={500} maw="100%" mr={2}>
          <VisibleText>{tool.upstreamName}</VisibleText>
        </Text>
        <RiskBadge risk={tool.risk} />
        {decision.verdict === "ask" && <Badge variant="default">Asks first</Badge>}
        {decision.verdict === "deny" && <Badge variant="default">Cannot run</Badge>}
        {review && <Badge color="yellow">Needs review</Badge>}
        {findings.length > 0 && <Badge color="yellow">{count(findings.length, "finding")}</Badge>}
      </Group>
      <Text c="dimmed" truncate={!isOpen} style={isOpen ? { whiteSpace: "pre-line" } : undefined}>
        {tool.description.trim() || tool.title}
      </Text>
    </Box>
  );
}
