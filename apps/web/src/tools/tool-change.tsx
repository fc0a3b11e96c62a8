import { Stack, Text } from "@mantine/core";
import { type Risk, stringifyJson, type ToolReview, type ToolText } from "@toolbay/contract";
import { Difference } from "../text/difference.tsx";
import { riskLabels } from "./risk-labels.ts";
import { ToolFindings } from "./tool-findings.tsx";

const PARTS: { key: keyof ToolText; label: string; isCode?: boolean }[] = [
  { key: "title", label: "Title" },
  { key: "description", label: "Description" },
  { key: "inputSchema", label: "Input schema", isCode: true },
  { key: "outputSchema", label: "Output schema", isCode: true },
  { key: "annotations", label: "Annotations", isCode: true },
];

function asText(value: ToolText[keyof ToolText]): string {
  return typeof value === "object" ? stringifyJson(value, 2) : (value ?? "");
}

const hintLabel = (hint: Risk | null) => (hint ? riskLabels[hint] : "Unmarked");

/** How a definition differs from the pinned one, or all of it if there is none to compare with. */
export function ToolChange({ review }: { review: ToolReview }) {
  const { before, after, hint, findings } = review;
  const parts = PARTS.map(({ key, ...look }) => ({
    ...look,
    before: asText((before ?? after)[key]),
    after: asText(after[key]),
  })).filter((part) => (before ? part.before !== part.after : part.after !== ""));

  return (
    <Stack gap="xs">
      {hint && (
        <Difference
          label="Risk that the server claims"
          before={hintLabel(hint.before)}
          after={hintLabel(hint.after)}
        />
      )}
      {parts.map((part) => (
        <Difference key={part.label} {...part} />
      ))}
      {before && parts.length === 0 && (
        <Text c="dimmed">Only text that Toolbay removes or cuts has changed.</Text>
      )}
      <ToolFindings findings={findings} notes={[]} />
    </Stack>
  );
}
