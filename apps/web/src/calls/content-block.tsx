import { Anchor, Group, Image, Paper, Stack, Text } from "@mantine/core";
import { isJsonObject, type JsonObject } from "@toolbay/contract";
import { ExternalLink } from "../text/external-link.tsx";
import { JsonView } from "../text/json-view.tsx";
import { TextBlock } from "../text/text-block.tsx";

// SVG is left out: opened in a tab of its own, it can run scripts.
const IMAGE_TYPE = /^image\/(png|jpeg|gif|webp|avif)$/;
const AUDIO_TYPE = /^audio\/[\w.+-]+$/;

const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);

/** One block of a tool's result. What it links to is never fetched. */
export function ContentBlock({ block }: { block: unknown }) {
  const fields = isJsonObject(block) ? block : {};
  const { type, text, data, mimeType, resource } = fields;
  if (type === "text" && typeof text === "string") return <TextBlock label="Result" text={text} />;
  if ((type === "image" || type === "audio") && typeof data === "string") {
    return <Media base64={data} mimeType={textOf(mimeType) ?? ""} />;
  }
  const linked = type === "resource_link" ? fields : type === "resource" && resource;
  if (isJsonObject(linked) && typeof linked.uri === "string") {
    return <Resource uri={linked.uri} resource={linked} />;
  }
  return <JsonView label="Result" value={block} />;
}

function Media({ base64, mimeType }: { base64: string; mimeType: string }) {
  const src = `data:${mimeType};base64,${base64}`;
  if (IMAGE_TYPE.test(mimeType)) {
    return (
      <Group>
        <Image src={src} alt="Returned by the tool" w="auto" maw="100%" mah={384} fit="contain" />
      </Group>
    );
  }
  if (AUDIO_TYPE.test(mimeType)) {
    // biome-ignore lint/a11y/useMediaCaption: a tool's audio comes with none
    return <audio controls src={src} aria-label="Returned by the tool" style={{ width: "100%" }} />;
  }
  // Under a type that no browser opens, and a name that the server did not choose.
  return (
    <Anchor size="sm" download="result" href={`data:application/octet-stream;base64,${base64}`}>
      Download {mimeType || "the data"}
    </Anchor>
  );
}

function Resource({ uri, resource }: { uri: string; resource: JsonObject }) {
  const { text, blob, mimeType } = resource;
  const title = textOf(resource.title) ?? textOf(resource.name);
  const about = [resource.description, mimeType].map(textOf).filter(Boolean).join(" · ");
  return (
    <Paper withBorder p="sm" style={{ overflowWrap: "anywhere" }}>
      <Stack gap="xs">
        <div>
          {title && <Text fw={500}>{title}</Text>}
          <ExternalLink uri={uri} />
          {about && (
            <Text size="xs" c="dimmed">
              {about}
            </Text>
          )}
        </div>
        {typeof text === "string" && <TextBlock label="Resource" text={text} />}
        {typeof blob === "string" && <Media base64={blob} mimeType={textOf(mimeType) ?? ""} />}
      </Stack>
    </Paper>
  );
}
