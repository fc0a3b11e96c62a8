import { Badge } from "@mantine/core";
import type { Invitation } from "@toolbay/contract";
import { trpc } from "../api/trpc.ts";
import { ConfirmButton } from "../feedback/confirm-button.tsx";
import { ItemRow } from "../layout/item-row.tsx";
import { Time } from "../text/time.tsx";
import { roles } from "./roles.ts";

export function InvitationRow({
  invitation: { id, email, role, expiresAt },
}: {
  invitation: Invitation;
}) {
  const utils = trpc.useUtils();
  const revoke = trpc.members.revokeInvitation.useMutation({
    onSettled: () => utils.members.invalidate(),
  });
  const details = (
    <>
      {roles[role].label} · Expires <Time value={expiresAt} />
    </>
  );

  return (
    <ItemRow name={email} badges={<Badge color="yellow">Invited</Badge>} details={details}>
      <ConfirmButton
        verb="Revoke"
        subject={`the invitation of ${email}`}
        confirmLabel="Revoke invitation"
        mutation={revoke}
        onConfirm={() => revoke.mutate({ id })}
      >
        Its link stops working. You can invite them again with a new one.
      </ConfirmButton>
    </ItemRow>
  );
}
