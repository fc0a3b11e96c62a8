import { Button } from "@mantine/core";
import { errorCode } from "@toolbay/client";
import { use } from "react";
import { describeError } from "../api/describe-error.ts";
import { MeContext } from "../auth/me.ts";
import { Notice } from "./notice.tsx";

/** Shows a failed request's error, and nothing while there is none. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const wasSignedIn = use(MeContext) !== null;
  if (!error) return null;
  // In a tab of its own, so that what was typed in this one stays.
  const signIn = wasSignedIn && errorCode(error) === "unauthenticated" && (
    <Button size="xs" variant="default" component="a" href="/sign-in" target="_blank">
      Open sign-in in a new tab
    </Button>
  );
  const retry = onRetry && (
    <Button size="xs" variant="default" onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="error" actions={signIn || retry}>
      {describeError(error)}
    </Notice>
  );
}
