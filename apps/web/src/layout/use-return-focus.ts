import { useEffect, useState } from "react";

/** A menu closes behind its item, so the menu's own button stands in for that. */
function findOpener(): Element | null {
  const menuButtonId = document.activeElement
    ?.closest("[role=menu]")
    ?.getAttribute("aria-labelledby");
  return menuButtonId ? document.getElementById(menuButtonId) : document.activeElement;
}

/**
 * On unmounting, gives the focus back to whatever had it when this component appeared, or to the
 * page if that has gone.
 */
export function useReturnFocus(): void {
  const [opener] = useState(findOpener);
  useEffect(
    () => () => {
      const isThere =
        opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
      (isThere ? opener : document.querySelector("main"))?.focus({ preventScroll: true });
    },
    [opener],
  );
}
