import type { OAuthComplete } from "@toolbay/contract";

/** Added to the return URL of a popup. It names the channel on which the first page waits. */
export const FLOW_PARAMETER = "toolbay_flow";

/**
 * A code can be used once, so the two windows agree on who uses it. The popup says `returned`; a
 * page that answers `waiting` in time gets the `code`. Otherwise the popup uses it and says
 * `connected`.
 */
interface Messages {
  returned: null;
  waiting: null;
  code: string;
  connected: OAuthComplete;
}

export type FlowChannel = ReturnType<typeof openFlowChannel>;

/** Needs no link between the windows, which `Cross-Origin-Opener-Policy` would cut. */
export function openFlowChannel(flowId: string) {
  const channel = new BroadcastChannel(`${FLOW_PARAMETER}:${flowId}`);
  return {
    send<Type extends keyof Messages>(type: Type, value: Messages[Type]) {
      channel.postMessage({ type, value });
    },
    on<Type extends keyof Messages>(type: Type, listener: (value: Messages[Type]) => void) {
      channel.addEventListener("message", ({ data }) => {
        if (data?.type === type) listener(data.value);
      });
    },
    close: () => channel.close(),
  };
}
