import type { Socket } from "node:net";
import { TLSSocket } from "node:tls";
import { ToolbayError } from "@toolbay/contract";
import { Agent, type buildConnector, type Dispatcher } from "undici";
import { createAddressPolicy, kindOf } from "./address-policy.ts";
import { ConnectError, causeCode } from "./connect-failure.ts";
import { createDialler } from "./create-dialler.ts";
import type { EgressSettings } from "./egress-settings.ts";
import { Exemptions } from "./exemptions.ts";
import { type Fetch, guardedFetch } from "./guarded-fetch.ts";
import { type Resolver, resolveHost, systemResolver } from "./resolve-host.ts";
import { type Target, targetOf } from "./target.ts";

export type { EgressSettings } from "./egress-settings.ts";
export { allowedHostSchema } from "./host-patterns.ts";
export type { Resolver } from "./resolve-host.ts";

export interface TlsFacts {
  protocol: string | null;
  validUntil: Date;
}

/** The only way out to an address that came from a user or a remote server. */
export interface Egress {
  /** Checks the address that it dials. It follows no redirects, and times only the connecting. */
  dispatcher: Dispatcher;
  /** Checked on each redirect, and bounded in time and size. Fails with a `ToolbayError`. */
  fetch: Fetch;
  /**
   * Dials as a request would, sends nothing and hangs up. Calls `onReached` between TCP and TLS, and
   * gives nothing for plain http. Fails with a `ToolbayError`.
   */
  probe(url: URL, onReached: () => void): Promise<TlsFacts | undefined>;
  /** Exempts exactly one origin until the returned function is called, which drops its sockets. */
  exemptOrigin(origin: string): () => void;
  /**
   * Refuses a URL early, before it is saved. This is a courtesy: the guard that counts checks each
   * address as it is dialled, so a name that does not resolve yet passes here.
   */
  checkAddress(url: URL): Promise<void>;
  /** Whether the host is private, and the settings or an exemption allow it. */
  isAllowedPrivate(url: URL): Promise<boolean>;
  close(): Promise<void>;
}

const DEFAULT_TIMEOUT_MS = 30_000;

function asConnectError(error: unknown, { host }: Target): ConnectError {
  if (error instanceof ConnectError) return error;
  const message = `Could not connect to ${host} (${causeCode(error)}). Check the URL.`;
  return new ConnectError("connection_refused", message, { cause: error });
}

export function createEgress(
  settings: EgressSettings,
  resolver: Resolver = systemResolver,
): Egress {
  const { connectTimeoutMs = DEFAULT_TIMEOUT_MS, fetchTimeoutMs = DEFAULT_TIMEOUT_MS } = settings;
  const policy = createAddressPolicy(settings);
  const dial = createDialler(settings, policy, resolver);
  const exemptions = new Exemptions();
  const attempts = new Set<AbortController>();

  /** The addresses that a request to this URL could dial, or why there is none. */
  async function admitted(url: URL): Promise<string[] | ConnectError> {
    const target = targetOf(url);
    try {
      const addresses = await resolveHost(target.host, resolver);
      return exemptions.has(target.origin) ? addresses : policy.admit(target, addresses);
    } catch (error) {
      if (error instanceof ConnectError) return error;
      throw error;
    }
  }

  async function open(
    target: Target,
    signal: AbortSignal,
    onReached?: () => void,
  ): Promise<Socket> {
    const exempt = exemptions.has(target.origin);
    const socket = await dial(target, exempt, signal, onReached);
    if (!exempt || exemptions.adopt(target.origin, socket)) return socket;
    socket.destroy();
    return open(target, signal, onReached);
  }

  function openInTime(target: Target, onReached?: () => void): Promise<Socket> {
    const attempt = new AbortController();
    const timer = setTimeout(() => {
      const message = `${target.host} did not accept a connection within ${connectTimeoutMs} ms. Check the server and any firewall.`;
      attempt.abort(new ConnectError("connect_timeout", message));
    }, connectTimeoutMs);
    attempts.add(attempt);

    return new Promise<Socket>((resolve, reject) => {
      // A DNS lookup cannot be aborted, so the deadline does not wait for it.
      attempt.signal.addEventListener("abort", () => reject(attempt.signal.reason));
      open(target, attempt.signal, onReached).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      attempts.delete(attempt);
    });
  }

  const connect: buildConnector.connector = ({ protocol, host }, done) => {
    const target = targetOf(new URL(`${protocol}//${host}`));
    openInTime(target).then(
      (socket) => done(null, socket),
      (error: unknown) => done(asConnectError(error, target), null),
    );
  };
  const dispatcher = new Agent({ connect, headersTimeout: 0, bodyTimeout: 0 });

  return {
    dispatcher,
    fetch: guardedFetch(dispatcher, fetchTimeoutMs),
    exemptOrigin: (origin) => exemptions.add(new URL(origin).origin),

    async probe(url, onReached) {
      const target = targetOf(url);
      const socket = await openInTime(target, onReached).catch((error: unknown) => {
        throw asConnectError(error, target);
      });
      try {
        if (!target.secure || !(socket instanceof TLSSocket)) return undefined;
        const validUntil = new Date(socket.getPeerCertificate().valid_to);
        return { protocol: socket.getProtocol(), validUntil };
      } finally {
        socket.destroy();
      }
    },

    async checkAddress(url) {
      const found = await admitted(url);
      if (Array.isArray(found) || found.code !== "address_blocked") return;
      throw new ToolbayError(found.code, found.message);
    },

    async isAllowedPrivate(url) {
      const found = await admitted(url);
      return Array.isArray(found) && found.every((address) => kindOf(address) !== "public");
    },

    async close() {
      const destroyed = dispatcher.destroy();
      for (const attempt of attempts) attempt.abort();
      await destroyed;
    },
  };
}
