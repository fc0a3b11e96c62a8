import { ToolbayError } from "@toolbay/contract";
import { eq } from "drizzle-orm";
import { ChangeCache } from "../database/change-cache.ts";
import { describeDatabaseError } from "../database/database-errors.ts";
import { digest } from "../secrets/digest.ts";
import type { Storage } from "../secrets/open-storage.ts";
import { type Actor, toActor } from "./actor.ts";
import type { AppUsers } from "./app-users.ts";
import { keys, sessions, users } from "./identity.table.ts";
import { createRateLimiter, defaultRateOf, type RateLimits } from "./rate-limiter.ts";

const LAST_USED_PRECISION_MS = 60_000;
/** Past this many keys, it is cheaper to forget every key than each. */
const MAX_BROADCASTS = 20;

export interface PresentedCredential {
  bearer?: string | undefined;
  sessionToken?: string | undefined;
  /** The `X-Toolbay-User` header. */
  appUserId?: string | undefined;
}

interface Known {
  actor: Actor;
  expiresAt: number;
  lastUsedAt: number;
  rateLimit: number;
}

const refused = (message: string) => new ToolbayError("unauthenticated", message);
const KEY_REFUSED = "This key is wrong, expired or revoked.";
const SESSION_REFUSED = "Your session has ended. Sign in again.";

export function createAuthenticator(
  { db, changes, logger }: Storage,
  appUsers: AppUsers,
  operator: { keyHash: string; actor: Actor } | undefined,
  rateLimits: RateLimits,
) {
  const countRequest = createRateLimiter();
  const knownKeys = new ChangeCache<Known>(changes, "key", async (hash) => {
    if (hash === operator?.keyHash) {
      return {
        actor: operator.actor,
        expiresAt: Infinity,
        lastUsedAt: 0,
        rateLimit: rateLimits.key,
      };
    }
    const [row] = await db
      .select()
      .from(keys)
      .innerJoin(users, eq(users.id, keys.userId))
      .where(eq(keys.hash, hash));
    if (!row) throw refused(KEY_REFUSED);
    const { id, kind, name, toolsetId, expiresAt, lastUsedAt } = row.keys;
    // These keys reach every app user, so they work only while their maker is an admin.
    if ((kind === "admin" || kind === "app") && row.users.role !== "admin") {
      throw refused("The member who made this key is no longer an admin.");
    }
    return {
      actor: toActor(row.users, { id, kind, name, toolsetId, ownerId: row.users.id }),
      expiresAt: expiresAt?.getTime() ?? Infinity,
      lastUsedAt: lastUsedAt?.getTime() ?? 0,
      rateLimit: row.keys.rateLimit ?? defaultRateOf(kind, rateLimits),
    };
  });

  const knownSessions = new ChangeCache(changes, "session", async (hash) => {
    const [row] = await db
      .select()
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.userId))
      .where(eq(sessions.tokenHash, hash));
    if (!row) throw refused(SESSION_REFUSED);
    return { actor: toActor(row.users, null), expiresAt: row.sessions.expiresAt.getTime() };
  });

  function noteUse(known: Known, now: number): void {
    const id = known.actor.key?.id;
    if (!id || now - known.lastUsedAt < LAST_USED_PRECISION_MS) return;
    known.lastUsedAt = now;
    db.update(keys)
      .set({ lastUsedAt: new Date(now) })
      .where(eq(keys.id, id))
      .catch((error) => logger.warn({ cause: describeDatabaseError(error) }, "Key use not noted"));
  }

  async function identify(
    { bearer, sessionToken }: PresentedCredential,
    isNewRequest: boolean,
  ): Promise<Actor> {
    const now = Date.now();
    if (bearer !== undefined) {
      const hash = digest(bearer);
      const known = await knownKeys.get(hash);
      if (known.expiresAt <= now) throw refused(KEY_REFUSED);
      if (isNewRequest) countRequest(hash, known.rateLimit);
      noteUse(known, now);
      return known.actor;
    }
    if (sessionToken === undefined) {
      throw refused("Sign in, or send a key as `Authorization: Bearer <key>`.");
    }
    const known = await knownSessions.get(digest(sessionToken));
    if (known.expiresAt <= now) throw refused(SESSION_REFUSED);
    return known.actor;
  }

  async function actorOf(presented: PresentedCredential, isNewRequest: boolean): Promise<Actor> {
    const actor = await identify(presented, isNewRequest);
    if (presented.appUserId === undefined) return actor;
    if (actor.key?.kind !== "admin" && actor.key?.kind !== "app") {
      throw new ToolbayError("forbidden", "X-Toolbay-User needs an admin key or an app key.");
    }
    return toActor(await appUsers.get(actor.workspaceId, presented.appUserId), actor.key);
  }

  return {
    /** Once for each request, which counts against its key's rate limit. */
    authenticate: (presented: PresentedCredential) => actorOf(presented, true),
    /** The same check without counting, as for a stream whose key may have been revoked since. */
    verify: (presented: PresentedCredential) => actorOf(presented, false),

    /** Call after revoking a credential or changing its user. It takes effect on every process. */
    async forgetKeys(hashes?: string[]): Promise<void> {
      if (!hashes || hashes.length > MAX_BROADCASTS) return knownKeys.invalidate();
      for (const hash of hashes) await knownKeys.invalidate(hash);
    },
    forgetSessions: (tokenHash?: string) => knownSessions.invalidate(tokenHash),
  };
}
export type Authenticator = ReturnType<typeof createAuthenticator>;
