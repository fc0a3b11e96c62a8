import { connect, largeCaller } from "../load/mcp-callers.ts";
import { atMost } from "../report.ts";
import type { Part } from "../run.ts";
import { MIB } from "../samples/large-text.ts";
import { installEcho } from "./gateway-calls.ts";

const work = (mib: number) => `Result of ${mib} MiB`;

export const largeResult: Part = async (run) => {
  const proxy = await run.bench.baselines.loaded("proxy", "2025/echo", async (url) => [
    largeCaller(await connect(url, 2025), "read", MIB),
  ]);
  await installEcho(run, 2025);
  const client = await run.product.connect(2025, await run.product.agentKey());
  const side = (mib: number) =>
    run.side(work(mib), [largeCaller(client, "mcp_echo_read", mib * MIB)]);

  const of = await run.compare({ proxy: { work: work(1), ...proxy }, one: side(1), ten: side(10) });
  run.judge(`${work(1)}: p50`, atMost(1.5, "×", "proxy"), of("one").p50Ms / of("proxy").p50Ms);
  const linear = atMost(1.25, "×", "that of 1 MiB");
  run.judge(`${work(10)}: p50 for each MiB`, linear, of("ten").p50Ms / 10 / of("one").p50Ms);
};
