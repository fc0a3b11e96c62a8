import { Badge, Text } from "@mantine/core";
import type { Key } from "@toolbay/contract";
import { trpc } from "../api/trpc.ts";
import { ConfirmButton } from "../feedback/confirm-button.tsx";
import { ItemRow } from "../layout/item-row.tsx";
import { count } from "../text/count.ts";
import { Time } from "../text/time.tsx";
import { keyKinds } from "./key-kinds.ts";

export function KeyRow({ item }: { item: Key }) {
  const { id, name, kind, hint, owner, createdAt, expiresAt, lastUsedAt } = item;
  const utils = trpc.useUtils();

  const revoke = trpc.keys.revoke.useMutation({ onSuccess: () => utils.keys.list.invalidate() });
  const hasExpired = expiresAt !== null && Date.parse(expiresAt) <= Date.now();

  const badges = (
    <>
      <Badge color="gray">{keyKinds[kind].label}</Badge>
      {item.toolsetId && <Badge color="gray">One toolset</Badge>}
      {hasExpired && <Badge color="yellow">Expired</Badge>}
      <Text size="xs" c="dimmed" ff="monospace">
        …{hint}
      </Text>
    </>
  );
  const details = (
    <>
      {owner} · Up to {count(item.rateLimit, "request")} a second · Created{" "}
      <Time value={createdAt} /> ·{" "}
      {lastUsedAt ? (
        <>
          Last used <Time value={lastUsedAt} />
        </>
      ) : (
        "Never used"
      )}
      {expiresAt && !hasExpired && (
        <>
          {" "}
          · Expires <Time value={expiresAt} />
        </>
      )}
    </>
  );

  return (
    <ItemRow name={name} badges={badges} details={details}>
      <ConfirmButton
        verb="Revoke"
        subject={name}
        confirmLabel="Revoke key"
        mutation={revoke}
        onConfirm={() => revoke.mutate({ id })}
      >
        Everything that uses this key loses its access at once. This cannot be undone.
      </ConfirmButton>
    </ItemRow>
  );
}
