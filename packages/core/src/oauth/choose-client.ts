import { ToolbayError } from "@toolbay/contract";
import type { OAuthClient, TokenServer } from "../credentials/oauth-grant.ts";
import type { ClientAtServer } from "./client-auth.ts";
import { withoutFinalSlash } from "./find-resource.ts";
import { type AuthorizationServer, isSameIssuer } from "./inspect-oauth.ts";
import type { OAuthContext } from "./oauth-context.ts";
import { authorityOf, type Provider, type StoredClient, toClient } from "./provider.ts";

export type ClientChoice =
  | { kind: "ready"; client: OAuthClient }
  | { kind: "register"; endpoint: string }
  | { kind: "blocked"; error: ToolbayError };

function pathOf(address: string): string {
  const { origin, pathname } = new URL(address);
  return withoutFinalSlash(origin + pathname);
}

/** The deployment's client, if this plugin and issuer are the ones that it is bound to. */
export function environmentClient(
  { hints, plugin }: Provider,
  server: TokenServer | undefined,
): OAuthClient | undefined {
  const bound = hints?.environmentClient;
  if (!bound || pathOf(bound.serverUrl) !== pathOf(plugin.url)) return undefined;
  if (server && bound.issuer && !isSameIssuer(server.issuer, bound.issuer)) return undefined;
  return { source: "environment", clientId: bound.clientId, clientSecret: bound.clientSecret };
}

function isCurrent(context: OAuthContext, registered: StoredClient, server: TokenServer): boolean {
  const expiresAt = registered.secretExpiresAt?.getTime() ?? Infinity;
  return (
    registered.authority === authorityOf(server) &&
    registered.redirectUri === context.callbackUrl &&
    expiresAt > context.now()
  );
}

function blocked(message: string): ClientChoice {
  return { kind: "blocked", error: new ToolbayError("oauth_client_required", message) };
}

/** The workspace's client, the deployment's, the metadata document, a registration: in that order. */
export function chooseClient(
  context: OAuthContext,
  provider: Provider,
  server: AuthorizationServer,
): ClientChoice {
  const { saved, registered, hints } = provider;
  if (saved) {
    if ((saved.authority ?? authorityOf(server)) === authorityOf(server)) {
      return { kind: "ready", client: toClient(saved) };
    }
    return blocked(
      `The saved client belongs to another authorization server than ${server.issuer}, so it is not sent there. An admin must save the client and its secret again, or remove it.`,
    );
  }

  const fromEnvironment = server.isAdminsChoice ? undefined : environmentClient(provider, server);
  if (fromEnvironment) return { kind: "ready", client: fromEnvironment };

  if (hints?.clientMode !== "manual") {
    const clientId = context.clientMetadataUrl;
    if (clientId && server.takesMetadataDocument) {
      return { kind: "ready", client: { source: "metadata_document", clientId } };
    }
    if (registered && isCurrent(context, registered, server)) {
      return { kind: "ready", client: toClient(registered) };
    }
    if (server.registrationEndpoint) {
      return { kind: "register", endpoint: server.registrationEndpoint };
    }
  }
  return blocked(
    `This provider needs a pre-registered app. An admin must create one there with the callback URL ${context.callbackUrl}, and save its client ID and secret.`,
  );
}

/** What a flow or a grant keeps of its client. */
export function referenceTo(client: OAuthClient): OAuthClient {
  return client.source === "dynamic" ? client : { ...client, clientSecret: undefined };
}

export function clientAtServer(
  provider: Provider,
  server: TokenServer,
  client: OAuthClient,
): ClientAtServer {
  const method = provider.settings.tokenAuthMethod ?? provider.hints?.tokenAuthMethod;
  return { server, client, method };
}

/** The client of a flow or a grant with its present secret, unless it has been taken away. */
export function findClient(
  provider: Provider,
  { server, client }: { server: TokenServer; client: OAuthClient },
): ClientAtServer | undefined {
  const { saved } = provider;
  let found: OAuthClient | undefined = client;
  if (client.source === "environment") found = environmentClient(provider, server);
  if (client.source === "workspace") found = undefined;
  if (saved?.clientId === client.clientId && saved.authority === authorityOf(server)) {
    found = toClient(saved);
  }
  return found?.clientId === client.clientId ? clientAtServer(provider, server, found) : undefined;
}
