import { DrizzleQueryError } from "drizzle-orm";

// SQLSTATE: connection, sign-in, no such database, resources, shutdown or timeout, I/O, a standby.
const UNAVAILABLE_STATE = /^(08|28|3D|53|57|58|25006|25P03)/;

// The driver gives these errors no code.
const UNAVAILABLE_MESSAGES = [
  "Connection terminated",
  "Client has encountered a connection error",
  "Client was closed",
  "Cannot use a pool after calling end",
  "Query read timeout",
  "timeout exceeded when trying to connect",
  "timeout expired",
] as const;

function unwrap(error: unknown): unknown {
  if (error instanceof DrizzleQueryError) return unwrap(error.cause);
  // Node reports a host name whose every address refused in this way, with an empty message.
  return error instanceof AggregateError ? unwrap(error.errors[0]) : error;
}

function sqlState(error: unknown): string | undefined {
  const isFromServer = error instanceof Error && "severity" in error && "code" in error;
  return isFromServer ? String(error.code) : undefined;
}

/** After such an error, the session that had it takes no further statement. */
export function isFatal(error: unknown): error is Error {
  if (!(error instanceof Error && "severity" in error)) return false;
  return error.severity === "PANIC" || error.severity === "FATAL";
}

/** True if the database is at fault, and false if the statement or its values are. */
export function isUnavailable(error: unknown): boolean {
  const cause = unwrap(error);
  if (!(cause instanceof Error)) return false;
  const state = sqlState(cause);
  if (state !== undefined) return UNAVAILABLE_STATE.test(state) || isFatal(cause);
  if ("syscall" in cause || ("code" in cause && cause.code === "storage_unavailable")) return true;
  return UNAVAILABLE_MESSAGES.some((start) => cause.message.startsWith(start));
}

export function isUniqueViolation(error: unknown): boolean {
  return sqlState(unwrap(error)) === "23505";
}

/** For logs and replies. The error itself holds the query's parameters, and must go to neither. */
export function describeDatabaseError(error: unknown): string {
  const cause = unwrap(error);
  if (!(cause instanceof Error)) return "The query failed";
  const state = sqlState(cause);
  if (state === undefined) return cause.message;
  // Messages of class 22, data exceptions, quote the value at fault.
  const message = state.startsWith("22") ? cause.message.replace(/".*/s, "…") : cause.message;
  return `${message} (${state})`;
}
