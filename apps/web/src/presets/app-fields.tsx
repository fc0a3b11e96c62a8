import { Paper, PasswordInput, Stack, Text, TextInput } from "@mantine/core";
import type { Preset } from "@toolbay/contract";
import type { SchemaForm } from "../forms/use-schema-form.ts";
import { Labelled } from "../layout/labelled.tsx";
import { ExternalLink } from "../text/external-link.tsx";
import { TextBlock } from "../text/text-block.tsx";
import type { PresetFormValues } from "./preset-form.ts";
import { usePresets } from "./use-presets.ts";

interface Props {
  preset: Preset;
  fields: SchemaForm<PresetFormValues>;
}

/** Guides an admin through registering an OAuth app at the provider. */
export function AppFields({ preset, fields: { form, field } }: Props) {
  const callbackUrl = usePresets().data?.callbackUrl ?? "";
  const { helperText, docsUrl, scopes } = preset.oauth ?? {};
  const needed = scopes?.[form.values.writeScope] ?? [];

  return (
    <Paper component="section" aria-label="OAuth app" withBorder p="md">
      <Stack gap="sm">
        <div>
          <Text fw={600}>Your {preset.label} app</Text>
          <Text c="dimmed">
            {helperText ?? `Register an OAuth app at ${preset.label} with this callback URL.`}{" "}
            {docsUrl && <ExternalLink uri={docsUrl} label="Instructions" />}
          </Text>
        </div>
        <Copyable label="Callback URL" text={callbackUrl} />
        {needed.length > 0 && <Copyable label="Scopes" text={needed.join(" ")} />}
        <TextInput label="Client ID" autoComplete="off" spellCheck={false} {...field("clientId")} />
        <PasswordInput
          label="Client secret"
          autoComplete="new-password"
          {...field("clientSecret")}
        />
      </Stack>
    </Paper>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  return (
    <Labelled label={label}>
      <TextBlock label={label} text={text} />
    </Labelled>
  );
}
