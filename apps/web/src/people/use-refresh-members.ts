import { trpc } from "../api/trpc.ts";

/** Also reads who is signed in, since admins can demote, sign out or remove themselves. */
export function useRefreshMembers(): () => Promise<unknown> {
  const utils = trpc.useUtils();
  return () => Promise.all([utils.auth.me.invalidate(), utils.members.invalidate()]);
}
