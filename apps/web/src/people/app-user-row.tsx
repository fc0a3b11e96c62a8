import type { AppUser } from "@toolbay/contract";
import { trpc } from "../api/trpc.ts";
import { ConfirmButton } from "../feedback/confirm-button.tsx";
import { ItemRow } from "../layout/item-row.tsx";
import { count } from "../text/count.ts";
import { Time } from "../text/time.tsx";

export function AppUserRow({ user: { userId, connectionCount, createdAt } }: { user: AppUser }) {
  const utils = trpc.useUtils();

  const remove = trpc.appUsers.remove.useMutation({
    onSuccess: () => utils.appUsers.invalidate(),
  });
  const details = (
    <>
      {count(connectionCount, "connected account")} · First seen <Time value={createdAt} />
    </>
  );

  return (
    <ItemRow name={userId} details={details}>
      <ConfirmButton
        verb="Remove"
        subject={userId}
        confirmLabel="Remove app user"
        mutation={remove}
        onConfirm={() => remove.mutate({ userId })}
      >
        Their keys, connected accounts, permissions and calls are deleted. If your application uses
        this id again, it starts empty.
      </ConfirmButton>
    </ItemRow>
  );
}
