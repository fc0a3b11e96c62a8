import { buildDiscoveryUrls } from "@modelcontextprotocol/client";
import {
  type OAuthAttempt,
  type OAuthSettings,
  type Problem,
  ToolbayError,
} from "@toolbay/contract";
import type { TokenServer } from "../credentials/oauth-grant.ts";
import type { Egress } from "../egress/create-egress.ts";
import { fetchChallenge } from "./fetch-challenge.ts";
import { chooseResource, findResourceMetadata, withoutFinalSlash } from "./find-resource.ts";
import { MetadataReader } from "./metadata-reader.ts";
import { type ServerMetadata, serverMetadataSchema } from "./metadata-schemas.ts";
import type { ProviderHints } from "./provider-hints.ts";

export interface AuthorizationServer extends TokenServer {
  authorizationEndpoint: string;
  registrationEndpoint?: string | undefined;
  /** `false` where endpoints were entered by hand and no issuer is pinned, so `issuer` is a guess. */
  knowsIssuer: boolean;
  /** An admin's setting led here, rather than the server's own word or a preset's. */
  isAdminsChoice: boolean;
  promisesIss: boolean;
  takesMetadataDocument: boolean;
  offersOfflineAccess: boolean;
  /** From the server's challenge, else from its metadata. */
  scopes: string[];
  /** Every scope that the server's metadata lists. */
  supportedScopes: string[];
}

/** Has `server` or `problem`. Only `server.resource` can hold a part of the URL that is masked elsewhere. */
export interface Inspection {
  server?: AuthorizationServer | undefined;
  problem?: Problem | undefined;
  attempts: OAuthAttempt[];
  /** The HTTP status of a request without a token; `null` if none came. */
  anonymousStatus: number | null;
  /** With `oauth_issuer_mismatch`: the issuer that the metadata claims. */
  publishedIssuer?: string | undefined;
}

export interface InspectOptions {
  settings?: OAuthSettings | undefined;
  hints?: ProviderHints | undefined;
}

type Network = Pick<Egress, "fetch" | "isAllowedPrivate">;

const MAX_ISSUERS = 3;

export const isSameIssuer = (a: string, b: string | undefined) =>
  b !== undefined && withoutFinalSlash(a) === withoutFinalSlash(b);

async function requireHttps(network: Network, name: string, address: string | undefined) {
  if (address === undefined) return;
  const url = new URL(address);
  if (url.protocol === "https:" || (await network.isAllowedPrivate(url))) return;
  throw new ToolbayError(
    "oauth_insecure_endpoint",
    `The provider's ${name} at ${url.origin} is not https. Plain http is used only for a private host in MCP_ALLOWED_HOSTS.`,
  );
}

async function findServerMetadata(
  reader: MetadataReader,
  issuers: string[],
  { settings, hints }: InspectOptions,
  inspection: Inspection,
) {
  let mismatch: { named: string; published: string } | undefined;
  for (const named of issuers) {
    for (const { url } of buildDiscoveryUrls(named)) {
      const metadata = await reader.read(url, serverMetadataSchema);
      if (!metadata) continue;
      const { issuer } = metadata;
      const isExpected = isSameIssuer(issuer, named) || isSameIssuer(issuer, hints?.issuer);
      if (isExpected || isSameIssuer(issuer, settings?.issuer)) {
        return { metadata, named, isAdminsChoice: !isExpected };
      }
      mismatch ??= { named, published: issuer };
    }
  }
  if (mismatch) {
    inspection.publishedIssuer = mismatch.published;
    throw new ToolbayError(
      "oauth_issuer_mismatch",
      `The server names the issuer ${mismatch.named}, but the metadata there claims to be ${mismatch.published}. If the provider documents that issuer, an admin can pin it in the advanced settings.`,
    );
  }
  throw (
    issuers.map((issuer) => reader.failureAt(issuer)).find(Boolean) ??
    new ToolbayError(
      "oauth_discovery_failed",
      `No OAuth metadata was found. Tried ${reader.describe()}. An admin can enter the endpoints in the advanced settings, or use an API key.`,
    )
  );
}

