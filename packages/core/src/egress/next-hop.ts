import { ToolbayError } from "@toolbay/contract";

/** One request in a chain of redirects. */
export interface Hop {
  url: URL;
  method: string;
  headers: [name: string, value: string][];
  body: Buffer | null;
}

/** Any other header may be a credential, so only these follow to another origin. */
const PUBLIC_HEADERS = ["accept", "accept-language", "user-agent", "mcp-protocol-version"];

export function isRedirect(status: number): boolean {
  return [301, 302, 303, 307, 308].includes(status);
}

function parseHttpUrl(text: string, base?: string): URL | undefined {
  const url = URL.parse(text, base);
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

export function requestUrl(address: string | URL): URL {
  const url = parseHttpUrl(String(address));
  if (url) return url;
  throw new ToolbayError(
    "invalid_input",
    "Use an http or https URL with no user name or password.",
  );
}

/** The request that a redirect asks for, as in the Fetch standard, less what could leak. */
export function nextHop(hop: Hop, status: number, location: string): Hop {
  const refuse = (where: string) =>
    new ToolbayError("redirected", `${hop.url.host} redirects to ${where}. Check the URL.`);

  const url = parseHttpUrl(location, hop.url.href);
  if (!url) throw refuse("an address that is not a plain http or https URL");
  if (hop.url.protocol === "https:" && url.protocol === "http:") {
    throw refuse(`${url.origin}, which is not encrypted`);
  }

  const becomesGet = status === 303 ? hop.method !== "HEAD" : status < 303 && hop.method === "POST";
  const body = becomesGet ? null : hop.body;
  const sameOrigin = url.origin === hop.url.origin;
  if (body && !sameOrigin)
    throw refuse(`${url.origin}, and a request's body stays with its origin`);

  const headers = hop.headers.filter(([name]) =>
    sameOrigin ? !(becomesGet && name.startsWith("content-")) : PUBLIC_HEADERS.includes(name),
  );
  return { url, method: becomesGet ? "GET" : hop.method, headers, body };
}
