import { errorCode } from "@toolbay/client";
import type { CallStatus } from "@toolbay/contract";
import { CallCard } from "../calls/call-card.tsx";
import { LiveCall } from "../calls/live-call.tsx";
import { useCallDetail } from "../calls/use-call-detail.ts";
import { ErrorNotice } from "../feedback/error-notice.tsx";
import { scrollIntoView } from "../layout/scroll-into-view.ts";

interface Props {
  callId: string;
  toolName: string;
  onStatus: (status: CallStatus) => void;
}

/** The call in the URL, so that a reload never looks as if the tool had not run. */
export function ResumedCall({ callId, toolName, onStatus }: Props) {
  const { data, error, refetch } = useCallDetail(callId);
  // A shared link names somebody else's call, which is refused and no concern of this user.
  if (!data)
    return errorCode(error) ? null : <ErrorNotice error={error} onRetry={() => refetch()} />;
  if (data.name !== toolName) return null;
  return (
    <CallCard callId={callId} label="Last call" ref={scrollIntoView}>
      {(call) => <LiveCall initial={call.outcome} call={call} onStatus={onStatus} />}
    </CallCard>
  );
}
