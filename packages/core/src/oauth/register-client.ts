import { registerClient as register } from "@modelcontextprotocol/client";
import { ToolbayError, tokenAuthMethodSchema } from "@toolbay/contract";
import { z } from "zod";
import { clientMetadata } from "./client-metadata.ts";
import type { AuthorizationServer } from "./inspect-oauth.ts";
import { lenient } from "./lenient.ts";
import type { OAuthContext } from "./oauth-context.ts";
import { postToProvider } from "./post-to-provider.ts";
import { authorityOf, type Provider } from "./provider.ts";
import { ProviderError } from "./provider-error.ts";

const clientText = z
  .string()
  .max(8192)
  .regex(/^[ -~]+$/);

// RFC 7591, section 3.2.1. An expiry of 0 means never.
const registrationSchema = z.object({
  client_id: clientText,
  client_secret: lenient(clientText),
  client_secret_expires_at: lenient(z.number().positive().max(1e11)),
  token_endpoint_auth_method: lenient(tokenAuthMethodSchema),
});

const BY_PREFERENCE = ["none", "client_secret_post", "client_secret_basic"] as const;

function explainRefusal(context: OAuthContext, { hints }: Provider, error: ProviderError) {
  const cause = hints?.approvedClientsOnly
    ? "It admits only clients that it has approved."
    : "It may admit only clients that it has approved.";
  return new ToolbayError(
    "oauth_client_refused",
    `${error.message} ${cause} An admin can save a client that has the callback URL ${context.callbackUrl}, or use an API key.`,
  );
}

/** Registers by RFC 7591, and returns the client as it is stored. */
export async function registerClient(
  context: OAuthContext,
  provider: Provider,
  request: { server: AuthorizationServer; endpoint: string; scopes: string[] },
) {
  const { server, endpoint, scopes } = request;
  const metadata = clientMetadata(context.callbackUrl);
  metadata.token_endpoint_auth_method =
    provider.settings.tokenAuthMethod ??
    provider.hints?.tokenAuthMethod ??
    BY_PREFERENCE.find((method) => server.authMethods.includes(method)) ??
    "none";

  async function fetchFn(_url: string | URL, init?: RequestInit) {
    const what = "the client's registration";
    const sent = { what, url: endpoint, init, secrets: [] };
    const reply = registrationSchema.safeParse(await postToProvider(context.egress.fetch, sent));
    if (reply.success) return Response.json({ ...reply.data, redirect_uris: [] });
    const message = `The provider answered ${what} without a client ID.`;
    throw new ProviderError("oauth_provider_error", message, {});
  }
  const send = (scope?: string) => register(endpoint, { clientMetadata: metadata, scope, fetchFn });
  const isRefusal = (error: unknown): error is ProviderError =>
    error instanceof ProviderError && error.code !== "oauth_unavailable";

  // Some providers allow a client only the scopes that it registered; others refuse a resource's scopes here.
  const reply = await send(scopes.join(" ") || undefined)
    .catch((error) => {
      if (scopes.length > 0 && isRefusal(error) && /scope/i.test(error.message)) return send();
      throw error;
    })
    .catch((error) => {
      throw isRefusal(error) ? explainRefusal(context, provider, error) : error;
    });

  const expiresAt = reply.client_secret && reply.client_secret_expires_at;
  return {
    pluginId: provider.plugin.id,
    source: "dynamic" as const,
    clientId: reply.client_id,
    clientSecret: reply.client_secret,
    authority: authorityOf(server),
    authMethod: tokenAuthMethodSchema.safeParse(reply.token_endpoint_auth_method).data,
    redirectUri: context.callbackUrl,
    secretExpiresAt: expiresAt ? new Date(expiresAt * 1000) : null,
  };
}
