import { Button, TextInput } from "@mantine/core";
import { type MouseEvent, useState } from "react";
import classes from "./decision-form.module.css";

interface Props {
  canAlwaysAllow: boolean;
  isDestructive: boolean;
  isDenying: boolean;
  onApprove: (always: boolean) => void;
  onDeny: (reason: string | undefined) => void;
}

export function DecisionForm(props: Props) {
  const { canAlwaysAllow, isDestructive, isDenying, onApprove, onDeny } = props;
  const [reason, setReason] = useState("");

  // A card can move under the pointer between the two halves of a double click.
  const approveOn = (always: boolean) => (click: MouseEvent) => {
    if (click.detail <= 1) onApprove(always);
  };

  return (
    <div className={classes.form}>
      <div className={classes.part}>
        <Button
          color={isDestructive ? "red" : undefined}
          disabled={isDenying}
          onClick={approveOn(false)}
        >
          Allow once
        </Button>
        {canAlwaysAllow && (
          <Button variant="default" disabled={isDenying} onClick={approveOn(true)}>
            Always allow
          </Button>
        )}
      </div>
      <form
        className={classes.part}
        onSubmit={(event) => {
          event.preventDefault();
          onDeny(reason.trim() || undefined);
        }}
      >
        <TextInput
          flex={1}
          aria-label="Reason for denying"
          placeholder="Why deny? (optional)"
          maxLength={1000}
          value={reason}
          onChange={(event) => setReason(event.currentTarget.value)}
        />
        <Button type="submit" variant="default" loading={isDenying}>
          Deny
        </Button>
      </form>
    </div>
  );
}
