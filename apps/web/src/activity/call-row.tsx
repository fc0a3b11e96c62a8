import { Badge, Group, Stack, Text, UnstyledButton } from "@mantine/core";
import { decisionReasons, type LoggedCall } from "@toolbay/contract";
import { memo, useState } from "react";
import { Link } from "wouter";
import { useMe } from "../auth/me.ts";
import { callPath } from "../calls/call-path.ts";
import { Notice } from "../feedback/notice.tsx";
import { Dialog } from "../layout/dialog.tsx";
import { Time } from "../text/time.tsx";
import { RiskBadge } from "../tools/risk-badge.tsx";
import { riskLabels } from "../tools/risk-labels.ts";
import classes from "./activity.module.css";
import { callStatuses } from "./call-statuses.ts";
import { duration } from "./duration.ts";
import { TwoLines } from "./two-lines.tsx";

/** One's own call opens its page. Another user's opens what an admin may know of it. */
export const CallRow = memo(({ call }: { call: LoggedCall }) => {
  const isOwn = useMe().user.id === call.userId;
  const [isOpen, setOpen] = useState(false);
  const { label, color } = callStatuses[call.status];
  const took = call.durationMs === null ? [] : [duration(call.durationMs)];
  const status = (
    <Badge component="span" color={color}>
      {label}
    </Badge>
  );
  const who = <TwoLines main={call.userName} note={call.keyName ?? "In the browser"} />;
  const cells = (
    <>
      <TwoLines
        fw={500}
        main={call.name}
        note={[call.pluginName, riskLabels[call.risk], ...took].join(" · ")}
      />
      {who}
      <span>
        {status}
        <Text span display="block" size="xs" c="dimmed">
          <Time value={call.createdAt} />
        </Text>
      </span>
    </>
  );

  return (
    <li>
      {isOwn ? (
        <UnstyledButton component={Link} href={callPath(call.callId)} className={classes.row}>
          {cells}
        </UnstyledButton>
      ) : (
        <UnstyledButton className={classes.row} onClick={() => setOpen(true)}>
          {cells}
        </UnstyledButton>
      )}
      {isOpen && (
        <Dialog title={call.name} onClose={() => setOpen(false)}>
          <Stack gap="sm">
            <Group gap="xs">
              {status}
              <RiskBadge risk={call.risk} />
              <Text c="dimmed">
                <Time value={call.createdAt} /> · {[call.pluginName, ...took].join(" · ")}
              </Text>
            </Group>
            {who}
            <TwoLines main={decisionReasons[call.decision]} note={`Call ${call.callId}`} />
            <Notice tone="info" title="Arguments and results are private">
              Only the user whose call it is can see them.
            </Notice>
          </Stack>
        </Dialog>
      )}
    </li>
  );
});
