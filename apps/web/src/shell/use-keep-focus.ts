import { useMutationObserverTarget, useWindowEvent } from "@mantine/hooks";
import { useRef } from "react";

/** A busy button is disabled, which drops the focus. This hands it back once the button is free. */
export function useKeepFocus(): void {
  const last = useRef<EventTarget>(null);
  useWindowEvent("focusin", ({ target }) => {
    last.current = target;
  });

  function restore(changes: MutationRecord[]) {
    const freed = changes.find(({ target }) => target === last.current)?.target;
    if (freed instanceof HTMLElement && document.activeElement === document.body) {
      freed.focus({ preventScroll: true });
    }
  }
  useMutationObserverTarget(
    restore,
    { subtree: true, attributeFilter: ["disabled"] },
    document.body,
  );
}
