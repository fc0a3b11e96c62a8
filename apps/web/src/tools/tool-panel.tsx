import { Stack, Tabs } from "@mantine/core";
import type { ToolDetail } from "@toolbay/contract";
import { Notice } from "../feedback/notice.tsx";
import { scrollIntoView } from "../layout/scroll-into-view.ts";
import { explanations } from "../permissions/permission-labels.ts";
import { ToolControls } from "../permissions/tool-controls.tsx";
import { ToolStanding } from "../permissions/tool-standing.tsx";
import { Playground } from "../playground/playground.tsx";
import { useLibraryUrl } from "../plugins/use-library-url.ts";
import { ModelView } from "./model-view.tsx";
import { ToolFindings } from "./tool-findings.tsx";

export default function ToolPanel({ tool }: { tool: ToolDetail }) {
  const { verdict, reason } = tool.decision;
  const url = useLibraryUrl();
  const tab = ["definition", "permissions"].find((name) => name === url.get("tab")) ?? "run";
  return (
    <Stack gap="sm" ref={scrollIntoView}>
      <ToolFindings findings={tool.findings} notes={tool.notes} />
      <Tabs
        value={tab}
        onChange={(next) => url.set({ tab: next === "run" ? null : next })}
        keepMountedMode="display-none"
      >
        <Tabs.List mb="sm">
          <Tabs.Tab value="run">Run</Tabs.Tab>
          <Tabs.Tab value="definition">Definition</Tabs.Tab>
          <Tabs.Tab value="permissions">Permissions</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="run">
          {verdict === "deny" ? (
            <Notice tone="info" title="This tool cannot run">
              {explanations[reason]}
            </Notice>
          ) : (
            <Playground tool={tool} />
          )}
        </Tabs.Panel>
        <Tabs.Panel value="definition">
          <ModelView tool={tool} />
        </Tabs.Panel>
        <Tabs.Panel value="permissions">
          <Stack gap="xs">
            <ToolControls tool={tool} />
            <ToolStanding tool={tool} />
          </Stack>
        </Tabs.Panel>
      </Tabs>
    </Stack>
  );
}
