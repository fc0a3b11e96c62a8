import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import classes from "./dialog-footer.module.css";

/** Keeps a tall dialog's error and buttons in view. It goes last in the `form` element. */
export function DialogFooter({ children }: { children: ReactNode }) {
  return (
    <Stack className={classes.footer} gap="sm">
      {children}
    </Stack>
  );
}
