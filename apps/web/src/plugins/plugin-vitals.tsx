import type { Plugin } from "@toolbay/contract";
import { lazy, type ReactNode, Suspense } from "react";
import { Time } from "../text/time.tsx";
import classes from "./plugin-vitals.module.css";

const TokenCost = lazy(() => import("./token-cost.tsx"));

export function PluginVitals({ plugin }: { plugin: Plugin }) {
  const { id, protocolVersion, checkedAt, lastError } = plugin;
  return (
    <dl className={classes.vitals}>
      <Vital label={lastError ? "Last check failed" : "Last checked"}>
        {checkedAt ? <Time value={checkedAt} /> : "Never"}
      </Vital>
      <Vital label="Protocol">{protocolVersion ? `MCP ${protocolVersion}` : "–"}</Vital>
      <Vital label="Tool definitions">
        <Suspense fallback="–">
          <TokenCost pluginId={id} />
        </Suspense>
      </Vital>
    </dl>
  );
}

function Vital({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
