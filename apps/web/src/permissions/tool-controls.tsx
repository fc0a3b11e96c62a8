import type { ToolDetail } from "@toolbay/contract";
import { useRight } from "../auth/me.ts";
import { riskLabels } from "../tools/risk-labels.ts";
import { permissionLabels } from "./permission-labels.ts";
import classes from "./permissions.module.css";
import { SettingSelect } from "./setting-select.tsx";
import { useToolSettings } from "./use-tool-settings.ts";

/** One tool's grant and, for an admin, its ceiling and risk. */
export function ToolControls({ tool }: { tool: ToolDetail }) {
  const canManage = useRight("manage");
  const { mutate, isPending, variables } = useToolSettings();
  const names = [tool.name];
  const saved = { grant: tool.grant, ceiling: tool.ceiling, risk: tool.riskOverride };
  const shown = isPending ? { ...saved, ...variables } : saved;
  const labelled = (label: string) => ({
    label,
    size: "xs",
    "aria-label": `${label} for ${tool.upstreamName}`,
  });

  return (
    <div className={classes.controls}>
      <SettingSelect
        {...labelled("Your choice")}
        labels={permissionLabels}
        unset="Default"
        disabled={!tool.listed}
        value={shown.grant}
        onChange={(grant) => mutate({ names, grant })}
      />
      {canManage && (
        <>
          <SettingSelect
            {...labelled("Ceiling")}
            labels={permissionLabels}
            unset="Default"
            value={shown.ceiling}
            onChange={(ceiling) => mutate({ names, ceiling })}
          />
          <SettingSelect
            {...labelled("Risk")}
            labels={riskLabels}
            unset="As hinted"
            value={shown.risk}
            onChange={(risk) => mutate({ names, risk })}
          />
        </>
      )}
    </div>
  );
}
