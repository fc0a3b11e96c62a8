import { ActionIcon, Box, Menu, Text } from "@mantine/core";
import { IconLogout, IconUserCircle } from "@tabler/icons-react";
import { Link } from "wouter";
import { trpc } from "../api/trpc.ts";
import { useMe } from "../auth/me.ts";
import { notifyError } from "../feedback/notify.ts";

export function AccountMenu({ onNavigate }: { onNavigate: () => void }) {
  const { user, workspace } = useMe();
  const signOut = trpc.auth.signOut.useMutation({
    // A full load, so that nothing of this member stays in memory.
    onSuccess: () => window.location.assign("/sign-in"),
    onError: notifyError,
  });

  return (
    <Menu width={240}>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label="Account" title="Account">
          <IconUserCircle size={20} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Box px="sm" py={6}>
          <Text fw={500}>{user.name}</Text>
          <Text size="xs" c="dimmed">
            {user.email}
          </Text>
          <Text size="xs" c="dimmed">
            {user.role === "admin" ? "Admin" : "Member"} of {workspace.name}
          </Text>
        </Box>
        <Menu.Divider />
        <Menu.Item
          component={Link}
          href="/settings/account"
          leftSection={<IconUserCircle size={16} />}
          onClick={onNavigate}
        >
          Your account
        </Menu.Item>
        <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => signOut.mutate()}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
