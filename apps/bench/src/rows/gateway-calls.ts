import { connect, type McpClient, type Revision, toolCaller } from "../load/mcp-callers.ts";
import { CALLERS, times } from "../load/measure.ts";
import { atLeast, atMost } from "../report.ts";
import type { Part, Run, Side } from "../run.ts";

const BOTH_REVISIONS = [2025, 2026] as const;
const MEMORY_MB = { embedded: 550, postgres: 200 };

interface Load {
  tool: "read" | "write";
  /** Of the callers and of the upstream alike. */
  revision: Revision;
  callers: number;
}

const READ: Load = { tool: "read", revision: 2025, callers: CALLERS };

const describe = ({ tool, revision, callers }: Load) =>
  `Gateway, ${tool} tool, ${callers === 1 ? "one caller" : `${callers} callers`}, ${revision}`;

/** Installs the echo server, and allows its write tool without asking. */
export async function installEcho(run: Run, revision: Revision): Promise<void> {
  const { product } = run;
  await product.uninstallAll();
  const pluginId = await product.install("echo", run.upstream(`${revision}/echo`));
  await product.client.trpc.tools.setGrant.mutate({ pluginId, grant: "always" });
}

const callersOf = (load: Load, tool: string, open: () => Promise<McpClient>) =>
  Promise.all(times(load.callers, async () => toolCaller(await open(), tool)));

/** Toolbay's gateway under a load, by default the usual one. */
export async function gatewaySide(run: Run, work: string, load = READ): Promise<Side> {
  await installEcho(run, load.revision);
  const key = await run.product.agentKey();
  const open = () => run.product.connect(load.revision, key);
  return run.side(work, await callersOf(load, `mcp_echo_${load.tool}`, open));
}

/** The proxy speaks only 2025, and does the same for a write tool as for a read tool. */
async function besideProxy(run: Run, load: Load) {
  const work = describe(load);
  const proxy = await run.bench.baselines.loaded("proxy", "2025/echo", (url) =>
    callersOf(load, "read", () => connect(url, 2025)),
  );
  return run.compare({ proxy: { work, ...proxy }, toolbay: await gatewaySide(run, work, load) });
}

function throughput(tool: Load["tool"], least: number): Part {
  return async (run) => {
    for (const revision of BOTH_REVISIONS) {
      const load = { tool, revision, callers: CALLERS };
      const of = await besideProxy(run, load);
      const ratio = of("toolbay").perSecond / of("proxy").perSecond;
      run.judge(describe(load), atLeast(least, "×", "proxy"), ratio);
    }
  };
}

export const read = throughput("read", 3);
export const write = throughput("write", 2);

export const oneCaller: Part = async (run) => {
  const load = { ...READ, callers: 1 };
  const of = await besideProxy(run, load);
  const ratio = of("toolbay").p50Ms / of("proxy").p50Ms;
  run.judge(`${describe(load)}: p50`, atMost(1.25, "×", "proxy"), ratio);
};

/** The most that any load so far has taken. */
export const memory: Part = async (run) => {
  if (run.measurements.size === 0) await besideProxy(run, READ);
  const peak = Math.max(...[...run.measurements.values()].map((each) => each.peakResidentBytes));
  const text = `≤ ${MEMORY_MB.embedded} MB embedded, ≤ ${MEMORY_MB.postgres} MB on PostgreSQL`;
  run.judge("Memory under load", { ...atMost(MEMORY_MB[run.database], " MB"), text }, peak / 1e6);
};
