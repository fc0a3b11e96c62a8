import { Button } from "@mantine/core";
import { type ComponentProps, useState } from "react";
import { ConfirmDialog } from "./confirm-dialog.tsx";

interface Props extends Omit<ComponentProps<typeof ConfirmDialog>, "title" | "onClose"> {
  verb: string;
  subject: string;
}

/** Removes the row that it is in, after asking. The dialog goes with the row. */
export function ConfirmButton({ verb, subject, ...dialog }: Props) {
  const [isAsking, setAsking] = useState(false);
  const action = `${verb} ${subject}`;
  return (
    <>
      <Button size="xs" variant="default" aria-label={action} onClick={() => setAsking(true)}>
        {verb}
      </Button>
      {isAsking && (
        <ConfirmDialog {...dialog} title={`${action}?`} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
