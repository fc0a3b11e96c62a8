import { validateAuthorizationResponseIssuer } from "@modelcontextprotocol/client";
import type { Problem } from "@toolbay/contract";
import { eq } from "drizzle-orm";
import { digest } from "../secrets/digest.ts";
import { randomToken } from "../secrets/random-token.ts";
import { type Flow, flowExpired, openFlow, sealFlow } from "./flow.ts";
import { oauthFlows } from "./oauth.table.ts";
import type { OAuthContext } from "./oauth-context.ts";
import { forgetRegistration } from "./provider.ts";
import { CLIENT_REFUSALS, quote } from "./provider-error.ts";

/** RFC 9207. It is checked before anything else is believed, an error included. */
function checkIssuer(flow: Flow, query: URLSearchParams): Problem | undefined {
  const iss = query.has("iss") ? query.getAll("iss").join(" ") : undefined;
  try {
    const { expectedIssuer, promisesIss } = flow;
    validateAuthorizationResponseIssuer({
      iss,
      expectedIssuer,
      issParameterSupported: promisesIss,
    });
    return undefined;
  } catch {
    const came = iss === undefined ? "names no issuer" : `names the issuer ${quote([iss], [])}`;
    return {
      code: "oauth_issuer_mismatch",
      message: `The sign-in went to ${flow.expectedIssuer}, but the answer ${came}. It was discarded. Connect again, and tell the provider if this repeats.`,
    };
  }
}

function readAnswer(flow: Flow, query: URLSearchParams): NonNullable<Flow["answer"]> {
  const mismatch = checkIssuer(flow, query);
  if (mismatch) return { problem: mismatch };
  const code = query.get("code") ?? undefined;
  const error = query.get("error");
  if (code && error === null) return { code };

  const said = quote([error, query.get("error_description")], [code]) || "it sent no code";
  if (error === "access_denied") {
    const message = `Consent was refused (${said}). Connect again to be asked again.`;
    return { problem: { code: "oauth_denied", message } };
  }
  if (CLIENT_REFUSALS.includes(error ?? "")) {
    const message = `The provider refused the client (${said}). Connect again. If this repeats, it admits only approved clients: an admin can save one, or use an API key.`;
    return { problem: { code: "oauth_client_refused", message } };
  }
  const message = `The provider ended the sign-in (${said}). Connect again, or check the advanced settings.`;
  return { problem: { code: "oauth_provider_error", message } };
}

/**
 * Takes the provider's answer, and returns where the browser goes next. Anyone can be behind this
 * request, so the provider's code is only put away: `oauth.complete` redeems it for the right user.
 */
export function receiveCallback(context: OAuthContext, query: URLSearchParams): Promise<string> {
  const { db, cipher } = context.storage;
  const code = randomToken();
  return db.transaction(async (tx) => {
    const [row] = await tx
      .update(oauthFlows)
      .set({ stateHash: null, codeHash: digest(code) })
      .where(eq(oauthFlows.stateHash, digest(query.get("state") ?? "")))
      .returning();
    if (!row) throw flowExpired();

    const flow = openFlow(cipher, row);
    const isLate = row.expiresAt.getTime() <= context.now();
    const answer = isLate ? { problem: flowExpired().toProblem() } : readAnswer(flow, query);
    await tx
      .update(oauthFlows)
      .set({ flow: sealFlow(cipher, row.id, { ...flow, answer }) })
      .where(eq(oauthFlows.id, row.id));

    const next = new URL(flow.returnUrl);
    next.searchParams.set("code", code);
    next.searchParams.delete("error");
    if ("problem" in answer) {
      next.searchParams.set("error", answer.problem.code);
      // A client may be held to the scopes that it registered with.
      const lacksScope = query.get("error") === "invalid_scope";
      if (answer.problem.code === "oauth_client_refused" || lacksScope) {
        await forgetRegistration(tx, row.pluginId, flow.client);
      }
    }
    return next.href;
  });
}
