import { toolCaller } from "../load/mcp-callers.ts";
import { CALLERS, type Caller, times } from "../load/measure.ts";
import { atLeast } from "../report.ts";
import type { Part } from "../run.ts";
import { installEcho } from "./gateway-calls.ts";

const USERS = 1000;

export const manyUsers: Part = async (run) => {
  const { product } = run;
  await installEcho(run, 2026);
  const users: Caller[] = [];
  while (users.length < USERS) {
    const client = await product.connect(2026, await product.agentKey(`user-${users.length}`));
    const caller = toolCaller(client, "mcp_echo_read");
    await caller();
    users.push(caller);
  }
  product.completedCalls += USERS;

  function takingTurns(count: number): Caller[] {
    let turn = 0;
    return times(CALLERS, () => async () => users[turn++ % count]?.());
  }
  const work = "App users taking turns";
  const of = await run.compare({
    one: run.side(`${work}: 1`, takingTurns(1)),
    all: run.side(`${work}: 1,000`, takingTurns(USERS)),
  });
  const share = of("all").perSecond / of("one").perSecond;
  run.judge(`${work}: 1,000`, atLeast(70, "%", "of one user"), 100 * share);
};
