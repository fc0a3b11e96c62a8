import { CALLERS, times } from "../load/measure.ts";
import { invokeCaller } from "../load/trpc-callers.ts";
import type { Baseline } from "../processes/baselines.ts";
import { atLeast } from "../report.ts";
import type { Part } from "../run.ts";
import { installEcho } from "./gateway-calls.ts";

const WORK = "`tools.invoke`, read tool, 32 callers";
const RATIOS = [
  ["pooled", 2],
  ["per-call", 5],
] as const;

export const invoke: Part = async (run) => {
  const { product } = run;
  await installEcho(run, 2025);
  const callers = times(CALLERS, () =>
    invokeCaller(product.process.url, "mcp_echo_read", product.adminKey),
  );
  const stock = async (baseline: Baseline) => ({
    work: WORK,
    ...(await run.bench.baselines.loaded(baseline, "2025/echo", (url) =>
      times(CALLERS, () => invokeCaller(url.origin, "read")),
    )),
  });
  const of = await run.compare({
    pooled: await stock("pooled"),
    "per-call": await stock("per-call"),
    toolbay: run.side(WORK, callers),
  });
  for (const [name, ratio] of RATIOS) {
    run.judge(WORK, atLeast(ratio, "×", name), of("toolbay").perSecond / of(name).perSecond);
  }
};
