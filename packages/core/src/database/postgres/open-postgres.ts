import { randomBytes } from "node:crypto";
import pg from "pg";
import type { Logger } from "../../logging/logger.ts";
import type { Database, Driver } from "../database.ts";
import { describeDatabaseError } from "../database-errors.ts";
import { drizzleOn, poolQueries } from "../pool-queries.ts";
import { createAdvisoryLocks } from "./advisory-locks.ts";
import { clientConfig, connectClient, endClient, prepareClient } from "./connect-client.ts";
import { CHANNEL, startListener } from "./start-listener.ts";

const POOL_SIZE = 10;

export async function openPostgres(url: string, logger: Logger): Promise<Driver> {
  const config = clientConfig(url);
  const sender = `${randomBytes(6).toString("hex")} `;
  const audience: Parameters<Database["listen"]>[0][] = [];
  let gapAt = Number.NEGATIVE_INFINITY;
  const listener = await startListener({
    config,
    logger,
    onPayload(payload) {
      if (payload.startsWith(sender)) return;
      for (const handlers of audience) handlers.onMessage(payload.slice(sender.length));
    },
    onGap() {
      gapAt = performance.now();
      for (const handlers of audience) handlers.onGap();
    },
  });

  const locks = createAdvisoryLocks(config, () =>
    listener.isListening() ? performance.now() - gapAt : 0,
  );
  const pool = new pg.Pool({
    ...config,
    max: POOL_SIZE,
    idleTimeoutMillis: 60_000,
    onConnect: prepareClient,
  });
  pool.on("error", (error) => {
    logger.warn({ cause: describeDatabaseError(error) }, "An idle database connection failed");
  });
  let closing: Promise<unknown> | undefined;

  return {
    kind: "postgres",
    ...poolQueries(pool),
    async withoutTimeout(work) {
      const client = await connectClient({ ...config, query_timeout: 0 });
      try {
        await client.query("set statement_timeout = 0");
        return await work(drizzleOn(client));
      } finally {
        await endClient(client);
      }
    },
    withLock: locks.withLock,
    async broadcast(message) {
      await pool.query("select pg_notify($1, $2)", [CHANNEL, sender + message]);
    },
    listen(handlers) {
      audience.push(handlers);
    },
    isListening: listener.isListening,
    catchUp: listener.catchUp,
    async close() {
      closing ??= Promise.all([listener.close(), locks.close(), pool.end()]);
      await closing;
    },
  };
}
