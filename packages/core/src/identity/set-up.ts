import { type SetUpInput, ToolbayError } from "@toolbay/contract";
import { and, eq, gt } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import { digest } from "../secrets/digest.ts";
import type { Storage } from "../secrets/open-storage.ts";
import { randomToken } from "../secrets/random-token.ts";
import { setUpLinks, users } from "./identity.table.ts";
import { withWorkspaceLocked } from "./lock-workspace.ts";
import { addMember, membersOf } from "./member-rows.ts";
import { hashPassword } from "./passwords.ts";
import type { Session, Sessions } from "./sessions.ts";

const LINK_LIFETIME_MS = 60 * 60_000;

/** The one-time link that makes the first workspace's first admin. */
export function createSetUp({ db }: Storage, sessions: Sessions, workspaceId: string) {
  async function isNeeded(on: Db = db): Promise<boolean> {
    const admins = await on.$count(users, and(membersOf(workspaceId), eq(users.role, "admin")));
    return admins === 0;
  }

  async function checkLink(on: Db, token: string): Promise<void> {
    if (!(await isNeeded(on))) {
      throw new ToolbayError("link_expired", "Toolbay is already set up. Sign in instead.");
    }
    const live = and(eq(setUpLinks.tokenHash, digest(token)), gt(setUpLinks.expiresAt, new Date()));
    if ((await on.$count(setUpLinks, live)) === 0) {
      throw new ToolbayError(
        "link_expired",
        "This set-up link is wrong or has expired. Restart Toolbay to print a new one.",
      );
    }
  }

  return {
    isNeeded: () => isNeeded(),

    async createToken(): Promise<string | undefined> {
      if (!(await isNeeded())) return undefined;
      const token = randomToken();
      const expiresAt = new Date(Date.now() + LINK_LIFETIME_MS);
      await db.insert(setUpLinks).values({ tokenHash: digest(token), expiresAt });
      return token;
    },

    async complete({ token, name, email, password }: SetUpInput): Promise<Session> {
      // Before hashing too, so that a stranger cannot make the server do that work.
      await checkLink(db, token);
      const passwordHash = await hashPassword(password);
      const admin = await withWorkspaceLocked(db, workspaceId, async (tx) => {
        await checkLink(tx, token);
        await tx.delete(setUpLinks);
        return addMember(tx, { workspaceId, role: "admin", name, email, passwordHash });
      });
      return sessions.start(admin);
    },
  };
}
