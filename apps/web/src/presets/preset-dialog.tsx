import { Button, Group, Stack, Text } from "@mantine/core";
import type { ListedPreset } from "@toolbay/contract";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { Notice } from "../feedback/notice.tsx";
import { FormButtons } from "../forms/form-buttons.tsx";
import { useSchemaForm } from "../forms/use-schema-form.ts";
import { Dialog } from "../layout/dialog.tsx";
import { DialogFooter } from "../layout/dialog-footer.tsx";
import { ConnectButton } from "../oauth/connect-button.tsx";
import { ExternalLink } from "../text/external-link.tsx";
import { AppFields } from "./app-fields.tsx";
import { PresetFields } from "./preset-fields.tsx";
import { presetFormSchema, presetFormValues } from "./preset-form.ts";
import { PresetIcon } from "./preset-icon.tsx";
import { useInstallPreset } from "./use-install-preset.ts";

interface Props {
  preset: ListedPreset;
  /** The names of the installed plugins. */
  takenNames: string[];
  onClose: () => void;
}

export function PresetDialog({ preset, takenNames, onClose }: Props) {
  const schema = presetFormSchema(preset);
  const { submitTo, ...fields } = useSchemaForm(schema, presetFormValues(preset, takenNames));
  const { install, connectTarget, needsApp } = useInstallPreset();
  const { form } = fields;

  const isOAuth = form.values.authType === "oauth";
  const isManual = preset.oauth?.clientMode === "manual" && !preset.hasEnvironmentClient;
  const showsApp = isOAuth && (isManual || needsApp);
  const isBlocked = showsApp && form.values.clientId.trim() === "";

  const title = (
    <Group component="span" gap="sm" wrap="nowrap">
      <PresetIcon type={preset.type} size={32} />
      Add {preset.label}
    </Group>
  );

  return (
    <Dialog title={title} size={520} onClose={onClose} closeOnClickOutside={!form.isDirty()}>
      <form {...submitTo((choices) => install.mutate({ choices }))}>
        <Stack>
          <Text c="dimmed">
            {preset.description}{" "}
            {preset.docsUrl && <ExternalLink uri={preset.docsUrl} label="Documentation" />}
          </Text>
          {preset.caveat && (
            <Notice tone={preset.oauth?.approvedBy ? "warning" : "info"}>{preset.caveat}</Notice>
          )}
          <PresetFields preset={preset} fields={fields} />
          {showsApp && <AppFields preset={preset} fields={fields} />}
        </Stack>
        <DialogFooter>
          <ErrorNotice error={install.error} />
          {isBlocked && <Text c="dimmed">To go on, enter your app's client ID above.</Text>}
          {isOAuth ? (
            <ConnectButton
              label={showsApp ? "Save app and connect" : `Connect ${preset.label}`}
              size="sm"
              disabled={isBlocked || install.isPending}
              validate={() => !form.validate().hasErrors}
              {...connectTarget(() => schema.parse(form.getValues()))}
            >
              <Button
                type="submit"
                variant="default"
                disabled={isBlocked}
                loading={install.isPending}
              >
                Install, connect later
              </Button>
            </ConnectButton>
          ) : (
            <FormButtons submitLabel="Install" isPending={install.isPending} onCancel={onClose} />
          )}
        </DialogFooter>
      </form>
    </Dialog>
  );
}
