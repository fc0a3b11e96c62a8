import {
  approveInput,
  callDetailSchema,
  callIdInput,
  callPageSchema,
  denyInput,
  listCallsInput,
  outcomeSchema,
  respondInput,
  waitInput,
  watchCallsInput,
} from "@toolbay/contract";
import { toTrpcError } from "./to-trpc-error.ts";
import { procedure, router } from "./trpc.ts";

export const callsRouter = router({
  get: procedure("call")
    .input(callIdInput)
    .output(outcomeSchema)
    .query(({ ctx, input }) => ctx.core.calls.get(ctx.caller, input.callId)),

  /** Answers once the call is neither running nor awaiting approval, or when the time is up. */
  wait: procedure("call")
    .input(waitInput)
    .output(outcomeSchema)
    .query(async ({ ctx, input }) => {
      const outcome = await ctx.core.calls.wait(ctx.caller, input, ctx.signal());
      // The credential may have been revoked while it waited.
      await ctx.recheck();
      return outcome;
    }),

  watch: procedure("call")
    .input(watchCallsInput)
    .subscription(async function* ({ ctx, input }) {
      try {
        for await (const event of ctx.core.calls.watch(ctx.caller, input.callId, ctx.signal())) {
          await ctx.recheck();
          yield event;
        }
      } catch (error) {
        throw toTrpcError(error);
      }
    }),

  detail: procedure("call")
    .input(callIdInput)
    .output(callDetailSchema)
    .query(({ ctx, input }) => ctx.core.calls.detail(ctx.caller, input.callId)),

  list: procedure("call")
    .input(listCallsInput)
    .output(callPageSchema)
    .query(({ ctx, input }) => ctx.core.calls.list(ctx.caller, input)),

  approve: procedure("decide")
    .input(approveInput)
    .output(outcomeSchema)
    .mutation(({ ctx, input }) => ctx.core.calls.approve(ctx.caller, input, ctx.signal())),

  deny: procedure("decide")
    .input(denyInput)
    .output(outcomeSchema)
    .mutation(({ ctx, input }) => ctx.core.calls.deny(ctx.caller, input)),

  cancel: procedure("call")
    .input(callIdInput)
    .output(outcomeSchema)
    .mutation(({ ctx, input }) => ctx.core.calls.cancel(ctx.caller, input.callId)),

  respond: procedure("call")
    .input(respondInput)
    .output(outcomeSchema)
    .mutation(({ ctx, input }) =>
      ctx.core.calls.respond(ctx.caller, input, { signal: ctx.signal() }),
    ),
});
