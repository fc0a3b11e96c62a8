import type { ConnectionSettings } from "../connections/connections.ts";
import type { Jobs } from "../jobs/create-jobs.ts";
import type { Storage } from "../secrets/open-storage.ts";
import { findCalls } from "./find-calls.ts";
import { findChanges } from "./find-changes.ts";
import { findUsers } from "./find-users.ts";
import { createMutationLog } from "./log-mutation.ts";
import { prune } from "./prune.ts";
import { readUsage } from "./read-usage.ts";
import { rollUp } from "./roll-up.ts";

export interface ActivitySettings {
  retentionDays?: number;
  connections: ConnectionSettings;
}

export const DEFAULT_RETENTION_DAYS = 30;

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export function createActivity(storage: Storage, jobs: Jobs, settings: ActivitySettings) {
  const { db } = storage;
  const { retentionDays = DEFAULT_RETENTION_DAYS, connections } = settings;
  // A read-only call gets its id when it starts and its row when it ends: the mark must stay behind.
  const lagMs = connections.initializationTimeoutMs + connections.toolTimeoutMs + MINUTE_MS;

  const upkeep = {
    rollUp: (now: number, signal?: AbortSignal) => rollUp(db, now - lagMs, signal),
    prune: (now: number, signal?: AbortSignal) => prune(db, now - retentionDays * DAY_MS, signal),
  };
  jobs.every("usage-roll-up", "* * * * *", (signal) => upkeep.rollUp(Date.now(), signal));
  jobs.every("activity-retention", "*/10 * * * *", (signal) => upkeep.prune(Date.now(), signal));

  return {
    calls: findCalls.bind(null, db),
    changes: findChanges.bind(null, db),
    users: findUsers.bind(null, db),
    usage: readUsage.bind(null, db),
    logMutation: createMutationLog(storage),
    upkeep,
  };
}
