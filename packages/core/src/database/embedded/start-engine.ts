import { chmod } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";
import { PLANNER_SETTINGS } from "../session-settings.ts";
import { createCluster } from "./create-cluster.ts";
import { embeddedFolder, hasEmbeddedData } from "./embedded-folder.ts";
import { type Engine, joinBytes } from "./engine.ts";
import { SyncingFs } from "./syncing-fs.ts";

const SETTINGS = [
  ...PLANNER_SETTINGS,
  "fsync=on",
  // The default, fdatasync, does nothing in this build.
  "wal_sync_method=fsync",
  "shared_buffers=32MB",
  "min_wal_size=64MB",
  "max_wal_size=256MB",
] as const;

/** Runs the database in this thread, which each statement blocks. */
export async function startEngine(dataDir: string): Promise<Engine> {
  const folder = embeddedFolder(dataDir);
  if (!hasEmbeddedData(dataDir)) await createCluster(folder);
  await chmod(folder, 0o700);
  const pglite = await PGlite.create({
    fs: new SyncingFs(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ],
  });

  return {
    async exchange(request) {
      const parts: Uint8Array[] = [];
      const onRawData = (bytes: Uint8Array) => void parts.push(bytes.slice());
      await pglite.execProtocolRawStream(request, { syncToFs: false, onRawData });
      return joinBytes(parts);
    },
    async close({ checkpoint }) {
      await (checkpoint ? pglite.close() : pglite.fs?.closeFs());
    },
  };
}
