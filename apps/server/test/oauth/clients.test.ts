import type { ProviderOptions } from "@toolbay/fixtures";
import { startOidcUpstream } from "@toolbay/fixtures/oidc";
import { describe, expect, onTestFinished, test } from "vitest";
import { startToolbay } from "../harness/index.ts";
import {
  connect,
  installProvider,
  MINUTE,
  refusal,
  startProvider,
  useOAuthBench,
} from "./oauth-bench.ts";

const bench = useOAuthBench();

const completed = { status: "completed" };
const app = (id: string, secret = `${id}-secret`) =>
  ({ id, secret, method: "client_secret_post" }) as const;

describe("dynamic registration", () => {
  test("happens once, however many people connect at once", async () => {
    const { provider, connect } = await bench.install();
    await Promise.all(Array.from({ length: 8 }, (_, n) => connect(bench.toolbay.asUser(`u${n}`))));
    expect(provider.grants).toHaveLength(8);
    expect(provider.requestsTo("register").map(({ body }) => body)).toMatchObject([
      { application_type: "native", grant_types: ["authorization_code", "refresh_token"] },
    ]);
  });

  test("is accepted by an OpenID provider when Toolbay is at https://localhost", async () => {
    const upstream = await startOidcUpstream();
    onTestFinished(() => upstream.close());
    const toolbay = await startToolbay({ env: { PUBLIC_URL: "https://localhost" } });
    onTestFinished(() => toolbay.close());
    expect(await toolbay.admin.oauth.discover.mutate({ url: upstream.url })).toMatchObject({
      oauthClientSource: "dynamic",
      problem: null,
    });
  });

  test("happens again at a new issuer, which never sees the old client", async () => {
    const { provider, connect } = await bench.install();
    const oldId = (await connect()).get("client_id") ?? "";
    const next = await startProvider();
    provider.options.resourceMetadata = { authorization_servers: [next.issuer] };
    await connect();
    expect(next.grants).toHaveLength(1);
    expect(JSON.stringify(next.host.requests)).not.toContain(oldId);
  });

  test("refused in plain text, says that only approved clients are admitted", async () => {
    const { provider, discover, saveClient, connect } = await bench.install({
      clients: [app("a")],
    });
    provider.fail("register", { status: 403, body: "Forbidden" }, Infinity);
    const state = await discover();
    expect(state).toMatchObject({ oauthClientSource: "none", manualClientRequired: true });
    expect(state.problem?.message).toMatch(/403, Forbidden.*may admit only.*API key/);

    bench.hint(provider, { approvedClientsOnly: true });
    const approvedOnly = refusal("oauth_client_refused", expect.stringContaining("It admits only"));
    await expect(connect()).rejects.toMatchObject(approvedOnly);
    expect(await saveClient("a", "a-secret")).toMatchObject({ manualClientRequired: false });
    await connect();
  });

  test("that refuses the resource's scopes is tried without them", async () => {
    const { provider, connect } = await bench.install({ challengeScope: "notes" });
    const body = { error: "invalid_client_metadata", error_description: "unsupported scope" };
    provider.fail("register", { status: 400, body });
    await connect();
    const scopes = provider.requestsTo("register").map((request) => request.body?.scope);
    expect(scopes).toEqual(["notes", undefined]);
  });

  test("is repeated once a refresh shows the client to be forgotten", async () => {
    const { provider, connect, call } = await bench.install();
    await connect();
    provider.clients.clear();
    provider.expireTokens();
    expect(await call()).toMatchObject({ status: "auth_required" });
    await connect();
    expect(await call()).toMatchObject(completed);
  });

  test("is repeated after the provider's own page has refused a forgotten client", async () => {
    const { provider, discover, connect } = await bench.install();
    await discover();
    provider.clients.clear();
    await expect(connect()).rejects.toThrow("Unknown client");
    await connect();
    expect(provider.requestsTo("register")).toHaveLength(2);
  });

  test("is repeated when its secret has expired, and not before", async () => {
    const registration = { client_secret_expires_at: Math.round(bench.now() / 1000) + 48 * 3600 };
    const registeredMethod = "client_secret_post";
    const { provider, connect } = await bench.install({ registration, registeredMethod });
    for (const registrations of [1, 1, 2]) {
      await connect();
      expect(provider.requestsTo("register")).toHaveLength(registrations);
      bench.advance(25 * 60 * MINUTE);
    }
  });
});

