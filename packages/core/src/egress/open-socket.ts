import { once } from "node:events";
import { request } from "node:http";
import { connect, isIP, type LookupFunction, type Socket } from "node:net";
import { connect as connectTls, type SecureContext } from "node:tls";
import type { ProxyServer } from "./choose-proxy.ts";
import { ConnectError, causeCode } from "./connect-failure.ts";
import { authority, type Target } from "./target.ts";

const KEEP_ALIVE_DELAY_MS = 60_000;

async function established(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  // An error between two steps would otherwise end the process. The next step meets the closed socket.
  socket.on("error", () => {});
  try {
    await once(socket, event, { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}

/** Dials only the given addresses: the name is not resolved again, so it cannot be rebound. */
export async function openTcp({ host, port }: Target, addresses: string[], signal: AbortSignal) {
  signal.throwIfAborted();
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_host, _options, done) => setImmediate(done, null, found);
  const socket = connect({ host, port, lookup, autoSelectFamily: true });
  socket.setNoDelay(true).setKeepAlive(true, KEEP_ALIVE_DELAY_MS);

  return established(socket, "connect", signal).catch((cause: unknown) => {
    const reason = causeCode(cause);
    throw new ConnectError(
      reason === "ETIMEDOUT" ? "connect_timeout" : "connection_refused",
      `Could not connect to ${authority(host, port)} (${reason}). ` +
        "Check that it is running and that the port is right.",
      { cause },
    );
  });
}

function tlsAdvice(reason: string): string {
  if (/ALTNAME/.test(reason)) return "Its certificate is for another name. Check the URL.";
  if (/EXPIRED|NOT_YET_VALID/.test(reason)) return "Its certificate is out of date.";
  if (/CERT|SIGNATURE/.test(reason)) return "For a private CA, set NODE_EXTRA_CA_CERTS.";
  return "Check that it speaks https on this port.";
}

export async function startTls(
  socket: Socket,
  { host, port }: Target,
  secureContext: SecureContext,
  signal: AbortSignal,
) {
  // RFC 6066 §3 forbids an IP address as the server name.
  const servername = isIP(host) ? undefined : host;
  const secured = connectTls({
    socket,
    host,
    servername,
    secureContext,
    // On HTTP/2, undici sends a request again if the server says that it did not take it.
    ALPNProtocols: ["http/1.1"],
  });

  return established(secured, "secureConnect", signal).catch((cause: unknown) => {
    const reason = causeCode(cause);
    const message = `TLS with ${authority(host, port)} failed (${reason}). ${tlsAdvice(reason)}`;
    throw new ConnectError("tls_failed", message, { cause });
  });
}

/** Asks a proxy, on a socket that is open to it, for a tunnel to `destination` (RFC 9110 §9.3.6). */
export function openTunnel(
  socket: Socket,
  { authorization }: ProxyServer,
  destination: string,
  signal: AbortSignal,
): Promise<Socket> {
  return new Promise((resolve, reject) => {
    const fail = (reason: string, advice: string) => {
      socket.destroy();
      const message = `The proxy opened no tunnel (${reason}). ${advice}`;
      reject(new ConnectError("connection_refused", message));
    };
    const headers = {
      host: destination,
      ...(authorization && { "proxy-authorization": authorization }),
    };
    request({
      method: "CONNECT",
      path: destination,
      headers,
      signal,
      createConnection: () => socket,
    })
      .on("error", (error) => fail(causeCode(error), "Check HTTP_PROXY and HTTPS_PROXY."))
      .on("connect", ({ statusCode = 0 }) => {
        if (statusCode >= 200 && statusCode < 300) resolve(socket);
        else fail(`HTTP ${statusCode}`, tunnelAdvice(statusCode));
      })
      .end();
  });
}

function tunnelAdvice(status: number): string {
  if (status === 407) return "Put the proxy's user name and password in its URL.";
  if (status >= 500) return "It could not reach the server. Check the URL.";
  return "If it admits servers by name, list this one in MCP_ALLOWED_HOSTS; to go round it, in NO_PROXY.";
}
