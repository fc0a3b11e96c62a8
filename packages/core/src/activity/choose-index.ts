import type { CallFilter } from "@toolbay/contract";
import type { SQL } from "drizzle-orm";
import { states } from "../calls/call-states.ts";
import { indexed } from "../calls/calls.table.ts";

type Column = "workspaceId" | "userId" | "keyId" | "pluginId" | "name" | "status" | "risk";

export interface CallIndex {
  /** The index's columns before `id`, each with the value that is looked for. */
  prefix: [Column, string][];
  /** The condition of a partial index. */
  only?: SQL;
}

/** The index of `calls` that is likely to hold the fewest rows that the filter does not want. */
export function chooseIndex(workspaceId: string, filter: CallFilter): CallIndex {
  const { userId, keyId, pluginId, name, status, risk } = filter;
  const within = (column: Column, value: string, only?: SQL): CallIndex => ({
    prefix: [
      ["workspaceId", workspaceId],
      [column, value],
    ],
    only,
  });

  // So few calls run at once that sorting them is cheaper than an index in their order.
  if (status === "running") return { prefix: [["status", status]], only: states.open() };
  if (userId) return { prefix: [["userId", userId]] };
  if (status && status !== "completed") return within("status", status, indexed.status);
  if (name) return within("name", name);
  if (risk === "destructive") return within("risk", risk, indexed.risk);
  if (keyId) return within("keyId", keyId, indexed.key);
  if (pluginId) return within("pluginId", pluginId);
  if (risk === "write") return within("risk", risk, indexed.risk);
  return { prefix: [["workspaceId", workspaceId]] };
}
