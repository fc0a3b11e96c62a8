import { isLoopback } from "./return-url.ts";

/** How Toolbay describes itself, in a registration and in its client ID metadata document. */
export function clientMetadata(callbackUrl: string) {
  const callback = new URL(callbackUrl);
  // OpenID providers let a native client use loopback only over http.
  const isNative = callback.protocol === "http:" && isLoopback(callback);
  return {
    client_name: "Toolbay",
    redirect_uris: [callbackUrl],
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
    application_type: isNative ? "native" : "web",
    token_endpoint_auth_method: "none",
  };
}
