import { SimpleGrid, Stack, Text } from "@mantine/core";
import type { ToolDetail } from "@toolbay/contract";
import { Labelled } from "../layout/labelled.tsx";
import { count } from "../text/count.ts";
import { JsonView } from "../text/json-view.tsx";
import { TextBlock } from "../text/text-block.tsx";
import { estimateTokens } from "./estimate-tokens.ts";

/** A tool's definition as models get it, beside what its server wrote. */
export function ModelView({ tool }: { tool: ToolDetail }) {
  const { name, description, originalDescription, changedTo, inputSchema, outputSchema } = tool;
  const isHidden = tool.decision.verdict === "deny";
  const original = originalDescription ?? description;

  return (
    <Stack gap="sm">
      <Text c="dimmed">
        {isHidden ? "Hidden from models for now. They would call it " : "Models call it "}
        <code>{name}</code>. Its definition takes an estimated{" "}
        {count(estimateTokens([tool]), "token")}.
      </Text>
      <SimpleGrid type="container" cols={{ base: 1, "480px": 2 }} spacing="sm">
        <Description label="What the model sees" text={description} />
        <Description label="What the server wrote" text={original} />
      </SimpleGrid>
      {changedTo && changedTo.description !== description && (
        <Description label="What it says now, not yet accepted" text={changedTo.description} />
      )}
      <Schema label="Input schema" value={inputSchema} />
      {outputSchema && <Schema label="Output schema" value={outputSchema} />}
    </Stack>
  );
}

function Description({ label, text }: { label: string; text: string }) {
  return (
    <Labelled label={label}>
      {text ? (
        <TextBlock exact label={label} text={text} />
      ) : (
        <Text c="dimmed">No description</Text>
      )}
    </Labelled>
  );
}

function Schema({ label, value }: { label: string; value: unknown }) {
  return (
    <Labelled label={label}>
      <JsonView label={label} value={value} />
    </Labelled>
  );
}
