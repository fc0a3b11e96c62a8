import { ChangeCache } from "../database/change-cache.ts";
import { workspaces } from "../identity/identity.table.ts";
import type { Storage } from "../secrets/open-storage.ts";

/** All of them in one entry, so that requests from made-up origins read no row. */
export function createAllowedOrigins({ db, changes }: Storage) {
  const cache = new ChangeCache(changes, "origins", async () => {
    const { id, allowedOrigins } = workspaces;
    const byOrigin = new Map<string, string[]>();
    for (const row of await db.select({ id, allowedOrigins }).from(workspaces)) {
      for (const origin of row.allowedOrigins) byOrigin.getOrInsert(origin, []).push(row.id);
    }
    return byOrigin;
  });

  return {
    /** The ids of the workspaces that list this origin. */
    workspacesOf: async (origin: string) => (await cache.get("all")).get(origin) ?? [],
    forget: () => cache.invalidate(),
  };
}
