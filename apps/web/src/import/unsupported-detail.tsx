import { Button, Text } from "@mantine/core";
import type { Plugin } from "@toolbay/contract";
import { useState } from "react";
import { Notice } from "../feedback/notice.tsx";
import { UninstallDialog } from "../plugins/uninstall-dialog.tsx";

/** An imported entry that can only be read and removed. Only admins are shown one. */
export function UnsupportedDetail({ plugin }: { plugin: Plugin }) {
  const [removing, setRemoving] = useState(false);
  const uninstall = (
    <Button size="xs" variant="default" onClick={() => setRemoving(true)}>
      Uninstall
    </Button>
  );

  return (
    <>
      <Notice tone="info" title="Toolbay cannot connect to this server" actions={uninstall}>
        <Text>{plugin.reason}</Text>
        <Text>Of the imported entry, only its name and description were kept.</Text>
      </Notice>
      {removing && <UninstallDialog plugin={plugin} onClose={() => setRemoving(false)} />}
    </>
  );
}
