import { randomUUID } from "node:crypto";
import { type CreatedLink, type InviteInput, ToolbayError } from "@toolbay/contract";
import { and, eq, gt } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import { digest } from "../secrets/digest.ts";
import { randomToken } from "../secrets/random-token.ts";
import { type AccountLinkRow, accountLinks, users } from "./identity.table.ts";
import { withWorkspaceLocked } from "./lock-workspace.ts";
import { alreadyMember, membersOf, readMember } from "./member-rows.ts";

const DAY_MS = 24 * 60 * 60_000;
const INVITATION = { path: "/join", lifetimeMs: 7 * DAY_MS };
const RESET = { path: "/reset-password", lifetimeMs: DAY_MS };

/** An admin, or with a `null` id the operator's command. */
export interface LinkMaker {
  workspaceId: string;
  userId: string | null;
}

export const isLiveLink = () => gt(accountLinks.expiresAt, new Date());

export const linkExpired = () =>
  new ToolbayError(
    "link_expired",
    "This link has expired, was replaced or was already used. Ask an admin for a new one.",
  );

export async function readLink(db: Db, token: string): Promise<AccountLinkRow> {
  const [link] = await db
    .select()
    .from(accountLinks)
    .where(and(eq(accountLinks.tokenHash, digest(token)), isLiveLink()));
  if (!link) throw linkExpired();
  return link;
}

export async function readInvitation(db: Db, token: string) {
  const { workspaceId, email, role } = await readLink(db, token);
  if (!role) throw linkExpired();
  return { workspaceId, email, role };
}

export function createLinkMaking(db: Db, publicUrl: string) {
  type Subject = Pick<AccountLinkRow, "email" | "role" | "userId">;

  function make(maker: LinkMaker, kind: typeof RESET, findSubject: (tx: Db) => Promise<Subject>) {
    const { workspaceId, userId: createdBy } = maker;
    return withWorkspaceLocked(db, workspaceId, async (tx): Promise<CreatedLink> => {
      // Demoting an admin deletes their links under this lock, so none may slip in behind it.
      const isAdmin = (id: string) => and(eq(users.id, id), eq(users.role, "admin"));
      if (createdBy && (await tx.$count(users, isAdmin(createdBy))) === 0) {
        throw new ToolbayError("forbidden", "You are no longer an admin.");
      }
      const token = randomToken();
      const link = {
        ...(await findSubject(tx)),
        id: randomUUID(),
        workspaceId,
        createdBy,
        tokenHash: digest(token),
        expiresAt: new Date(Date.now() + kind.lifetimeMs),
      };
      await tx
        .insert(accountLinks)
        .values(link)
        .onConflictDoUpdate({ target: [accountLinks.workspaceId, accountLinks.email], set: link });
      // The token is in the fragment, which reaches no server log.
      const url = `${publicUrl}${kind.path}#${token}`;
      return { id: link.id, url, expiresAt: link.expiresAt.toISOString() };
    });
  }

  return {
    invite: (maker: LinkMaker, { email, role }: InviteInput) =>
      make(maker, INVITATION, async (tx) => {
        const isMember = and(membersOf(maker.workspaceId), eq(users.email, email));
        if ((await tx.$count(users, isMember)) > 0) throw alreadyMember();
        return { email, role, userId: null };
      }),

    resetPassword: (maker: LinkMaker, memberId: string) =>
      make(maker, RESET, async (tx) => {
        const { id, email } = await readMember(tx, maker.workspaceId, memberId);
        return { email: email ?? "", role: null, userId: id };
      }),
  };
}
