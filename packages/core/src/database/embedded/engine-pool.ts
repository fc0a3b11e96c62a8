import { ToolbayError } from "@toolbay/contract";
import pg from "pg";
import type { Logger } from "../../logging/logger.ts";
import { describeDatabaseError, isFatal } from "../database-errors.ts";
import type { Engine } from "./engine.ts";
import { EngineSocket } from "./engine-socket.ts";

/** A pool of the engine's one connection. */
export function createEnginePool(engine: Engine, logger: Logger) {
  let refusal: Error | undefined;
  let hasStarted = false;
  let hasFailed = false;

  /** Only the first failure is told, since the rest follow from it. */
  function stop(reason: string): void {
    if (hasFailed) return;
    hasFailed = true;
    const message = `The embedded database stopped: ${reason.replace(/\.$/, "")}. Check the disk, then restart Toolbay.`;
    refusal ??= new ToolbayError("storage_unavailable", message);
    logger.error({}, message);
  }

  /** After a failure such as a full disk PostgreSQL must not go on, but PGlite would, and hang. */
  function stopIfFatal(error: unknown): void {
    if (isFatal(error)) stop(error.message);
  }

  const exchange: Engine["exchange"] = async (request) => {
    if (refusal) throw refusal;
    try {
      return await engine.exchange(request);
    } catch (error) {
      // A statement's error is in its reply, so this is the engine's own end.
      if (hasStarted) stop(describeDatabaseError(error));
      throw refusal ?? error;
    }
  };
  const pool = new pg.Pool({
    stream: () => new EngineSocket(exchange),
    max: 1,
    idleTimeoutMillis: 0,
    // Stated, or `pg` would take them from the environment.
    user: "postgres",
    database: "postgres",
    ssl: false,
    sslnegotiation: "postgres",
    async onConnect(client) {
      hasStarted = true;
      client.on("error", () => {});
      if (client instanceof pg.Client) client.connection.on("errorMessage", stopIfFatal);
      // A connection that had an error is replaced, but the session behind it stays the same.
      await client.query("rollback; deallocate all");
    },
  });
  // The next query reports it.
  pool.on("error", () => {});

  return {
    pool,
    hasFailed: () => hasFailed,
    /** Waits for the queries asked so far, and refuses the rest. `pool.end` would leave those hanging. */
    async close(): Promise<void> {
      const last = await pool.connect().catch(() => undefined);
      refusal ??= new ToolbayError("storage_unavailable", "The embedded database is closed.");
      last?.release(true);
      await engine.close({ checkpoint: !hasFailed });
    },
  };
}
