import { Badge, Box, Group, Text } from "@mantine/core";
import type { ListedPreset } from "@toolbay/contract";
import { Link } from "wouter";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { hrefWith } from "../layout/use-url-state.ts";
import { ConnectButton } from "../oauth/connect-button.tsx";
import { LIBRARY_PATH } from "../plugins/library-paths.ts";
import classes from "./gallery.module.css";
import { presetFormSchema, presetFormValues } from "./preset-form.ts";
import { PresetIcon } from "./preset-icon.tsx";
import { describeAuthOptions, hurdleOf } from "./preset-labels.ts";
import { useInstallPreset } from "./use-install-preset.ts";

export function PresetCard({ preset }: { preset: ListedPreset }) {
  const hurdle = hurdleOf(preset);
  const isBlank = preset.url === null;
  const href = isBlank ? `${LIBRARY_PATH}?drawer=add` : hrefWith({ preset: preset.type });

  return (
    <li className={classes.card} aria-label={preset.label}>
      <Group gap="sm" wrap="nowrap">
        <PresetIcon type={preset.type} size={40} />
        <Box miw={0}>
          <Text>
            <Link href={href} className={classes.open} aria-label={`Add ${preset.label}`}>
              {preset.label}
            </Link>
          </Text>
          <Text size="xs" c="dimmed">
            {isBlank ? "Any URL" : describeAuthOptions(preset)}
          </Text>
        </Box>
      </Group>
      <Text flex={1}>{preset.description}</Text>
      {hurdle && <Badge color={hurdle.color}>{hurdle.label}</Badge>}
      {preset.hasEnvironmentClient && preset.authType === "oauth" && <ConnectNow preset={preset} />}
    </li>
  );
}

/** With the deployment's own client nothing needs asking, so the defaults go straight to consent. */
function ConnectNow({ preset }: { preset: ListedPreset }) {
  const { install, connectTarget } = useInstallPreset();
  const defaults = () => presetFormSchema(preset).parse(presetFormValues(preset, []));
  return (
    <Box pos="relative">
      <ConnectButton label={`Connect ${preset.label}`} {...connectTarget(defaults)} />
      <ErrorNotice error={install.error} />
    </Box>
  );
}
