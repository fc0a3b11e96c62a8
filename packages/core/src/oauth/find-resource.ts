import { checkResourceAllowed } from "@modelcontextprotocol/client";
import { ToolbayError } from "@toolbay/contract";
import { hasMask, maskUrl } from "../plugins/mask-url.ts";
import type { MetadataReader } from "./metadata-reader.ts";
import { type ResourceMetadata, resourceMetadataSchema } from "./metadata-schemas.ts";

const WELL_KNOWN = "/.well-known/oauth-protected-resource";

export const withoutFinalSlash = (text: string) => text.replace(/\/$/, "");

/** RFC 9728: the address in the challenge, then the one for the path, then the one for the origin. */
export async function findResourceMetadata(
  reader: MetadataReader,
  url: URL,
  named: URL | undefined,
): Promise<ResourceMetadata | undefined> {
  const root = url.origin + WELL_KNOWN;
  for (const address of new Set([named?.href, root + withoutFinalSlash(url.pathname), root])) {
    const metadata = address && (await reader.read(new URL(address), resourceMetadataSchema));
    if (metadata) return metadata;
  }
  return undefined;
}

/** Whether a token for this resource is one for the URL: the same origin, and its path or a parent. */
export function isResourceOf(url: URL, resource: string): boolean {
  const requestedResource = `${withoutFinalSlash(url.origin + url.pathname)}/`;
  return (
    URL.canParse(resource) &&
    checkResourceAllowed({ requestedResource, configuredResource: resource })
  );
}

/** The RFC 8707 resource. A published one is kept letter for letter, since providers compare it so. */
export function chooseResource(url: URL, published: string | null | undefined): string {
  const own = url.origin + url.pathname;
  // The resource is shown to every user in the authorization URL, so it must not hold a key.
  if (!published) return hasMask(maskUrl(own)) ? url.origin : withoutFinalSlash(own);

  if (isResourceOf(url, published)) return published;
  const shown =
    /^https?:/.test(published) && URL.canParse(published) ? maskUrl(published) : "another resource";
  throw new ToolbayError(
    "oauth_resource_mismatch",
    `The server's OAuth metadata is for ${shown}, not for ${maskUrl(own)}. Check the plugin's URL. If the provider documents that value, set it as the resource in the advanced settings.`,
  );
}
