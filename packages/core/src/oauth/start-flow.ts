import { randomUUID } from "node:crypto";
import { startAuthorization } from "@modelcontextprotocol/client";
import { type OAuthConnect, type OAuthConnectInput, ToolbayError } from "@toolbay/contract";
import { and, desc, eq, inArray } from "drizzle-orm";
import { credentialOwner, grantOf, readCredential } from "../credentials/credential.ts";
import type { Actor } from "../identity/actor.ts";
import { digest } from "../secrets/digest.ts";
import { randomToken } from "../secrets/random-token.ts";
import { referenceTo } from "./choose-client.ts";
import { discoverProvider } from "./discover-provider.ts";
import { keepDraft } from "./drafts.ts";
import { findOAuthPlugin, whileUnchanged } from "./find-plugin.ts";
import { FLOW_TTL_MS, type Flow, flowExpired, sealFlow, toError } from "./flow.ts";
import type { AuthorizationServer } from "./inspect-oauth.ts";
import { oauthFlows } from "./oauth.table.ts";
import type { OAuthContext } from "./oauth-context.ts";
import { checkReturnUrl } from "./return-url.ts";

const MAX_FLOWS_PER_USER = 20;

function sdkMetadata(server: AuthorizationServer) {
  return {
    issuer: server.issuer,
    authorization_endpoint: server.authorizationEndpoint,
    token_endpoint: server.tokenEndpoint,
    response_types_supported: ["code"],
  };
}

export async function startFlow(
  context: OAuthContext,
  actor: Actor,
  { pluginId, returnUrl }: OAuthConnectInput,
): Promise<OAuthConnect> {
  const { db, cipher } = context.storage;
  const plugin = await findOAuthPlugin(context, actor, pluginId);
  const owner = credentialOwner(actor, plugin);
  if (!plugin.enabled) throw new ToolbayError("conflict", "This plugin is disabled.");
  await checkReturnUrl(context, actor.workspaceId, returnUrl);

  const credential = await readCredential(db, cipher, pluginId, owner);
  const grant = grantOf(credential);
  const earlier = await db
    .select({ id: oauthFlows.id, stateHash: oauthFlows.stateHash })
    .from(oauthFlows)
    .where(and(eq(oauthFlows.pluginId, pluginId), eq(oauthFlows.userId, actor.userId)))
    .orderBy(desc(oauthFlows.expiresAt));
  const wasAbandoned = Boolean(earlier[0]?.stateHash);

  const { provider, ready } = await discoverProvider(context, plugin, { grant, wasAbandoned });
  if (!ready) throw toError(provider.findings.problem ?? flowExpired().toProblem());
  const { server, client, scopes } = ready;

  const state = randomToken();
  const { authorizationUrl, codeVerifier } = await startAuthorization(server.issuer, {
    metadata: sdkMetadata(server),
    clientInformation: { client_id: client.clientId },
    redirectUrl: context.callbackUrl,
    scope: scopes.join(" "),
    state,
    resource: server.resource,
  });
  const query = authorizationUrl.searchParams;
  // Without it a provider would silently hand back the same account and scopes.
  if (credential) query.set("prompt", "consent");
  const extra = { ...provider.hints?.extraParameters, ...provider.settings.extraParameters };
  for (const [name, value] of Object.entries(extra)) {
    if (name === "prompt" || !query.has(name)) query.set(name, value);
  }

  const { issuer, tokenEndpoint, revocationEndpoint, authMethods, resource } = server;
  const flow: Flow = {
    server: { issuer, tokenEndpoint, revocationEndpoint, authMethods, resource },
    client: referenceTo(client),
    expectedIssuer: server.knowsIssuer ? issuer : undefined,
    promisesIss: server.promisesIss,
    codeVerifier,
    redirectUri: context.callbackUrl,
    scopes,
    stepUpScopes: grant?.stepUpScopes.filter((scope) => scopes.includes(scope)) ?? [],
    returnUrl,
  };
  const id = randomUUID();
  const expiresAt = new Date(context.now() + FLOW_TTL_MS);
  await whileUnchanged(context, plugin, async (tx) => {
    const oldest = earlier.slice(MAX_FLOWS_PER_USER - 1).map((row) => row.id);
    if (oldest.length > 0) await tx.delete(oauthFlows).where(inArray(oauthFlows.id, oldest));
    await tx.insert(oauthFlows).values({
      id,
      pluginId,
      userId: actor.userId,
      stateHash: digest(state),
      flow: sealFlow(cipher, id, flow),
      expiresAt,
    });
    if (plugin.draftExpiresAt) await keepDraft(context, tx, pluginId);
  });
  return { authorizationUrl: authorizationUrl.href, expiresAt: expiresAt.toISOString() };
}
