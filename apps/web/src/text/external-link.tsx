import { Anchor, Text } from "@mantine/core";
import { z } from "zod";
import { VisibleText } from "./visible-text.tsx";

const webUrl = z.url({ protocol: /^https?$/ });

/**
 * The one way to link to another site. Only an http or https address can be followed.
 * Without a label, the address is shown in full.
 */
export function ExternalLink({ uri, label }: { uri: string; label?: string }) {
  if (!webUrl.safeParse(uri).success) {
    return (
      <Text span ff="monospace" fz={13}>
        <VisibleText>{uri}</VisibleText>
      </Text>
    );
  }
  const { href } = new URL(uri);
  return (
    <Anchor href={href} target="_blank" rel="noopener noreferrer" size="sm" underline="always">
      {label ?? href}
    </Anchor>
  );
}
