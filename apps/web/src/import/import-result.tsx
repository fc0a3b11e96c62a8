import { Button, Group, Stack } from "@mantine/core";
import type { ImportEntry } from "@toolbay/contract";
import { Link } from "wouter";
import { Notice } from "../feedback/notice.tsx";
import { Rows } from "../layout/rows.tsx";
import { LIBRARY_PATH, pluginPath } from "../plugins/library-paths.ts";
import { statusOf } from "../plugins/plugin-labels.ts";
import { count } from "../text/count.ts";
import { EntryRow, type Look } from "./entry-row.tsx";

function lookOf({ added, status }: ImportEntry): Look | undefined {
  if (!added) {
    const isFault = status === "invalid" || status === "duplicate";
    return isFault ? undefined : { label: "Skipped", color: "gray" };
  }
  const look = statusOf({ status: added.status, hasCredential: false });
  if (added.status !== "connected") return look;
  return { ...look, label: `${look.label} · ${count(added.toolCount, "tool")}` };
}

export function ImportResult({ entries, onBack }: { entries: ImportEntry[]; onBack: () => void }) {
  const installed = entries.filter(({ added }) => added && added.status !== "unsupported");
  const waiting = installed.filter(({ added }) => added?.status === "awaiting_auth").length;
  return (
    <Stack gap="sm">
      <Notice
        tone={installed.length > 0 ? "success" : "info"}
        title={`Installed ${count(installed.length, "plugin")}`}
      >
        {waiting > 0
          ? `Connect your account to ${waiting} of them to get the tools.`
          : "Here is what became of each entry."}
      </Notice>
      <Rows label="Result">
        {entries.map((entry) => {
          const isWaiting = entry.added?.status === "awaiting_auth";
          const action = isWaiting ? "Connect" : "Open";
          const link = entry.added && (
            <Button
              component={Link}
              href={pluginPath(entry.added.id)}
              size="xs"
              variant={isWaiting ? "filled" : "default"}
              aria-label={`${action} ${entry.name}`}
            >
              {action}
            </Button>
          );
          return <EntryRow key={entry.index} entry={entry} look={lookOf(entry)} after={link} />;
        })}
      </Rows>
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onBack}>
          Import more
        </Button>
        <Button component={Link} href={LIBRARY_PATH} autoFocus>
          Done
        </Button>
      </Group>
    </Stack>
  );
}
