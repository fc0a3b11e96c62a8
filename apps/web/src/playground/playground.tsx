import { Button, Stack } from "@mantine/core";
import { useToggle } from "@mantine/hooks";
import { IconCode, IconPlayerPlay } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { errorCode } from "@toolbay/client";
import type { CallStatus, JsonObject, ToolDetail } from "@toolbay/contract";
import { useState } from "react";
import { trpc } from "../api/trpc.ts";
import { LiveCall } from "../calls/live-call.tsx";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { Notice } from "../feedback/notice.tsx";
import { useLibraryUrl } from "../plugins/use-library-url.ts";
import { useRefreshPlugins } from "../plugins/use-refresh-plugins.ts";
import { CallCode } from "./call-code.tsx";
import { ResumedCall } from "./resumed-call.tsx";
import { SchemaEditor } from "./schema-editor.tsx";
import { useSchemaEditor } from "./use-schema-editor.ts";

/** A call that ends this soon is shown at its end, with no flash of progress before it. */
const QUICK_MS = 400;
const HEALTH_MAY_BE_WHY: CallStatus[] = ["failed", "unknown", "auth_required", "denied"];

export function Playground({ tool }: { tool: ToolDetail }) {
  const { client } = trpc.useUtils();
  const refresh = useRefreshPlugins();
  const editor = useSchemaEditor(tool.inputSchema);
  const [showsCode, toggleCode] = useToggle();
  const [isRunning, setIsRunning] = useState(false);
  const url = useLibraryUrl();
  const [resumedId] = useState(url.get("call"));

  const run = useMutation({
    async mutationFn(values: JsonObject) {
      // In the background, a call has an id from its start, for its progress and for cancelling it.
      const input = { name: tool.name, arguments: values, background: true };
      const started = await client.tools.invoke.mutate(input);
      if (started.status !== "running") return started;
      const { callId } = started;
      return client.calls.wait.query({ callId, timeoutMs: QUICK_MS }).catch(() => started);
    },
  });

  function start(values: JsonObject) {
    // Given here, it is not called once the page has been left.
    run.mutate(values, { onSuccess: ({ callId }) => url.set({ call: callId }) });
  }

  function onStatus(status: CallStatus) {
    setIsRunning(status === "running");
    // Nothing ran, and back from the consent page it would still ask to connect.
    if (status === "auth_required") url.set({ call: null });
    if (HEALTH_MAY_BE_WHY.includes(status)) void refresh();
  }

  return (
    <Stack gap="sm">
      <SchemaEditor label="Arguments" editor={editor} onSubmit={start}>
        <Button
          type="submit"
          size="xs"
          leftSection={<IconPlayerPlay size={14} />}
          loading={run.isPending}
          disabled={isRunning}
        >
          Run tool
        </Button>
        <Button
          size="xs"
          variant="default"
          leftSection={<IconCode size={14} />}
          aria-expanded={showsCode}
          onClick={() => toggleCode()}
        >
          Copy as code
        </Button>
      </SchemaEditor>
      {showsCode && <CallCode name={tool.name} reading={editor.read()} />}
      {run.isIdle && resumedId && (
        <ResumedCall callId={resumedId} toolName={tool.name} onStatus={onStatus} />
      )}
      {run.error && <RunError error={run.error} />}
      {run.data && <LiveCall key={run.data.callId} initial={run.data} onStatus={onStatus} />}
    </Stack>
  );
}

function RunError({ error }: { error: Error }) {
  if (errorCode(error)) return <ErrorNotice error={error} />;
  return (
    <Notice tone="warning" title="Toolbay did not answer">
      The tool may already have run. Look in Activity before you run it again.
    </Notice>
  );
}
