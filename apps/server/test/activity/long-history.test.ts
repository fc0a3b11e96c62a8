import { runSqlOnStorage } from "@toolbay/fixtures";
import { databases } from "@toolbay/fixtures/vitest";
import { expect, it, onTestFinished } from "vitest";
import { installUpstream } from "../calls/install-upstream.ts";
import { startToolbay } from "../harness/index.ts";

const COPIES = 25_000;
const MARKED_EVERY = 1000;

/** Earlier copies of the one stored call, a millisecond apart. */
const COPY = `
  insert into toolbay.calls (id, workspace_id, user_id, user_kind, plugin_id, plugin_name, pin_id,
    name, risk, decision, status, arguments, created_at)
  select
    (lpad(to_hex((extract(epoch from created_at) * 1000)::bigint - 1000 - n), 12, '0')
      || '70008000000000000000')::uuid,
    workspace_id, user_id, user_kind, plugin_id, plugin_name, pin_id, name, risk,
    case when n % ${MARKED_EVERY} = 0 then 'approved' else decision end,
    status, arguments, created_at
  from toolbay.calls, generate_series(1, ${COPIES}) as n`;

it.for(databases())("a long history on $name is read in steps, and whole", async (database) => {
  const toolbay = await startToolbay({ database });
  onTestFinished(() => toolbay.close());
  const { admin, env } = toolbay;
  const { tool } = await installUpstream(admin);
  await admin.tools.invoke.mutate({ name: tool("echo") });
  await toolbay.restart({}, async () => {
    await runSqlOnStorage({ dataDir: env.DATA_DIR, databaseUrl: env.DATABASE_URL }, COPY);
  });

  const first = await admin.calls.list.query({ decision: "approved", limit: 15 });
  const rest = await admin.calls.list.query({ decision: "approved", cursor: first.nextCursor });
  const ids = [...first.calls, ...rest.calls].map(({ callId }) => callId);
  expect([first.calls.length, rest.nextCursor]).toEqual([15, null]);
  expect(ids).toEqual([...new Set(ids)].sort().reverse());
  expect(ids).toHaveLength(COPIES / MARKED_EVERY);

  const unmatched = await admin.activity.calls.query({ name: tool("echo"), risk: "write" });
  expect(unmatched).toEqual({ calls: [], nextCursor: expect.any(String) });

  const order = [];
  setImmediate(() => order.push("other work"));
  await toolbay.core.activity.upkeep.rollUp(Date.now() + 86_400_000);
  expect([...order, "summed"]).toEqual(["other work", "summed"]);
  expect((await admin.activity.usage.query({ period: "24h" })).total.calls).toBe(COPIES + 1);
});
