import type { Subject } from "../load/measure.ts";
import { send } from "../load/send.ts";
import { programFile } from "../processes/built-files.ts";
import { type RunningProcess, startProcess } from "../processes/start-process.ts";
import { atLeast } from "../report.ts";
import type { Part } from "../run.ts";

const work = "Core in-process, 32 callers";
const PATH = "2025/echo";

const selfLoading = ({ url, meter }: RunningProcess): Subject => ({
  meter,
  load: async (ms) => JSON.parse((await send(new URL(String(ms), url), {})).body.toString()),
});

export const core: Part = async (run) => {
  const { product } = run;
  const baseline = "stock client";
  const stock = await run.bench.baselines.process(baseline, PATH);
  await product.uninstallAll();
  await product.whileStopped(async () => {
    const file = programFile("core-in-process");
    const host = await startProcess(file, [
      run.upstream(PATH),
      JSON.stringify(product.environment),
    ]);
    try {
      const of = await run.compare({
        stock: { work, baseline, ...selfLoading(stock) },
        core: { work, stores: true, ...selfLoading(host) },
      });
      run.judge(work, atLeast(2, "×", baseline), of("core").perSecond / of("stock").perSecond);
    } finally {
      await host.stop();
    }
  });
};
