import { ActionIcon, Badge, Menu } from "@mantine/core";
import { IconDots } from "@tabler/icons-react";
import type { Member } from "@toolbay/contract";
import { useState } from "react";
import { trpc } from "../api/trpc.ts";
import { useMe } from "../auth/me.ts";
import { notifyDone, notifyError } from "../feedback/notify.ts";
import { Dialog } from "../layout/dialog.tsx";
import { ItemRow } from "../layout/item-row.tsx";
import { LinkNotice } from "./link-notice.tsx";
import { RemoveMemberDialog } from "./remove-member-dialog.tsx";
import { RoleDialog } from "./role-dialog.tsx";
import { roles } from "./roles.ts";
import { useRefreshMembers } from "./use-refresh-members.ts";

export function MemberRow({ member, isOnlyAdmin }: { member: Member; isOnlyAdmin: boolean }) {
  const { id, name, email, role, hasPassword, usesSso } = member;
  const isMe = useMe().user.id === id;

  const [asking, setAsking] = useState<"role" | "remove">();
  const close = () => setAsking(undefined);

  const refresh = useRefreshMembers();
  const reset = trpc.members.resetPassword.useMutation({ onError: notifyError });
  const signOut = trpc.members.signOut.useMutation({
    onSuccess: () => refresh().then(() => notifyDone(`${name} is signed out everywhere.`)),
    onError: notifyError,
  });

  const methods = [hasPassword && "Password", usesSso && "Single sign-on"].filter(Boolean);
  const badges = (
    <>
      <Badge color={role === "admin" ? "brand" : "gray"}>{roles[role].label}</Badge>
      {isMe && <Badge color="gray">You</Badge>}
    </>
  );

  return (
    <ItemRow name={name} badges={badges} details={[email, ...methods].join(" · ")}>
      <Menu width={240}>
        <Menu.Target>
          <ActionIcon variant="subtle" color="gray" aria-label={`Actions for ${email}`}>
            <IconDots size={18} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {isOnlyAdmin && <Menu.Label>The only admin has to stay.</Menu.Label>}
          <Menu.Item disabled={isOnlyAdmin} onClick={() => setAsking("role")}>
            {role === "admin" ? "Make member" : "Make admin"}
          </Menu.Item>
          <Menu.Item onClick={() => reset.mutate({ id })}>Create reset link</Menu.Item>
          <Menu.Item onClick={() => signOut.mutate({ id })}>Sign out everywhere</Menu.Item>
          <Menu.Divider />
          <Menu.Item color="red" disabled={isOnlyAdmin} onClick={() => setAsking("remove")}>
            Remove
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>

      {reset.data && (
        <Dialog title="Password reset" size={520} closeOnClickOutside={false} onClose={reset.reset}>
          <LinkNotice link={reset.data} email={email} onDone={reset.reset} />
        </Dialog>
      )}
      {asking === "role" && <RoleDialog member={member} onClose={close} />}
      {asking === "remove" && <RemoveMemberDialog member={member} onClose={close} />}
    </ItemRow>
  );
}
