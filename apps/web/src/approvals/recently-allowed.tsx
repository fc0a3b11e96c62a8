import { Anchor, Group, Text } from "@mantine/core";
import { Link } from "wouter";
import { trpc } from "../api/trpc.ts";
import { callPath } from "../calls/call-path.ts";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { Rows } from "../layout/rows.tsx";
import { Section } from "../layout/section.tsx";
import { Time } from "../text/time.tsx";

/** The way back to a result. Calls that have a card above are left out. */
export function RecentlyAllowed({ except }: { except: string[] }) {
  const { data, error, refetch } = trpc.calls.list.useQuery({ decision: "approved", limit: 10 });
  const calls = data?.calls.filter(({ callId }) => !except.includes(callId)) ?? [];
  if (calls.length === 0) return <ErrorNotice error={error} onRetry={() => refetch()} />;

  return (
    <Section title="Recently allowed">
      <Rows label="Recently allowed">
        {calls.map(({ callId, name, pluginName, createdAt }) => (
          <Group component="li" key={callId} justify="space-between" gap="0 1rem" px="md" py={10}>
            <Anchor component={Link} href={callPath(callId)} size="sm" fw={500} maw="100%">
              {name}
            </Anchor>
            <Text size="xs" c="dimmed">
              {pluginName} · <Time value={createdAt} />
            </Text>
          </Group>
        ))}
      </Rows>
    </Section>
  );
}
