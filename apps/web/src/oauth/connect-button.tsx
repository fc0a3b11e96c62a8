import { Button, type ButtonProps, Group, Loader, Stack, Text } from "@mantine/core";
import { IconExternalLink } from "@tabler/icons-react";
import { errorCode } from "@toolbay/client";
import type { ConnectState, ConnectTarget } from "@toolbay/client/react";
import type { ReactNode } from "react";
import { describeError } from "../api/describe-error.ts";
import { useConnect } from "./use-connect.ts";

interface Props extends ConnectTarget, Pick<ButtonProps, "size" | "variant" | "disabled"> {
  label: string;
  /** Runs on the click, before a window opens. False stops there. */
  validate?: () => boolean;
  /** Other buttons in the same row. */
  children?: ReactNode;
}

/** Opens the provider's consent page, and says beneath itself how the sign-in stands. */
export function ConnectButton(props: Props) {
  const { label, validate, pluginId, onConnected, children, size = "xs", ...look } = props;
  const { state, start, cancel } = useConnect();
  const isWaiting = state.step === "waiting";

  function connect() {
    if (validate?.() !== false) void start({ pluginId, onConnected });
  }

  return (
    <Stack gap="xs">
      <Group gap="xs">
        <Button
          {...look}
          size={size}
          leftSection={<IconExternalLink size={14} />}
          loading={state.step === "starting" || state.step === "completing"}
          onClick={connect}
        >
          {isWaiting ? "Open again" : label}
        </Button>
        {isWaiting ? (
          <Button size={size} variant="default" onClick={cancel}>
            Stop waiting
          </Button>
        ) : (
          children
        )}
      </Group>
      <Progress state={state} />
    </Stack>
  );
}

function Progress({ state }: { state: ConnectState }) {
  switch (state.step) {
    case "idle":
    case "starting":
      return null;
    case "waiting":
      return (
        <Group gap="xs" wrap="nowrap" role="status">
          <Loader size={14} flex="none" />
          <Text>Waiting for you in the sign-in window. If you closed it, open it again.</Text>
        </Group>
      );
    case "completing":
      return <Text role="status">Finishing, and looking for tools…</Text>;
    case "cancelled":
      return <Text role="status">The sign-in was not finished, so nothing changed.</Text>;
    case "expired":
      return <Text role="status">The sign-in was not finished within 10 minutes. Try again.</Text>;
    case "failed":
      return (
        <Text role="alert" c="var(--mantine-color-error)">
          {errorCode(state.error) === "oauth_denied"
            ? "Access was denied, so nothing changed. You can try again."
            : describeError(state.error)}
        </Text>
      );
  }
}