describe("client authentication", () => {
  const unnamed = { token_endpoint_auth_method: undefined };
  const onlyBasic = { token_endpoint_auth_methods_supported: ["client_secret_basic"] };

  // The provider accepts only `registeredMethod`, and only alone.
  test.each<[string, ProviderOptions]>([
    ["a secret for a public client", { registration: { client_secret: "not-needed" } }],
    ["the method returned", { registeredMethod: "client_secret_basic" }],
    ["form credentials first", { registeredMethod: "client_secret_post", registration: unnamed }],
    ["the only method advertised", { metadata: onlyBasic, registration: unnamed }],
  ])("copes with %s", async (_name, options) => {
    const { provider, connect, call } = await bench.install(options);
    await connect();
    provider.expireTokens();
    expect(await call()).toMatchObject(completed);
  });

  test("an admin can set the method, and a refused saved client is kept", async () => {
    const installed = await bench.install({ metadata: onlyBasic, clients: [app("a")] });
    await installed.saveClient("a", "a-secret");
    await expect(installed.connect()).rejects.toMatchObject(refusal("oauth_client_refused"));
    const state = await installed.discover({ tokenAuthMethod: "client_secret_post" });
    expect(state).toMatchObject({ clientId: "a", tokenAuthMethod: "client_secret_post" });
    await installed.connect();
  });

  test("a saved secret does not follow an admin's revocation endpoint", async () => {
    const { provider, saveClient, discover, connect } = await bench.install({
      clients: [app("a")],
    });
    await saveClient("a", "a-secret");
    await connect();
    const { origin } = provider.host;
    const endpoints = { authorization: `${origin}/authorize`, token: `${origin}/token` };
    const { issuer } = provider;
    expect((await discover({ issuer, endpoints })).problem).toBeNull();

    const revocation = `${(await startProvider()).host.origin}/revoke`;
    await discover({ issuer, endpoints: { ...endpoints, revocation } });
    await expect(connect()).rejects.toMatchObject(refusal("oauth_client_required"));
  });

  test("Basic credentials are form-encoded", async () => {
    const client = { id: "a:b", secret: "p+q %:/", method: "client_secret_basic" } as const;
    const installed = await bench.install({ metadata: onlyBasic, clients: [client] });
    await installed.saveClient(client.id, client.secret);
    await installed.connect();
    expect(await installed.call()).toMatchObject(completed);
  });
});

