import { type Me, ToolbayError } from "@toolbay/contract";
import { eq } from "drizzle-orm";
import { writeAudit } from "../audit/write-audit.ts";
import type { Db } from "../database/database.ts";
import { onlyRow } from "../database/only-row.ts";
import { digest } from "../secrets/digest.ts";
import type { Storage } from "../secrets/open-storage.ts";
import { randomToken } from "../secrets/random-token.ts";
import type { Actor } from "./actor.ts";
import type { Authenticator } from "./authenticator.ts";
import { accountLinks, sessions, type UserRow, users, workspaces } from "./identity.table.ts";
import { deviceTokenOf, hashPassword } from "./passwords.ts";

const SESSION_LIFETIME_MS = 30 * 24 * 60 * 60_000;

export interface Session {
  token: string;
  expiresAt: Date;
  /** Kept by the browser after sign-out. See `deviceTokenOf`. */
  deviceToken: string | undefined;
}

export function createSessions({ db }: Storage, authenticator: Authenticator) {
  /** Refuses if the password has changed since `user` was read, so no sign-in outruns a reset. */
  async function start(user: UserRow): Promise<Session> {
    const token = randomToken();
    const expiresAt = new Date(Date.now() + SESSION_LIFETIME_MS);
    await db.transaction(async (tx) => {
      const [current] = await tx.select().from(users).where(eq(users.id, user.id)).for("share");
      if (current?.passwordHash !== user.passwordHash) {
        throw new ToolbayError("unauthenticated", "The account has just changed. Sign in again.");
      }
      await tx.insert(sessions).values({ tokenHash: digest(token), userId: user.id, expiresAt });
      const { workspaceId, id: userId, name: userName, email: target } = user;
      await writeAudit(tx, { workspaceId, userId, userName, action: "auth.signIn", target });
    });
    return { token, expiresAt, deviceToken: deviceTokenOf(user) };
  }

  return {
    start,

    /** Stores a new password, if `check` passes, and replaces all the member's sessions with one. */
    async startWithPassword(
      userId: string,
      password: string,
      check: (tx: Db, user: UserRow) => Promise<void>,
    ): Promise<Session> {
      const passwordHash = await hashPassword(password);
      const user = await db.transaction(async (tx) => {
        const isUser = eq(users.id, userId);
        const [before] = await tx.select().from(users).where(isUser).for("no key update");
        if (!before) throw new ToolbayError("not_found", "This member has been removed.");
        await check(tx, before);
        await tx.update(users).set({ passwordHash }).where(isUser);
        await tx.delete(sessions).where(eq(sessions.userId, userId));
        await tx.delete(accountLinks).where(eq(accountLinks.userId, userId));
        return { ...before, passwordHash };
      });
      await authenticator.forgetSessions();
      return start(user);
    },

    async signOutEverywhere(userId: string): Promise<void> {
      await db.delete(sessions).where(eq(sessions.userId, userId));
      await authenticator.forgetSessions();
    },

    async signOut(token: string): Promise<void> {
      await db.delete(sessions).where(eq(sessions.tokenHash, digest(token)));
      await authenticator.forgetSessions(digest(token));
    },

    async describe(actor: Actor): Promise<Me> {
      const { id, kind, name, email, role } = users;
      const row = await db
        .select({
          user: { id, kind, name, email, role },
          workspace: { id: workspaces.id, name: workspaces.name },
        })
        .from(users)
        .innerJoin(workspaces, eq(workspaces.id, users.workspaceId))
        .where(eq(users.id, actor.userId));
      return { ...onlyRow(row), rights: [...actor.rights] };
    },
  };
}
export type Sessions = ReturnType<typeof createSessions>;
