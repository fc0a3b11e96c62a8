import type { Logger } from "../../logging/logger.ts";
import type { Driver } from "../database.ts";
import { createNamedMutex } from "../named-mutex.ts";
import { poolQueries } from "../pool-queries.ts";
import { embeddedFolder, hasEmbeddedData } from "./embedded-folder.ts";
import type { Engine } from "./engine.ts";
import { engineInThread } from "./engine-in-thread.ts";
import { createEnginePool } from "./engine-pool.ts";
import { lockFolder } from "./lock-folder.ts";
import { startUpkeep } from "./upkeep.ts";

export async function openEmbedded(
  dataDir: string,
  logger: Logger,
  start: (dataDir: string) => Engine | Promise<Engine> = engineInThread,
): Promise<Driver> {
  const unlock = await lockFolder(dataDir);
  if (!hasEmbeddedData(dataDir)) {
    logger.info({ folder: embeddedFolder(dataDir) }, "Creating the embedded database");
  }
  const { pool, hasFailed, close } = createEnginePool(await start(dataDir), logger);
  const queries = poolQueries(pool);
  try {
    (await pool.connect()).release();
  } catch (error) {
    await close().finally(unlock);
    throw error;
  }
  const stopUpkeep = startUpkeep({ sql: queries.sql, hasFailed }, logger);
  let closing: Promise<void> | undefined;

  return {
    kind: "embedded",
    ...queries,
    withoutTimeout: (work) => work(queries.db),
    // The folder's lock keeps every other process out, so there is nobody to exclude or to tell.
    withLock: createNamedMutex(),
    async broadcast() {},
    listen() {},
    catchUp: async () => true,
    isListening: () => true,
    close() {
      closing ??= stopUpkeep().then(close).finally(unlock);
      return closing;
    },
  };
}
