import { Button, Group, Stack } from "@mantine/core";
import type { CallDetail, CallStatus, Outcome } from "@toolbay/contract";
import { useEffect, useEffectEvent, useRef } from "react";
import { trpc } from "../api/trpc.ts";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { scrollIntoView } from "../layout/scroll-into-view.ts";
import { CallCard } from "./call-card.tsx";
import { CallProgress } from "./call-progress.tsx";
import { DecisionForm } from "./decision-form.tsx";
import { InputRequestForm } from "./input-request-form.tsx";
import { OutcomeView } from "./outcome-view.tsx";

/** How often to look again at a call that can still change, in case the tab's stream missed it. */
const POLL_MS: Partial<Record<Outcome["status"], number>> = {
  running: 2000,
  awaiting_approval: 15_000,
  input_required: 15_000,
};

interface Props {
  initial: Outcome;
  /** Given inside the call's own card. Otherwise this answers a click, and scrolls into view. */
  call?: CallDetail;
  onStatus?: (status: CallStatus) => void;
}

/** Follows one call to its end, with the controls that each step needs. */
export function LiveCall({ initial, call, onStatus }: Props) {
  const { callId } = initial;
  const utils = trpc.useUtils();
  const { data: outcome, error: pollError } = trpc.calls.get.useQuery(
    { callId },
    {
      initialData: initial,
      staleTime: Number.POSITIVE_INFINITY,
      gcTime: 0,
      refetchInterval: ({ state }) => (state.data && POLL_MS[state.data.status]) ?? false,
    },
  );

  const frame = useRef<HTMLDivElement>(null);
  const showOutcome = {
    // The control that was pressed is about to go, and would take the focus with it.
    onMutate: () => frame.current?.focus({ preventScroll: true }),
    async onSuccess(next: Outcome) {
      // A poll that is under way would put an older state over this one.
      await utils.calls.get.cancel({ callId });
      utils.calls.get.setData({ callId }, next);
    },
  };
  const approve = trpc.calls.approve.useMutation({
    ...showOutcome,
    onSettled: () => void utils.plugins.invalidate(),
  });
  const deny = trpc.calls.deny.useMutation(showOutcome);
  const respond = trpc.calls.respond.useMutation(showOutcome);
  const cancel = trpc.calls.cancel.useMutation(showOutcome);

  const isOver = POLL_MS[outcome.status] === undefined;
  const shown: Outcome =
    !isOver && (approve.isPending || respond.isPending) ? { callId, status: "running" } : outcome;

  const report = useEffectEvent((status: CallStatus) => onStatus?.(status));
  useEffect(() => report(shown.status), [shown.status]);

  const follow = call ? undefined : scrollIntoView;
  const decisionForm = ({ canAlwaysAllow, risk }: CallDetail) => (
    <DecisionForm
      canAlwaysAllow={canAlwaysAllow}
      isDestructive={risk === "destructive"}
      isDenying={deny.isPending}
      onApprove={(always) => approve.mutate({ callId, always })}
      onDeny={(reason) => deny.mutate({ callId, reason })}
    />
  );
  const approval = call ? (
    decisionForm(call)
  ) : (
    <CallCard callId={callId} label="Approval" ref={follow}>
      {decisionForm}
    </CallCard>
  );

  return (
    <Stack gap="xs" aria-live="polite" ref={frame} tabIndex={-1}>
      {shown.status === "awaiting_approval" ? (
        approval
      ) : (
        <div key={shown.status} ref={follow}>
          <OutcomeView outcome={shown} />
        </div>
      )}
      {shown.status === "running" && <CallProgress callId={callId} />}
      {outcome.status === "input_required" && (
        <div hidden={respond.isPending} ref={follow}>
          <InputRequestForm
            key={outcome.expiresAt}
            requests={outcome.inputRequests}
            onRespond={(inputResponses) => respond.mutate({ callId, inputResponses })}
          />
        </div>
      )}
      {(shown.status === "running" || shown.status === "input_required") && (
        <Group>
          <Button
            size="xs"
            variant="default"
            loading={cancel.isPending}
            onClick={() => cancel.mutate({ callId })}
          >
            Cancel call
          </Button>
        </Group>
      )}
      {!isOver && (
        <ErrorNotice
          error={approve.error ?? deny.error ?? respond.error ?? cancel.error ?? pollError}
        />
      )}
    </Stack>
  );
}
