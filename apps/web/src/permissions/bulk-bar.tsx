import { Button, Group, Paper, Text } from "@mantine/core";
import type { ToolDetail } from "@toolbay/contract";
import { useRight } from "../auth/me.ts";
import { notifyDone } from "../feedback/notify.ts";
import { count } from "../text/count.ts";
import { riskLabels } from "../tools/risk-labels.ts";
import { permissionLabels } from "./permission-labels.ts";
import classes from "./permissions.module.css";
import { SettingSelect } from "./setting-select.tsx";
import { type ToolSetting, useToolSettings } from "./use-tool-settings.ts";

interface Props {
  tools: ToolDetail[];
  onClear: () => void;
}

export function BulkBar({ tools, onClear }: Props) {
  const canManage = useRight("manage");
  const { mutateAsync, isPending } = useToolSettings();
  const own = tools.filter(({ listed }) => listed);

  function apply(to: ToolDetail[], setting: ToolSetting) {
    const done = () => {
      notifyDone(`Changed ${count(to.length, "tool")}.`);
      onClear();
    };
    // The mutation shows its own error.
    mutateAsync({ names: to.map(({ name }) => name), ...setting }).then(done, () => {});
  }

  const prompting = (prompt: string) => ({
    prompt,
    size: "xs",
    "aria-label": `${prompt} for the selected tools`,
    disabled: isPending,
  });

  return (
    <Paper className={classes.bulk} withBorder shadow="md" px="sm" py="xs">
      <Group justify="space-between" gap="xs">
        <Group gap="xs">
          <Text fw={500} role="status">
            {count(tools.length, "tool")} selected
          </Text>
          <Button size="compact-xs" variant="subtle" onClick={onClear}>
            Clear
          </Button>
        </Group>
        <div className={classes.controls}>
          {own.length > 0 && (
            <SettingSelect
              {...prompting("Your choice")}
              labels={permissionLabels}
              unset="Default"
              onChange={(grant) => apply(own, { grant })}
            />
          )}
          {canManage && (
            <>
              <SettingSelect
                {...prompting("Ceiling")}
                labels={permissionLabels}
                unset="Default"
                onChange={(ceiling) => apply(tools, { ceiling })}
              />
              <SettingSelect
                {...prompting("Risk")}
                labels={riskLabels}
                unset="As hinted"
                onChange={(risk) => apply(tools, { risk })}
              />
            </>
          )}
        </div>
      </Group>
    </Paper>
  );
}
