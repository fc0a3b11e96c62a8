import { isJsonObject, type JsonObject } from "@toolbay/contract";
import type { Fetch } from "../egress/guarded-fetch.ts";
import { jsonOf } from "./lenient.ts";
import { CLIENT_REFUSALS, ProviderError, quote } from "./provider-error.ts";

const MAX_REPLY_LENGTH = 1 << 20;

export interface ProviderRequest {
  /** Completes "The provider refused …". */
  what: string;
  url: string;
  init: RequestInit | undefined;
  /** Kept out of any message, should the provider quote them back. */
  secrets: (string | undefined)[];
}

/** JSON or form encoding, whatever the content type says. */
function readFields(text: string): JsonObject | undefined {
  const json = jsonOf(text);
  if (isJsonObject(json)) return json;
  return /^\w+=\S*\s*$/.test(text)
    ? Object.fromEntries(new URLSearchParams(text.trim()))
    : undefined;
}

const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);

function retryAfterOf({ headers }: Response): number | undefined {
  const value = headers.get("retry-after") ?? "";
  return /^\d{1,9}$/.test(value) ? Number(value) * 1000 : undefined;
}

function refusal(request: ProviderRequest, response: Response, text: string, fields?: JsonObject) {
  const providerCode = textOf(fields?.error);
  const isPage = text.trimStart().startsWith("<");
  const words = fields
    ? [providerCode, textOf(fields.error_description) ?? textOf(fields.message)]
    : [isPage ? undefined : text];
  const issued = [fields?.access_token, fields?.refresh_token, fields?.client_secret].map(textOf);
  const said = quote(words, [...request.secrets, ...issued]);
  const reason = `HTTP ${response.status}${said && `, ${said}`}`;

  const isBusy = response.status === 429 || response.status >= 500;
  if (isBusy || providerCode === "temporarily_unavailable") {
    const message = `The provider could not handle ${request.what} (${reason}). Try again later.`;
    return new ProviderError("oauth_unavailable", message, {
      retryAfterMs: retryAfterOf(response),
    });
  }
  const message = `The provider refused ${request.what} (${reason}).`;
  if (CLIENT_REFUSALS.includes(providerCode ?? "")) {
    return new ProviderError("oauth_client_refused", message, { providerCode });
  }
  return new ProviderError("oauth_provider_error", message, { providerCode });
}

/** The one parser of providers' replies. It returns their fields, or throws their refusal. */
export async function postToProvider(fetch: Fetch, request: ProviderRequest): Promise<JsonObject> {
  const headers = new Headers(request.init?.headers);
  headers.set("accept", "application/json");
  headers.set("user-agent", "toolbay");
  // The guarded fetch follows redirects, and never takes a body to another origin.
  const response = await fetch(request.url, { method: "POST", headers, body: request.init?.body });
  const text = (await response.text()).slice(0, MAX_REPLY_LENGTH);
  const fields = readFields(text);
  if (!response.ok || fields?.error) throw refusal(request, response, text, fields);
  return fields ?? {};
}
