import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import { createSecureServer } from "node:http2";
import { createServer as createTlsServer } from "node:https";
import { connect, createServer as createTcpServer, type Server, type Socket } from "node:net";
import { gzipSync } from "node:zlib";
import { listenOnLoopback } from "@toolbay/fixtures";
import { generate } from "selfsigned";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectFailure } from "../src/egress/connect-failure.ts";
import {
  createEgress,
  type Egress,
  type EgressSettings,
  type Resolver,
} from "../src/egress/create-egress.ts";

const toLoopback: Resolver = async () => ["127.0.0.1"];
const unresolved: Resolver = async () => {
  throw Object.assign(new Error(), { code: "ENOTFOUND" });
};
const ok: RequestListener = (_request, response) => response.end("ok");

const { cert, private: key } = await generate([{ name: "commonName", value: "a.test" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 2, value: "a.test" }] }],
});

function start(settings: Partial<EgressSettings> = {}, resolver = toLoopback): Egress {
  const egress = createEgress({ allowPrivateUrls: true, allowedHosts: [], ...settings }, resolver);
  onTestFinished(() => egress.close());
  return egress;
}

async function listen(server: Server) {
  const sockets: Socket[] = [];
  const requests: IncomingMessage[] = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  server.on("request", (request) => requests.push(request));
  const { port, close } = await listenOnLoopback(server);
  onTestFinished(close);
  return { server, port, sockets, requests, origin: `http://127.0.0.1:${port}` };
}

const serve = (listener = ok) => listen(createServer(listener));
const serveTls = () => listen(createTlsServer({ cert, key }, ok));
const redirecting = (status: number, location: string) =>
  serve((request, response) => {
    if (request.url === "/end") request.pipe(response);
    else response.writeHead(status, { location }).end();
  });

