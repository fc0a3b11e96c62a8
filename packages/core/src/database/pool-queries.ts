import { drizzle } from "drizzle-orm/node-postgres";
import type pg from "pg";
import type { Database, Db } from "./database.ts";
import { isUnavailable } from "./database-errors.ts";

const AS_TEXT = Object.freeze({ getTypeParser: () => String });

export const drizzleOn = (client: pg.Pool | pg.PoolClient | pg.Client): Db =>
  drizzle(client, { casing: "snake_case" });

function drizzleOnPool(pool: pg.Pool): Db {
  const db = drizzleOn(pool);
  // Drizzle's own never returns a connection whose BEGIN failed, and returns one whose ROLLBACK
  // timed out with its transaction still open.
  db.transaction = async (work, config) => {
    const client = await pool.connect();
    try {
      const result = await drizzleOn(client).transaction(work, config);
      client.release();
      return result;
    } catch (error) {
      client.release(isUnavailable(error));
      throw error;
    }
  };
  return db;
}

/** The three ways to query, which are the same on both databases. */
export function poolQueries(pool: pg.Pool): Pick<Database, "db" | "run" | "sql"> {
  return {
    db: drizzleOnPool(pool),
    async run({ name, text }, values) {
      const query = { name, text, values, rowMode: "array", types: AS_TEXT } as const;
      const { rows } = await pool.query<(string | null)[]>(query);
      return rows.map((row) => row.map((column) => column ?? ""));
    },
    async sql(text, values) {
      // Several statements give an array of results, whatever the types say.
      const results = [await pool.query(text, values)].flat();
      return { rows: results.flatMap(({ rows }) => rows) };
    },
  };
}
