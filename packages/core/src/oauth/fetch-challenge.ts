import { type ErrorCode, ToolbayError } from "@toolbay/contract";
import { envelope } from "../connections/client-identity.ts";
import { FIRST_SESSIONLESS_VERSION } from "../connections/sessionless.ts";
import type { Fetch } from "../egress/guarded-fetch.ts";
import { readChallenge } from "./read-challenge.ts";

const PROBE_TIMEOUT_MS = 10_000;

const UNREACHABLE: readonly ErrorCode[] = [
  "address_blocked",
  "dns_failed",
  "connection_refused",
  "tls_failed",
];

/**
 * Asks without a token, to hear the server's challenge. `tools/list` opens no session, and some
 * servers let a handshake in unchallenged. A server that sends no 401 may still have metadata.
 */
export async function fetchChallenge(fetch: Fetch, url: string) {
  const params = { _meta: envelope(FIRST_SESSIONLESS_VERSION) };
  try {
    const { status, headers } = await fetch(url, {
      method: "POST",
      headers: {
        accept: "application/json, text/event-stream",
        "content-type": "application/json",
        "mcp-protocol-version": FIRST_SESSIONLESS_VERSION,
        "mcp-method": "tools/list",
        "user-agent": "toolbay",
      },
      body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "tools/list", params }),
      signal: AbortSignal.timeout(PROBE_TIMEOUT_MS),
    });
    return { status, ...readChallenge(headers.get("www-authenticate")) };
  } catch (error) {
    if (error instanceof ToolbayError && UNREACHABLE.includes(error.code)) throw error;
    return { status: null, ...readChallenge(undefined) };
  }
}
