import type { Plugin } from "@toolbay/contract";
import { trpc } from "../api/trpc.ts";
import { ConfirmDialog } from "../feedback/confirm-dialog.tsx";
import { notifyDone } from "../feedback/notify.ts";
import { useLibraryUrl } from "./use-library-url.ts";

const EVERYTHING =
  "Its tools stop working for everyone, and every user's saved credentials and permissions for it are deleted. This cannot be undone. To keep them, disable the plugin instead.";
const ONLY_A_NOTE = "Only its name and description are deleted. It has no tools or credentials.";

export function UninstallDialog({ plugin, onClose }: { plugin: Plugin; onClose: () => void }) {
  const url = useLibraryUrl();
  const utils = trpc.useUtils();
  const uninstall = trpc.plugins.uninstall.useMutation({
    async onSuccess() {
      await utils.plugins.list.invalidate();
      url.select(null);
      notifyDone(`Uninstalled ${plugin.name}.`);
    },
  });

  return (
    <ConfirmDialog
      title={`Uninstall ${plugin.name}?`}
      confirmLabel="Uninstall"
      mutation={uninstall}
      onConfirm={() => uninstall.mutate({ id: plugin.id })}
      onClose={onClose}
    >
      {plugin.status === "unsupported" ? ONLY_A_NOTE : EVERYTHING}
    </ConfirmDialog>
  );
}
