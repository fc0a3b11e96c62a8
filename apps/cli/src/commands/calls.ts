import { type CallDetail, type Outcome, stringifyJson, ToolbayError } from "@toolbay/contract";
import { type Api, type ClientOptions, openClient } from "../open-client.ts";
import { readJsonObject } from "../read-input.ts";
import { canAsk, confirm } from "../terminal/ask.ts";
import { note } from "../terminal/print.ts";
import { oneLine } from "../terminal/printable.ts";
import { show, showTable } from "../terminal/show.ts";
import { withProgress } from "../terminal/with-progress.ts";
import { mayHaveArrived } from "../to-failure.ts";
import { showOutcome } from "./show-outcome.ts";

interface CallOptions extends ClientOptions {
  args?: string;
  idempotencyKey?: string;
  background?: boolean;
  yes?: boolean;
  wait?: boolean;
}

/** For a request that can run a tool: a script must not take a lost answer for "nothing ran". */
async function running(request: Promise<Outcome>): Promise<Outcome> {
  return withProgress("Running the tool", request).catch((cause) => {
    if (!mayHaveArrived(cause)) throw cause;
    const message =
      "Toolbay's answer was lost, and the tool may have run. Check before repeating it.";
    throw new ToolbayError("connection_lost", message, { cause });
  });
}

async function waitForEnd(api: Api, callId: string): Promise<Outcome> {
  for (;;) {
    const outcome = await withProgress("Waiting", api.calls.wait.query({ callId }));
    if (outcome.status !== "running" && outcome.status !== "awaiting_approval") return outcome;
  }
}

function describe(detail: CallDetail): string {
  const { name, risk, userName, status, decision, review } = detail;
  const lines = [
    oneLine(`${name} (${risk}) for ${userName}: ${status}, ${decision}`),
    `Arguments: ${stringifyJson(detail.arguments, 2)}`,
  ];
  if (review?.before) lines.push(`The tool was: ${stringifyJson(review.before, 2)}`);
  if (review) lines.push(`Not yet accepted: ${stringifyJson(review.after, 2)}`);
  return lines.join("\n");
}

async function decide(api: Api, outcome: Outcome, options: CallOptions): Promise<Outcome> {
  const { callId } = outcome;
  if (options.yes) return running(api.calls.approve.mutate({ callId }));
  if (options.wait) {
    note(`Call ${callId} awaits approval.`);
    return waitForEnd(api, callId);
  }
  if (options.json || options.args === "-" || !canAsk()) return outcome;
  if (!(await api.auth.me.query())?.rights.includes("decide")) return outcome;

  note(describe(await api.calls.detail.query({ callId })));
  if (await confirm("Run it?")) return running(api.calls.approve.mutate({ callId }));
  return api.calls.deny.mutate({ callId });
}

export async function call(name: string, given: string | undefined, flags: CallOptions) {
  if (given !== undefined && flags.args !== undefined) {
    throw new ToolbayError("invalid_input", "Give the arguments once, with or without --args.");
  }
  const options = { ...flags, args: flags.args ?? given ?? "{}" };
  const api = openClient(options);
  const { idempotencyKey, background } = options;
  const input = { name, arguments: await readJsonObject(options.args), idempotencyKey, background };

  let outcome = await running(api.tools.invoke.mutate(input));
  if (outcome.status === "awaiting_approval") outcome = await decide(api, outcome, options);
  if (outcome.status === "running" && !background) outcome = await waitForEnd(api, outcome.callId);
  showOutcome(options, outcome);
}

export async function listApprovals(options: ClientOptions): Promise<void> {
  const api = openClient(options);
  const page = (cursor?: string) =>
    api.calls.list.query({ status: "awaiting_approval", limit: 200, cursor });
  let { calls, nextCursor } = await page();
  while (nextCursor) {
    const next = await page(nextCursor);
    calls.push(...next.calls);
    nextCursor = next.nextCursor;
  }
  await showTable(
    options,
    { calls },
    {
      head: ["id", "tool", "risk", "user", "asked"],
      rows: calls.map((each) => [each.callId, each.name, each.risk, each.userName, each.createdAt]),
      empty: "No call awaits approval.",
    },
  );
}

export async function showCall(callId: string, options: ClientOptions): Promise<void> {
  const detail = await openClient(options).calls.detail.query({ callId });
  show(options, detail, describe(detail));
}

export async function approve(callId: string, options: ClientOptions & { always?: boolean }) {
  const request = openClient(options).calls.approve.mutate({ callId, always: options.always });
  showOutcome(options, await running(request));
}

export async function deny(callId: string, options: ClientOptions & { reason?: string }) {
  const outcome = await openClient(options).calls.deny.mutate({ callId, reason: options.reason });
  if (outcome.status === "denied") return show(options, outcome, "Denied.");
  throw new ToolbayError("conflict", `It is too late to deny this call: it is ${outcome.status}.`);
}

export async function respond(callId: string, source: string, options: ClientOptions) {
  const inputResponses = await readJsonObject(source);
  const request = openClient(options).calls.respond.mutate({ callId, inputResponses });
  showOutcome(options, await running(request));
}

export async function wait(callId: string, options: ClientOptions): Promise<void> {
  showOutcome(options, await waitForEnd(openClient(options), callId));
}
