import assert from "node:assert/strict";
import { connect, listCaller } from "../load/mcp-callers.ts";
import { type Caller, medianMs, times } from "../load/measure.ts";
import { send } from "../load/send.ts";
import { trpcListCaller } from "../load/trpc-callers.ts";
import { atLeast, atMost } from "../report.ts";
import type { Part, Run } from "../run.ts";

const LISTERS = 4;
const LISTED = "2025/1000/listed";

/** A caller of each interface that expects this many tools. */
async function listers({ product }: Run, tools: number, key: string) {
  return {
    gateway: listCaller(await product.connect(2025, key), tools),
    tRPC: trpcListCaller(product.process.url, tools, key),
  };
}

const upstreamRequests = async (run: Run) =>
  Number((await send(new URL(run.upstream("requests")), {})).body);

export const list: Part = async (run) => {
  const work = (through: string) => `Listing 1,000 tools, ${through}`;
  const proxy = await run.bench.baselines.loaded("proxy", LISTED, (url) =>
    Promise.all(times(LISTERS, async () => listCaller(await connect(url, 2025), 1000))),
  );
  await run.product.uninstallAll();
  await run.product.install("listed", run.upstream(LISTED));
  const key = await run.product.agentKey();
  const clients = await Promise.all(times(LISTERS, () => listers(run, 1000, key)));

  const requestsBefore = await upstreamRequests(run);
  const side = (through: "gateway" | "tRPC") => {
    const callers = clients.map((client) => client[through]);
    return run.side(work(through), callers, { stores: false });
  };
  const of = await run.compare({
    proxy: { work: work("gateway"), ...proxy },
    gateway: side("gateway"),
    tRPC: side("tRPC"),
  });
  for (const through of ["gateway", "tRPC"] as const) {
    const ratio = of(through).perSecond / of("proxy").perSecond;
    run.judge(work(through), atLeast(3, "×", "proxy"), ratio);
  }
  const requests = (await upstreamRequests(run)) - requestsBefore;
  assert.equal(requests, of("proxy").calls, "Only the proxy's lists may ask the upstream");
};

async function warmMs(caller: Caller): Promise<number> {
  await caller();
  return medianMs(15, caller);
}

export const catalog: Part = async (run) => {
  const { product } = run;
  await product.uninstallAll();
  for (const name of times(100, (index) => `plugin${index}`)) {
    await product.install(name, run.upstream(`2026/100/${name}`));
  }
  const work = "100 plugins and 10,000 tools";
  const callers = await listers(run, 10_000, await product.agentKey());
  for (const [through, caller] of Object.entries(callers)) {
    run.judge(`${work}: a warm list, ${through}`, atMost(50, " ms"), await warmMs(caller));
  }

  async function heapAfterUsers(from: number, to: number): Promise<number> {
    for (let user = from; user < to; user++) {
      const client = await product.connect(2026, await product.agentKey(`lister-${user}`));
      await listCaller(client, 10_000)();
    }
    return product.process.meter.retainedBytes();
  }
  const withFew = await heapAfterUsers(0, 5);
  const withMany = await heapAfterUsers(5, 50);
  run.judge(`${work}: heap with 50 users`, atMost(1.1, "×", "with 5"), withMany / withFew);
};
