import assert from "node:assert/strict";
import { medianMs, percentile, timeMs } from "../load/measure.ts";
import { send } from "../load/send.ts";
import { Product } from "../processes/product.ts";
import { atLeast, atMost } from "../report.ts";
import { type Part, Run } from "../run.ts";
import { gatewaySide } from "./gateway-calls.ts";

const SEEDED = 1_000_000;
const FAILED_EVERY = 200;

/** Copies of a real call over the past six days, under 50 tools' names. Their ids are version 7. */
const SEED = `
  insert into toolbay.calls (
    id, workspace_id, user_id, user_kind, key_id, key_name, plugin_id, plugin_name, pin_id, name,
    risk, decision, definition_hash, status, arguments, outcome, created_at, duration_ms)
  select
    (lpad(to_hex(ms), 12, '0') || '70008000' || lpad(to_hex(n), 12, '0'))::uuid,
    workspace_id, user_id, user_kind, key_id, key_name, plugin_id, plugin_name, pin_id,
    'mcp_echo_tool_' || n % 50, risk, decision, definition_hash,
    case when n % ${FAILED_EVERY} = 0 then 'failed' else 'completed' end,
    arguments, outcome, to_timestamp(ms / 1000.0), n % 300
  from
    (select * from toolbay.calls order by id limit 1) as model,
    generate_series(1, ${SEEDED}) as n,
    lateral (select (extract(epoch from created_at) * 1000)::bigint - (${SEEDED} - n + 1) * 500 as ms) as time`;

const FILTERS = [
  {},
  { status: "failed" },
  { name: "mcp_echo_tool_7" },
  { status: "failed", name: "mcp_echo_tool_0", risk: "read" },
  // No call matches, so the page looks at as many rows as it may.
  { name: "mcp_echo_tool_7", risk: "write" },
] as const;

/** Calls a second, as a share of those of a second Toolbay that starts with no data. */
async function shareOfEmpty(run: Run, work: string): Promise<number> {
  const fresh = await Product.create(run.database, run.bench.upstreamUrl);
  try {
    await fresh.start();
    const empty = await gatewaySide(new Run(run.bench, run.database, fresh), work);
    const of = await run.compare({
      empty: { ...empty, baseline: "Toolbay, empty", stores: false },
      full: await gatewaySide(run, work),
    });
    return of("full").perSecond / of("empty").perSecond;
  } finally {
    await fresh.close();
  }
}

export const history: Part = async (run) => {
  const { product } = run;
  const work = "1,000,000 stored calls";
  // The seed copies a real call.
  const firstCalls = await (await gatewaySide(run, work)).load(10);
  product.completedCalls += firstCalls.length;
  await product.whileStopped(async () => {
    await product.sql(SEED);
    // Or the load below would share the disk with the flushing of the seed.
    await product.sql("checkpoint");
  });
  product.completedCalls += SEEDED - SEEDED / FAILED_EVERY;

  const durations: number[] = [];
  // From the day before, so that each page is of the seeded calls.
  const to = new Date(Date.now() - 86_400_000).toISOString();
  for (const filter of FILTERS) {
    const page = async () => {
      const { nextCursor } = await product.client.trpc.activity.calls.query({ ...filter, to });
      assert(nextCursor, "The page is the last one");
    };
    durations.push(await medianMs(9, page));
  }
  run.judge(`${work}: the slowest activity filter`, atMost(50, " ms"), Math.max(...durations));

  run.judge(work, atLeast(80, "%", "of the empty rate"), 100 * (await shareOfEmpty(run, work)));
};

export const start: Part = async (run) => {
  const { product } = run;
  const durations: number[] = [];
  while (durations.length < 3) {
    await product.stop();
    const startToReady = async () => {
      await product.start();
      await send(new URL("/healthz", product.process.url), {});
    };
    durations.push(await timeMs(startToReady));
  }
  run.judge("Start to ready, existing data", atMost(1.5, " s"), percentile(durations, 0.5) / 1000);
};
