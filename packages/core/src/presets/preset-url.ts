import { type AuthType, type Preset, ToolbayError, type WriteScope } from "@toolbay/contract";

/** A URL without its query. People write the last slash either way. */
export function endpoint(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/$/, "");
}

const sameEndpoint = (url: string) => (other: string) => endpoint(other) === endpoint(url);

const queryNames = (url: string) => [...new URL(url).searchParams.keys()];

/** One server's addresses, of which the auth type and the write scope pick one. */
function variants({ url, oauth, readOnlyUrl }: Preset): string[] {
  return [url, oauth?.url, readOnlyUrl].flatMap((variant) => variant ?? []);
}

export function publishedUrls(preset: Preset): string[] {
  return [...variants(preset), ...preset.regions.map(({ url }) => url)];
}

/** The query parameters that the preset itself sets. */
function ownQueryNames(preset: Preset): string[] {
  const names = publishedUrls(preset).flatMap(queryNames);
  return preset.readOnlyQuery ? [...names, preset.readOnlyQuery.name] : names;
}

/** The query parameters whose values are known not to be secret. */
export function declaredQueryNames(preset: Preset | undefined): string[] {
  if (!preset) return [];
  return [...ownQueryNames(preset), ...preset.queryFields.map(({ name }) => name)];
}

/** Whether this is one of the preset's own URLs, with no query but what it declares. */
export function isPresetUrl(preset: Preset, url: string): boolean {
  if (!publishedUrls(preset).some(sameEndpoint(url))) return false;
  const declared = declaredQueryNames(preset);
  return queryNames(url).every((name) => declared.includes(name));
}

/** Whether the URL itself asks the provider for read-only access. */
export function isReadOnlyUrl({ readOnlyUrl, readOnlyQuery }: Preset, url: string): boolean {
  if (readOnlyUrl && sameEndpoint(url)(readOnlyUrl)) return true;
  if (!readOnlyQuery) return false;
  return new URL(url).searchParams.get(readOnlyQuery.name) === readOnlyQuery.value;
}

/** Whether the URL is the one that the provider keeps for signing in, as opposed to anonymous use. */
export function isOAuthUrl({ oauth }: Preset, url: string): boolean {
  if (!oauth?.url || !sameEndpoint(url)(oauth.url)) return false;
  return queryNames(oauth.url).every((name) => new URL(url).searchParams.has(name));
}

export interface UrlChoice {
  url: string;
  authType: AuthType;
  writeScope: WriteScope;
}

function publishedUrlFor(preset: Preset, { url, authType, writeScope }: UrlChoice) {
  if (!variants(preset).some(sameEndpoint(url)))
    return publishedUrls(preset).find(sameEndpoint(url));
  if (writeScope === "read" && preset.readOnlyUrl) return preset.readOnlyUrl;
  return (authType === "oauth" && preset.oauth?.url) || preset.url;
}

/** The URL to dial under this auth type and write scope. Refuses a change to a fixed URL. */
export function presetUrl(preset: Preset, wanted: UrlChoice): string {
  if (!preset.urlEditable && !isPresetUrl(preset, wanted.url)) {
    const choice = preset.regions.map(({ url }) => url).join(" or ") || preset.url;
    throw new ToolbayError(
      "invalid_input",
      `The URL of ${preset.label} is fixed: ${choice}. To use another, add a custom server.`,
    );
  }
  const published = publishedUrlFor(preset, wanted);
  const { readOnlyQuery } = preset;
  if (!published && !readOnlyQuery) return wanted.url;

  const given = new URL(wanted.url);
  const url = new URL(published ?? given.origin + given.pathname);
  const own = ownQueryNames(preset);
  for (const [name, value] of given.searchParams) {
    if (!own.includes(name)) url.searchParams.append(name, value);
  }
  if (wanted.writeScope === "read" && readOnlyQuery) {
    url.searchParams.set(readOnlyQuery.name, readOnlyQuery.value);
  }
  return url.href;
}
