import { extractWWWAuthenticateParams } from "@modelcontextprotocol/client";
import { readScopes } from "./scopes.ts";

export interface Challenge {
  metadataUrl: URL | undefined;
  scopes: string[];
}

/** Reads the Bearer challenge of a `WWW-Authenticate` header, wherever it stands among others. */
export function readChallenge(header: string | null | undefined): Challenge {
  const bearer = /\bBearer .*/i.exec(header ?? "")?.[0] ?? "";
  const response = new Response(null, { headers: { "www-authenticate": bearer } });
  const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(response);
  return { metadataUrl: resourceMetadataUrl, scopes: readScopes(scope) };
}