/** Whatever it is asked for, it tunnels to one port of this test's, or refuses. */
async function serveProxy(port: number, status = 200) {
  const proxy = await serve();
  proxy.server.on("connect", (request: IncomingMessage, socket: Socket) => {
    proxy.requests.push(request);
    socket.write(`HTTP/1.1 ${status} Answer\r\n\r\n`);
    if (status === 200) socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  return proxy;
}

async function get({ dispatcher }: Egress, origin: string) {
  const { body } = await dispatcher.request({ origin, path: "/", method: "GET" });
  return body.text();
}

const failure = (egress: Egress, origin: string) => get(egress, origin).catch(connectFailure);
const problem = (code: string, text: string) => ({ code, message: expect.stringContaining(text) });

describe("the dispatcher", () => {
  test("opens no socket to a private address, however it is written", async () => {
    const { port, sockets } = await serve();
    const egress = start({ allowPrivateUrls: false });
    for (const host of ["127.0.0.1", "2130706433", "[::ffff:127.0.0.1]", "a.test"]) {
      expect(await failure(egress, `http://${host}:${port}`)).toEqual(
        problem("address_blocked", "MCP_ALLOW_PRIVATE_URLS"),
      );
    }
    expect(sockets).toEqual([]);
  });

  test("resolves once for each socket, and reuses sockets", async () => {
    const { port, sockets } = await serve();
    const resolver = vi.fn(toLoopback);
    const egress = start({}, resolver);
    for (let count = 0; count < 10; count++) await get(egress, `http://a.test:${port}`);
    expect(sockets.length).toBeLessThan(3);
    expect(resolver).toHaveBeenCalledTimes(sockets.length);
  });

  test("names the cause when it cannot connect", async () => {
    const plain = await serve();
    const silent = await listen(createTcpServer());
    const closed = await serve();
    await once(closed.server.close(), "close");
    const hasty = start({ connectTimeoutMs: 50 }, () => new Promise(() => {}));

    expect(await failure(start({}, unresolved), "http://a.test")).toEqual(
      problem("dns_failed", "ENOTFOUND"),
    );
    expect(await failure(start(), closed.origin)).toEqual(
      problem("connection_refused", "ECONNREFUSED"),
    );
    expect(await failure(start(), `https://a.test:${plain.port}`)).toEqual(
      problem("tls_failed", "speaks https"),
    );
    for (const origin of ["http://a.test", `https://127.0.0.1:${silent.port}`]) {
      expect(await failure(hasty, origin)).toEqual(problem("connect_timeout", "50 ms"));
    }
  });

  test("a reset after the request left is no connect failure", async () => {
    const { origin } = await serve((request) => request.socket.resetAndDestroy());
    expect(await failure(start(), origin)).toBeUndefined();
    expect(connectFailure(Object.assign(new Error(), { code: "ECONNREFUSED" }))).toBeUndefined();
  });

  test("trusts a private CA only when told to, and still checks the name", async () => {
    const { port } = await serveTls();
    const trusting = start({ extraCertificates: [cert] });
    expect(await failure(start(), `https://a.test:${port}`)).toEqual(
      problem("tls_failed", "NODE_EXTRA_CA_CERTS"),
    );
    expect(await get(trusting, `https://a.test:${port}`)).toBe("ok");
    for (const host of ["b.test", "127.0.0.1"]) {
      expect(await failure(trusting, `https://${host}:${port}`)).toEqual(
        problem("tls_failed", "another name"),
      );
    }
  });

  test("declines HTTP/2, on which a request could be sent again", async () => {
    const server = createSecureServer({ cert, key, allowHTTP1: true }, (request, response) => {
      response.end(request.httpVersion);
    });
    const { port } = await listen(server);
    expect(await get(start({ extraCertificates: [cert] }), `https://a.test:${port}`)).toBe("1.1");
  });

  test("an exemption covers one origin, and ends with its sockets", async () => {
    const [exempt, other] = [await serve(), await serve()];
    const egress = start({ allowPrivateUrls: false });
    const release = egress.exemptOrigin(exempt.origin);
    egress.exemptOrigin(exempt.origin)();
    expect(await get(egress, exempt.origin)).toBe("ok");
    expect(await egress.isAllowedPrivate(new URL(exempt.origin))).toBe(true);
    expect(await failure(egress, other.origin)).toMatchObject({ code: "address_blocked" });

    release();
    await expect.poll(() => exempt.sockets.every((socket) => socket.destroyed)).toBe(true);
    expect(await failure(egress, exempt.origin)).toMatchObject({ code: "address_blocked" });
    expect(await egress.isAllowedPrivate(new URL(exempt.origin))).toBe(false);
  });

  test("the early check of a URL agrees with dialling it", async () => {
    const { port } = await serve();
    const url = new URL(`http://a.test:${port}`);
    const egress = start({ allowPrivateUrls: false });
    const refusal = await failure(egress, url.origin);
    expect(refusal).toMatchObject({ code: "address_blocked" });
    await expect(egress.checkAddress(url)).rejects.toMatchObject({ ...refusal });

    egress.exemptOrigin(url.origin);
    await egress.checkAddress(url);
    expect(await get(egress, url.origin)).toBe("ok");
    await start({ allowPrivateUrls: false }, async () => []).checkAddress(url);
  });

  test("closing ends a handshake in progress", async () => {
    const silent = await listen(createTcpServer((socket) => socket.resume()));
    const egress = start();
    const pending = get(egress, `https://a.test:${silent.port}`).catch(() => "stopped");
    await expect.poll(() => silent.sockets.length).toBe(1);
    await egress.close();
    expect(await pending).toBe("stopped");
    await expect.poll(() => silent.sockets[0]?.destroyed).toBe(true);
  });
});

describe("through a proxy", () => {
  test("the tunnel goes to the checked address, and only the proxy sees its password", async () => {
    const { port, requests } = await serveTls();
    const proxy = await serveProxy(port);
    const egress = start({
      allowPrivateUrls: false,
      allowedHosts: [`127.0.0.1:${port}`],
      extraCertificates: [cert],
      proxy: { https: `http://u:p%40@127.0.0.1:${proxy.port}` },
    });
    expect(await get(egress, `https://a.test:${port}`)).toBe("ok");
    expect(await failure(egress, `https://a.test:${proxy.port}`)).toMatchObject({
      code: "address_blocked",
    });
    expect(proxy.requests.map(({ url }) => url)).toEqual([`127.0.0.1:${port}`]);
    expect(proxy.requests[0]?.headers["proxy-authorization"]).toBe(`Basic ${btoa("u:p@")}`);
    expect(requests[0]?.headers).not.toHaveProperty("proxy-authorization");
  });

  test("a name that only the proxy resolves must be listed", async () => {
    const proxy = await serveProxy((await serve()).port);
    const settings = {
      allowPrivateUrls: false,
      allowedHosts: ["a.test"],
      proxy: { http: proxy.origin },
    };
    const egress = start(settings, unresolved);
    expect(await get(egress, "http://a.test")).toBe("ok");
    expect(await failure(egress, "http://b.test")).toEqual(
      problem("dns_failed", "MCP_ALLOWED_HOSTS"),
    );
    expect(proxy.requests.map(({ url }) => url)).toEqual(["a.test:80"]);
  });

  test("its refusal is a connect failure", async () => {
    const { port, origin } = await serve();
    const egress = start({ proxy: { http: (await serveProxy(port, 407)).origin } });
    expect(await failure(egress, origin)).toEqual(problem("connection_refused", "HTTP 407"));
  });
});

describe("fetch", () => {
  const headers = { authorization: "Bearer k", "x-api-key": "k", accept: "text/plain" };
  const post = { method: "POST", headers, body: new URLSearchParams({ code: "c" }) };

  test("keeps the body and credentials within an origin", async () => {
    const { origin, requests } = await redirecting(307, "/end");
    const response = await start().fetch(origin, post);
    expect(response).toBeInstanceOf(Response);
    expect([response.url, await response.text()]).toEqual([`${origin}/end`, "code=c"]);
    expect(requests[1]?.headers).toMatchObject(headers);
  });

  test("takes neither to another origin", async () => {
    const other = await serve();
    const egress = start();
    const [keeping, dropping] = [
      await redirecting(307, other.origin),
      await redirecting(302, other.origin),
    ];
    await expect(egress.fetch(keeping.origin, post)).rejects.toMatchObject({ code: "redirected" });
    await egress.fetch(dropping.origin, post);
    expect(other.requests).toMatchObject([{ method: "GET", headers: { accept: "text/plain" } }]);
    expect(other.requests[0]?.rawHeaders.join()).not.toMatch(/authorization|x-api-key|content-/i);
  });

  test("checks each redirect, and ends a loop", async () => {
    const other = await serve();
    const { origin, port } = await redirecting(302, other.origin);
    const egress = start({ allowPrivateUrls: false, allowedHosts: [`127.0.0.1:${port}`] });
    await expect(egress.fetch(origin)).rejects.toMatchObject({
      name: "ToolbayError",
      code: "address_blocked",
    });
    expect(other.sockets).toEqual([]);
    expect((await egress.fetch(origin, { redirect: "manual" })).status).toBe(302);
    await expect(start().fetch((await redirecting(302, "/")).origin)).rejects.toMatchObject({
      code: "redirected",
    });
  });

  test("is bounded in decoded size and in time, and can be aborted", async () => {
    const bomb = gzipSync(Buffer.alloc(33 * 2 ** 20));
    const large = await serve((_, response) =>
      response.setHeader("content-encoding", "gzip").end(bomb),
    );
    const stalled = await serve((_, response) => response.write("a"));
    await expect(start().fetch(large.origin)).rejects.toMatchObject({ code: "limit_exceeded" });
    await expect(start({ fetchTimeoutMs: 100 }).fetch(stalled.origin)).rejects.toMatchObject({
      code: "timeout",
    });
    const signal = AbortSignal.abort();
    await expect(start().fetch(stalled.origin, { signal })).rejects.toBe(signal.reason);
  });

  test("passes on an answer with no body, and quotes no malformed secret", async () => {
    const { origin } = await serve((_, response) => response.writeHead(204).end());
    expect((await start().fetch(origin)).status).toBe(204);
    await expect(start().fetch(origin, { headers: { a: "secret\0" } })).rejects.toMatchObject({
      code: "invalid_input",
      message: expect.not.stringContaining("secret"),
    });
  });
});
