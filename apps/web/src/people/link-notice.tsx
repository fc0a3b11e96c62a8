import { Button, Group, Stack, Text } from "@mantine/core";
import type { CreatedLink } from "@toolbay/contract";
import { TextBlock } from "../text/text-block.tsx";
import { Time } from "../text/time.tsx";

interface Props {
  link: CreatedLink;
  email: string;
  onDone: () => void;
}

export function LinkNotice({ link, email, onDone }: Props) {
  return (
    <Stack gap="sm">
      <Text>
        Send this link to <b>{email}</b> privately: whoever opens it gets the account. Toolbay sends
        no email.
      </Text>
      <TextBlock label="Link" text={link.url} />
      <Text size="xs" c="dimmed">
        It is shown only now, and works once until <Time value={link.expiresAt} />.
      </Text>
      <Group justify="flex-end">
        <Button autoFocus data-autofocus onClick={onDone}>
          Done
        </Button>
      </Group>
    </Stack>
  );
}
