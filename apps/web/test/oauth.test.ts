import { startUpstream } from "@toolbay/fixtures";
import { type OidcOptions, startOidcUpstream } from "@toolbay/fixtures/oidc";
import { has } from "@toolbay/fixtures/vitest";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { answer, blockPopups, consent, openConsent } from "./consent.ts";
import { button, dialog, field, fill, runTool, see } from "./controls.ts";
import { reviewPage } from "./review-page.ts";
import { startWebApp, type WebApp } from "./start-web-app.ts";

describe.runIf(has("chromium"))("OAuth against oidc-provider", { timeout: 180_000 }, () => {
  let app: WebApp;

  beforeAll(async () => {
    app = await startWebApp();
  });
  afterAll(() => app.close());

  async function startServer(options?: OidcOptions) {
    const server = await startOidcUpstream(options);
    onTestFinished(server.close);
    return server;
  }

  async function discover(name: string, url: string) {
    const page = await app.openSignedIn("/settings/mcp?drawer=add");
    await fill(page, { Name: name, "Server URL": url });
    await button(page, "Discover").click();
    return page;
  }

  async function openInstalled(name: string, url: string) {
    const auth = { type: "oauth" } as const;
    const { id } = await app.toolbay.admin.plugins.install.mutate({ name, url, auth });
    return { id, page: await app.openSignedIn(`/settings/mcp?plugin=${id}`) };
  }

  test.each([
    ["Plain", {}],
    ["Isolated", { "cross-origin-opener-policy": "same-origin" }],
  ])("%s popup: discover, consent, call, refresh, revoke, reconnect", async (name, headers) => {
    const { url, oidc, upstream } = await startServer({ headers });
    const review = async (shot: string) => name === "Plain" && reviewPage(page, shot);
    const page = await discover(name, url);
    const clientId = await field(page, "Client ID").inputValue();
    expect(await oidc.provider.Client.find(clientId)).toBeDefined();

    const popup = await openConsent(page, button(page, "Authorize"));
    expect(await popup.evaluate(() => window.opener)).toBeNull();
    await see(page, "Waiting for you in the sign-in window");
    await review("oauth-waiting");
    await answer(popup, "Allow");
    await see(page, /[1-9]\d* tools found/);
    await review("oauth-authorized");
    await button(page, "Install").click();
    await see(page, "Your account is connected");

    async function runAgain(text: string) {
      await fill(page, { Arguments: JSON.stringify({ text }) });
      await button(page, "Run tool").click();
    }
    await runTool(page, "echo", '{"text": "first"}');
    await see(field(page, "Structured result"), "first");

    await oidc.expireAccessTokens();
    await runAgain("second");
    await see(field(page, "Structured result"), "second");
    expect(oidc.counts).toMatchObject({ registrations: 1, codeExchanges: 1, refreshes: 1 });

    await oidc.revokeGrants();
    await runAgain("third");
    await see(page, "Reconnect your account");
    await page.waitForURL((url) => !url.searchParams.has("call"));
    await review("oauth-reconnect");
    await consent(page, button(page, `Reconnect ${name}`));
    await see(page, "Run the tool again");
    await runAgain("fourth");
    await see(field(page, "Structured result"), "fourth");
    expect(upstream.executionCount("echo")).toBe(3);

    await button(page, "Test connection").click();
    await see(page, /Connected in \d+ ms/);
    await review("oauth-connected");

    const { revocations } = oidc.counts;
    await button(page, "Disconnect").click();
    await review("oauth-disconnect");
    await button(dialog(page, `Disconnect ${name}?`), "Disconnect").click();
    await see(page, "Connect your account");
    expect(oidc.counts.revocations).toBeGreaterThan(revocations);
  });

  test("denied, abandoned and reloaded sign-ins each end in a clear state", async () => {
    const { url, oidc } = await startServer();
    const { page } = await openInstalled("Hesitant", url);

    await answer(await openConsent(page, button(page, "Connect")), "Deny");
    await see(page, "Access was denied");
    await button(page, "Test connection").click();
    await see(page, /Failed at the \w+ step/);
    await reviewPage(page, "oauth-denied");

    await (await openConsent(page, button(page, "Connect"))).close();
    await button(page, "Stop waiting").click();
    await see(page, "The sign-in was not finished");
    expect(oidc.counts.codeExchanges).toBe(0);

    // With nobody waiting, the popup completes the connection by itself.
    const popup = await openConsent(page, button(page, "Connect"));
    await page.reload();
    await button(popup, "Allow").click();
    await see(popup, "You can close this window");
    await page.reload();
    await see(page, "Your account is connected");
  });

  test("a blocked popup becomes a redirect, which keeps what was typed", async () => {
    const page = await discover("Blocked", (await startServer()).url);
    await blockPopups(page);
    await button(page, "Authorize").click();
    await button(page, "Deny").click();
    await see(page, "Nothing was connected");
    await reviewPage(page, "oauth-redirect-denied");
    await page.getByRole("link", { name: "Back to Toolbay" }).click();
    await page.getByRole("heading", { name: "Blocked" }).waitFor();

    await blockPopups(page);
    await button(page, "Connect").click();
    await button(page, "Allow").click();
    await button(page, "Run echo").waitFor();
    expect(page.url()).toMatch(/\/settings\/mcp\?plugin=[\w-]+$/);
    expect(page.context().pages()).toHaveLength(1);
  });

  test("a provider without registration takes a client, and advanced settings", async () => {
    const callbackUrl = `${app.toolbay.url}/oauth/callback`;
    const client = { client_id: "our-app", client_secret: "a secret of our own" };
    const grant_types = ["authorization_code", "refresh_token"];
    const { url } = await startServer({
      registration: false,
      clients: [{ ...client, grant_types, redirect_uris: [callbackUrl] }],
    });
    const page = await discover("Manual", url);
    await see(field(page, "Callback URL"), callbackUrl);
    expect(await button(page, "Authorize").isDisabled()).toBe(true);
    await reviewPage(page, "oauth-manual-client");

    await fill(page, { "Client ID": client.client_id, "Client secret": client.client_secret });
    await button(page, "Advanced settings").click();
    await fill(page, { "Extra authorization parameters": "state=mine" });
    await button(page, "Advanced settings").click();
    await button(page, "Authorize").click();
    await see(page, "Toolbay sets this parameter itself");
    expect(await page.locator(":focus").inputValue()).toBe("state=mine");
    await reviewPage(page, "oauth-advanced");

    await fill(page, { "Extra authorization parameters": "login_hint=member" });
    await field(page, "Client authentication").selectOption("client_secret_basic");
    await consent(page, button(page, "Authorize"));
    await see(page, /tools found/);
    await button(page, "Install").click();
    await button(page, "Edit").click();
    await button(page, "Advanced settings (2 set)").waitFor();
    expect(await field(page, "Client ID").inputValue()).toBe(client.client_id);
    expect(await field(page, "Client secret").inputValue()).toBe("");
  });

  test("a server without OAuth metadata lists the addresses that were tried", async () => {
    const upstream = await startUpstream();
    onTestFinished(() => upstream.close());
    const page = await discover("Open", upstream.url);
    await see(field(page, "Addresses tried"), /oauth-authorization-server · 404/);
    await reviewPage(page, "oauth-discovery-failed");
  });

  test("an admin accepts another issuer and unadvertised PKCE with a click each", async () => {
    const upstream = await startUpstream({
      routes: {
        "/.well-known/oauth-authorization-server": ({ headers }) => ({
          status: 200,
          body: {
            issuer: `http://${headers.host}/tenant`,
            authorization_endpoint: `http://${headers.host}/authorize`,
            token_endpoint: `http://${headers.host}/token`,
            response_types_supported: ["code"],
          },
        }),
      },
    });
    onTestFinished(() => upstream.close());
    const page = await discover("Odd", upstream.url);
    await button(page, "Trust the published issuer").click();
    await button(page, "Assume S256").click();
    await field(page, "Callback URL").waitFor();
    await button(page, "Advanced settings (2 set)").click();
    expect(await field(page, "Pinned issuer").inputValue()).toMatch(/\/tenant$/);
  });

  test("an admin sees who must reconnect", async () => {
    const { url, oidc } = await startServer();
    const { id, page } = await openInstalled("Team", url);
    const user = app.toolbay.asUser("customer-7");
    const returnUrl = `${app.toolbay.url}/sign-in`;
    const { authorizationUrl } = await user.oauth.connect.mutate({ pluginId: id, returnUrl });
    const theirs = await app.openPage("/sign-in");
    await theirs.goto(authorizationUrl);
    await button(theirs, "Allow").click();
    await theirs.waitForURL(/sign-in\?code=/);
    await user.oauth.complete.mutate({
      code: new URL(theirs.url()).searchParams.get("code") ?? "",
    });

    await oidc.revokeGrants();
    const outcome = await user.tools.invoke.mutate({ name: "mcp_team_echo", arguments: {} });
    expect(outcome.status).toBe("auth_required");
    await page.reload();
    await see(field(page, "Who must reconnect"), "customer-7");
    await reviewPage(page, "oauth-must-reconnect");
  });
});