describe("a saved client", () => {
  test.each(["no endpoint", "a preset"])("is required first, given %s", async (why) => {
    const metadata = why === "no endpoint" ? { registration_endpoint: undefined } : {};
    const installed = await bench.install({ metadata, clients: [app("a")] });
    if (why === "a preset") bench.hint(installed.provider, { clientMode: "manual" });
    const callbackUrl = `${bench.toolbay.url}/oauth/callback`;
    expect(await installed.discover()).toMatchObject({ manualClientRequired: true, callbackUrl });
    const required = refusal("oauth_client_required", expect.stringContaining(callbackUrl));
    await expect(installed.connect()).rejects.toMatchObject(required);

    const state = await installed.saveClient("a", "a-secret");
    expect(state).toMatchObject({ oauthClientSource: "workspace", hasClientSecret: true });
    await installed.connect();
    expect(installed.provider.requestsTo("register")).toHaveLength(0);
  });

  test("with a new secret keeps its tokens; another client wipes and revokes them", async () => {
    const clients = [app("a"), app("b")];
    const { provider, saveClient, connect, call, plugin } = await bench.install({ clients });
    await saveClient("a", "a-secret");
    await connect();
    provider.clients.set("a", app("a", "rotated-secret"));
    await saveClient("a", "rotated-secret");
    await saveClient("a");
    provider.expireTokens();
    expect(await call()).toMatchObject(completed);

    await saveClient("b", "b-secret");
    expect(await plugin()).toMatchObject({ status: "awaiting_auth", hasCredential: false });
    expect(provider.grants[0]?.isRevoked).toBe(true);
    await saveClient(null);
    await connect();
    expect(provider.requestsTo("register")).toHaveLength(1);
  });

  test("is not sent to other endpoints without its secret being entered again", async () => {
    const { provider, saveClient, connect, discover } = await bench.install({
      clients: [app("a")],
    });
    await saveClient("a", "a-secret");
    await connect();
    const { issuer: other } = await startProvider();
    const endpoints = { authorization: `${other}/authorize`, token: `${other}/token` };
    await discover({ endpoints, issuer: provider.issuer });
    await saveClient("a");
    await expect(connect()).rejects.toMatchObject(refusal("oauth_client_required"));
  });
});

describe("the deployment's client", () => {
  async function install() {
    const installed = await bench.install({ clients: [app("env"), app("a")] });
    const { url: serverUrl, issuer } = installed.provider;
    const environmentClient = { clientId: "env", clientSecret: "env-secret", serverUrl, issuer };
    bench.hint(installed.provider, { environmentClient, clientMode: "manual" });
    return installed;
  }

  test("comes after the workspace's", async () => {
    const { provider, state, connect, call, saveClient } = await install();
    expect(await state()).toMatchObject({ oauthClientSource: "environment", clientId: "env" });
    await connect();
    provider.expireTokens();
    expect(await call()).toMatchObject(completed);
    await saveClient("a", "a-secret");
    expect((await connect()).get("client_id")).toBe("a");
  });

  test("follows no other issuer, manual endpoints or other URL", async () => {
    const { provider, pluginId, discover } = await install();
    const { issuer: other } = await startProvider();
    const withheld = { oauthClientSource: "none", manualClientRequired: true };

    const endpoints = { authorization: `${other}/authorize`, token: `${other}/token` };
    expect(await discover({ endpoints, issuer: provider.issuer })).toMatchObject(withheld);
    provider.options.resourceMetadata = { authorization_servers: [other] };
    expect(await discover({})).toMatchObject(withheld);

    provider.options.resourceMetadata = {};
    expect(await discover()).toMatchObject({ oauthClientSource: "environment" });
    await bench.admin.plugins.update.mutate({ id: pluginId, url: `${provider.url}/other` });
    expect(await discover()).toMatchObject({ oauthClientSource: "none" });
  });
});

test("the client ID metadata document is served and used only under https", async () => {
  const path = "/oauth/client-metadata.json";
  const metadata = { client_id_metadata_document_supported: true };
  expect((await fetch(bench.toolbay.url + path)).status).toBe(404);
  const underHttp = await bench.install({ metadata });
  expect(await underHttp.discover()).toMatchObject({ oauthClientSource: "dynamic" });

  const publicUrl = "https://toolbay.example";
  const toolbay = await startToolbay({ env: { PUBLIC_URL: publicUrl } });
  onTestFinished(() => toolbay.close());
  expect(await (await fetch(toolbay.url + path)).json()).toMatchObject({
    client_id: publicUrl + path,
    redirect_uris: [`${publicUrl}/oauth/callback`],
    application_type: "web",
  });
  const installed = await installProvider(toolbay, await startProvider({ metadata }));
  const query = await connect(toolbay.admin, installed.pluginId, toolbay.url);
  expect(query.get("client_id")).toBe(publicUrl + path);
  expect(await installed.state()).toMatchObject({ oauthClientSource: "metadata_document" });
  expect(await installed.call()).toMatchObject(completed);
});
