import { Box, Group, Paper, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { PageHeader } from "../layout/page-header.tsx";
import { Brand } from "../shell/brand.tsx";
import { ColorSchemeSwitch } from "../shell/color-scheme-switch.tsx";

interface Props {
  title: string;
  description: string;
  children?: ReactNode;
}

/** The frame of the pages that come before sign-in. */
export function AuthCard({ title, description, children }: Props) {
  return (
    <Box component="main" mih="100dvh" bg="var(--surface)" px="md" py="12vh">
      <title>{`${title} · Toolbay`}</title>
      <Stack maw={400} mx="auto">
        <Group justify="space-between">
          <Brand />
          <ColorSchemeSwitch />
        </Group>
        <Paper withBorder p="xl" radius="lg" style={{ overflowWrap: "anywhere" }}>
          <Stack gap="lg">
            <PageHeader title={title} description={description} />
            {children}
          </Stack>
        </Paper>
      </Stack>
    </Box>
  );
}
