import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** Drizzle on either database, or a transaction. */
export type Db = PgDatabase<PgQueryResultHKT>;

/** A hot statement, parsed and planned once for each connection. */
export interface PreparedStatement {
  name: string;
  text: string;
}

export interface Database {
  kind: "embedded" | "postgres";
  /** The embedded database has one connection: never hold a transaction across a network call. */
  db: Db;
  /** Resolves once committed, with each column as text and NULL as "". Bytes travel in binary form. */
  run(statement: PreparedStatement, values: (string | Uint8Array)[]): Promise<string[][]>;
  /**
   * Plain SQL, for a library that brings its own. Without values, the text may hold several
   * statements, whose rows are joined; a transaction that it begins must end in the same text.
   */
  sql(text: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
  /**
   * Runs `work` while no other task or process holds the same name. It keeps no transaction open
   * and starves no query, so `work` may use the database and the network. A crash releases it.
   * If its connection is lost it is taken again at once, but another process may come first.
   */
  withLock<T>(name: string, work: () => Promise<T>): Promise<T>;
  /** Sends a message of up to 7,980 bytes to the other processes on this database. */
  broadcast(message: string): Promise<void>;
  /**
   * Hears the other processes' broadcasts. `onGap` is called when the listener is lost and again
   * when it is back, since messages in between are gone.
   */
  listen(handlers: { onMessage(message: string): void; onGap(): void }): void;
  /** False while broadcasts could be missed. */
  isListening(): boolean;
  /** Resolves with true once every broadcast older than a second is heard, or false if it cannot be. */
  catchUp(): Promise<boolean>;
  close(): Promise<void>;
}

/** A database with what migrations and the operator's commands need too. */
export interface Driver extends Database {
  /** Runs `work` on a connection whose statements have no time limit. */
  withoutTimeout<T>(work: (db: Db) => Promise<T>): Promise<T>;
}
