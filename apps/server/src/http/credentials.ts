import type { IncomingHttpHeaders } from "node:http";
import { CSRF_HEADER, ToolbayError, USER_HEADER } from "@toolbay/contract";
import type { PresentedCredential } from "@toolbay/core";
import { parseCookie, stringifySetCookie } from "cookie";
import type { FastifyRequest } from "fastify";

type Purpose = "session" | "device" | "sso";

/** The session's cookie, and the two that lead up to it. */
export interface SessionCookie {
  read(headers: IncomingHttpHeaders, purpose?: Purpose): string | undefined;
  /** The value of a `Set-Cookie` header. */
  write(token: string, expiresAt: Date, purpose?: Purpose): string;
}

export function createSessionCookie(publicUrl: string): SessionCookie {
  const { protocol, port } = new URL(publicUrl);
  const secure = protocol === "https:";
  // The prefix stops a sibling subdomain from planting a session. Browsers share cookies between
  // ports, so two Toolbays on one host need two names.
  const nameFor = (purpose: Purpose = "session") =>
    `${secure ? "__Host-" : ""}toolbay_${purpose}${port && `_${port}`}`;
  const attributes = { path: "/", httpOnly: true, sameSite: "lax", secure } as const;

  return {
    read: ({ cookie }, purpose) => (cookie ? parseCookie(cookie)[nameFor(purpose)] : undefined),
    write: (token, expires, purpose) =>
      stringifySetCookie({ name: nameFor(purpose), value: token, expires, ...attributes }),
  };
}

/** A key takes the place of the cookie. Other schemes, such as a proxy's Basic, are not ours. */
export function readCredentials(
  request: FastifyRequest,
  cookie: SessionCookie,
): PresentedCredential {
  const { headers } = request;
  const appUserId = headers[USER_HEADER]?.toString();
  const bearer = /^Bearer(?: +(.*))?$/i.exec(headers.authorization ?? "");
  if (bearer) return { bearer: bearer[1] ?? "", appUserId };

  const sessionToken = cookie.read(headers);
  // Another origin cannot add a header without a preflight, which never allows cookies.
  if (sessionToken && request.method !== "GET" && headers[CSRF_HEADER] === undefined) {
    throw new ToolbayError(
      "forbidden",
      `A change made with a session cookie needs the ${CSRF_HEADER} header. Add it, or use a key.`,
    );
  }
  return { sessionToken, appUserId };
}