function manualMetadata(endpoints: NonNullable<OAuthSettings["endpoints"]>, pinned?: string) {
  const metadata: ServerMetadata = {
    issuer: pinned ?? new URL(endpoints.authorization).origin,
    authorization_endpoint: endpoints.authorization,
    token_endpoint: endpoints.token,
    registration_endpoint: endpoints.registration,
    revocation_endpoint: endpoints.revocation,
    scopes_supported: [],
    // There is no list to read, and entering the endpoints is the admin's word for the provider.
    code_challenge_methods_supported: ["S256"],
  };
  return { metadata, named: undefined, isAdminsChoice: true };
}

function requireS256(metadata: ServerMetadata, { settings, hints }: InspectOptions): void {
  const methods = metadata.code_challenge_methods_supported;
  if (methods ? methods.includes("S256") : (settings?.assumeS256 ?? hints?.assumeS256)) return;
  throw new ToolbayError(
    "oauth_pkce_unsupported",
    methods
      ? "The provider lists its PKCE methods, and S256 is not among them. Use an API key instead."
      : "The provider does not say whether it supports PKCE. If it documents S256, an admin can turn on “assume S256” in the advanced settings.",
  );
}

async function findServer(
  network: Network,
  reader: MetadataReader,
  url: URL,
  options: InspectOptions,
  inspection: Inspection,
): Promise<AuthorizationServer> {
  const { settings = {}, hints } = options;
  const challenge = await fetchChallenge(network.fetch, url.href);
  inspection.anonymousStatus = challenge.status;

  const published = await findResourceMetadata(reader, url, challenge.metadataUrl);
  const resource =
    settings.resource === undefined ? chooseResource(url, published?.resource) : settings.resource;

  const listed = published?.authorization_servers?.slice(0, MAX_ISSUERS) ?? [];
  const pinned = settings.issuer ?? hints?.issuer;
  const { metadata, named, isAdminsChoice } = settings.endpoints
    ? manualMetadata(settings.endpoints, pinned)
    : await findServerMetadata(reader, listed.length ? listed : [url.origin], options, inspection);

  requireS256(metadata, options);
  await requireHttps(network, "metadata", named);
  await requireHttps(network, "authorization endpoint", metadata.authorization_endpoint);
  await requireHttps(network, "token endpoint", metadata.token_endpoint);
  await requireHttps(network, "registration endpoint", metadata.registration_endpoint);
  await requireHttps(network, "revocation endpoint", metadata.revocation_endpoint);

  const supportedScopes = published?.scopes_supported ?? [];
  return {
    issuer: metadata.issuer,
    authorizationEndpoint: metadata.authorization_endpoint,
    tokenEndpoint: metadata.token_endpoint,
    registrationEndpoint: metadata.registration_endpoint,
    revocationEndpoint: metadata.revocation_endpoint,
    authMethods: metadata.token_endpoint_auth_methods_supported ?? [],
    resource: resource ?? undefined,
    knowsIssuer: !settings.endpoints || pinned !== undefined,
    isAdminsChoice,
    promisesIss: metadata.authorization_response_iss_parameter_supported === true,
    takesMetadataDocument: metadata.client_id_metadata_document_supported === true,
    offersOfflineAccess: metadata.scopes_supported.includes("offline_access"),
    scopes: challenge.scopes.length > 0 ? challenge.scopes : supportedScopes,
    supportedScopes,
  };
}

/** Reads a server's OAuth metadata. It sends no credential, registers nothing and stores nothing. */
export async function inspectOAuth(
  network: Network,
  url: string,
  options: InspectOptions = {},
): Promise<Inspection> {
  const reader = new MetadataReader(network.fetch);
  const inspection: Inspection = { attempts: reader.attempts, anonymousStatus: null };
  try {
    inspection.server = await findServer(network, reader, new URL(url), options, inspection);
  } catch (error) {
    if (!(error instanceof ToolbayError)) throw error;
    inspection.problem = error.toProblem();
  }
  return inspection;
}
