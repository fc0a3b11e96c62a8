import {
  Button,
  Group,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { type CreateKeyInput, createKeyInput, type KeyKind } from "@toolbay/contract";
import { z } from "zod";
import { trpc } from "../api/trpc.ts";
import { useRight } from "../auth/me.ts";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { Notice } from "../feedback/notice.tsx";
import { ChoiceGroup } from "../forms/choice-group.tsx";
import { FormButtons } from "../forms/form-buttons.tsx";
import { useSchemaForm } from "../forms/use-schema-form.ts";
import { Dialog } from "../layout/dialog.tsx";
import { TextBlock } from "../text/text-block.tsx";
import { clientSnippet } from "./client-snippet.ts";
import { keyKinds } from "./key-kinds.ts";

const DAY_SECONDS = 86_400;

const lifetimes = [
  { value: "", label: "Never" },
  ...[7, 30, 90, 365].map((days) => ({ value: String(days), label: `In ${days} days` })),
];

/** A number field holds text while it is empty. */
const rateLimitField = z
  .union([z.number(), z.string()])
  .transform((typed) => (typed === "" ? undefined : Number(typed)))
  .refine(
    (limit) => createKeyInput.shape.rateLimit.safeParse(limit).success,
    "Use a limit from 1 to 1,000,000, or leave it empty",
  );

const schema = createKeyInput
  .pick({ name: true, kind: true })
  .extend({ days: z.string(), rateLimit: rateLimitField })
  .transform(
    ({ days, ...key }): CreateKeyInput => ({
      ...key,
      expiresInSeconds: days === "" ? undefined : Number(days) * DAY_SECONDS,
    }),
  );

export function CreateKeyDialog({ onClose }: { onClose: () => void }) {
  const utils = trpc.useUtils();
  const create = trpc.keys.create.useMutation({ onSuccess: () => utils.keys.list.invalidate() });
  const { field, submitTo } = useSchemaForm(schema, {
    name: "",
    kind: "agent",
    days: "",
    rateLimit: "",
  });
  const { agent, app, admin } = keyKinds;
  const choices = useRight("manage") ? { agent, app, admin } : undefined;

  return (
    <Dialog
      title={create.data ? "Your new key" : "Create a key"}
      size={560}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      {create.data ? (
        <NewKey secret={create.data.key} kind={create.variables.kind} onDone={onClose} />
      ) : (
        <form {...submitTo((input) => create.mutate(input))}>
          <Stack>
            <TextInput
              label="Name"
              placeholder="Where the key will be used"
              autoComplete="off"
              data-autofocus
              {...field("name")}
            />
            {choices ? (
              <ChoiceGroup label="Kind" choices={choices} {...field("kind")} />
            ) : (
              <Text c="dimmed">{agent.description}</Text>
            )}
            <SimpleGrid cols={{ base: 1, xs: 2 }}>
              <NativeSelect label="Expires" data={lifetimes} {...field("days")} />
              <NumberInput
                label="Requests a second"
                placeholder="The default limit"
                allowDecimal={false}
                allowNegative={false}
                hideControls
                {...field("rateLimit")}
              />
            </SimpleGrid>
            <ErrorNotice error={create.error} />
            <FormButtons submitLabel="Create key" isPending={create.isPending} onCancel={onClose} />
          </Stack>
        </form>
      )}
    </Dialog>
  );
}

function NewKey({ secret, kind, onDone }: { secret: string; kind: KeyKind; onDone: () => void }) {
  return (
    <Stack gap="sm">
      <Notice tone="warning">Copy the key now. It is shown only this once.</Notice>
      <TextBlock label="Key" text={secret} />
      <Text mt="xs">
        Put it in <code>TOOLBAY_KEY</code>, then call your tools from TypeScript:
      </Text>
      <TextBlock label="Example" text={clientSnippet(kind, window.location.origin)} />
      <Group justify="flex-end">
        <Button autoFocus onClick={onDone}>
          Done
        </Button>
      </Group>
    </Stack>
  );
}
