import { Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";

/** A caption over something that is not a field. */
export function Labelled({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Stack gap={4} miw={0}>
      <Text fw={500}>{label}</Text>
      {children}
    </Stack>
  );
}
