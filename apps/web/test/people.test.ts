import { freePort } from "@toolbay/fixtures";
import { type OidcProvider, startOidcProvider } from "@toolbay/fixtures/oidc";
import { has } from "@toolbay/fixtures/vitest";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, fill, see } from "./controls.ts";
import { reviewPage } from "./review-page.ts";
import { startWebApp, type WebApp } from "./start-web-app.ts";

const PASSWORD = "a long enough password";
// These characters have to be encoded in a Basic header.
const SECRET = "a secret+with/odd:characters%";

async function takeLink(page: Page): Promise<string> {
  const link = await page.getByRole("region", { name: "Link", exact: true }).innerText();
  await button(page, "Done").click();
  return link;
}

describe.runIf(has("chromium"))("people", { timeout: 240_000 }, () => {
  let app: WebApp;
  let oidc: OidcProvider;

  beforeAll(async () => {
    const port = await freePort();
    const redirect_uris = [`http://127.0.0.1:${port}/sso/oidc/callback`];
    oidc = await startOidcProvider({
      clients: [{ client_id: "toolbay", client_secret: SECRET, redirect_uris }],
    });
    const env = {
      PORT: String(port),
      SSO_OIDC_ISSUER: oidc.issuer,
      SSO_OIDC_CLIENT_ID: "toolbay",
      SSO_OIDC_CLIENT_SECRET: SECRET,
      SSO_OIDC_LABEL: "Example ID",
    };
    app = await startWebApp({ env });
  }, 240_000);
  afterAll(() => Promise.all([app.close(), oidc.close()]));

  async function signInAtProvider(page: Page, account: string) {
    await button(page, "Continue with Example ID").click();
    await fill(page, { Account: account });
    await button(page, "Allow").click();
  }

  test("signs in through oidc-provider once the domain is allowed", async () => {
    const admin = await app.openSignedIn("/settings/workspace");
    const page = await app.openPage("/settings/account");
    await signInAtProvider(page, "member@staff.example");
    await see(page, "Your address has no invitation here");
    await reviewPage(page, "sign-in-sso");

    await fill(admin, { "Allowed domains": "staff.example\ngmail.com" });
    await button(admin, "Save").click();
    await see(admin, "gmail.com: Anybody can get an address");
    await reviewPage(admin, "workspace");
    await fill(admin, { "Allowed domains": "staff.example" });
    await button(admin, "Save").click();
    await see(admin, "Workspace saved.");

    // The provider remembers its session, so it asks nothing this time.
    await button(page, "Continue with Example ID").click();
    await see(page, "You use single sign-on");
    expect(page.url()).toBe(`${app.toolbay.url}/settings/account`);
    await button(page, "Sign out everywhere").click();
    await see(page, "Sign in to Workspace");
  });

  test("invites a member, resets their password and removes them", async () => {
    const email = "member@example.com";
    for (const id of ["user-1", "user-2"]) await app.toolbay.asUser(id).auth.me.query();
    await app.toolbay.admin.members.invite.mutate({ email: "invited@example.com" });
    const admin = await app.openSignedIn("/settings/people");
    async function choose(action: string) {
      await button(admin, `Actions for ${email}`).click();
      await admin.getByRole("menuitem", { name: action }).click();
    }

    await button(admin, "Invite").click();
    await fill(admin, { Email: email });
    await button(admin, "Create link").click();
    const page = await app.openPage(await takeLink(admin));
    await fill(page, { Name: "Member", Password: PASSWORD });
    await reviewPage(page, "join", { allForms: true });
    await button(page, "Create account").click();
    await page.getByRole("link", { name: "Account" }).click();
    await fill(page, { "Current password": PASSWORD, "New password": `${PASSWORD} 2` });
    await reviewPage(page, "account");
    await button(page, "Change password").click();
    await see(page, "Password changed.");

    await admin.reload();
    await see(admin, "user-2");
    await reviewPage(admin, "people");
    await choose("Make admin");
    await button(admin, "Make admin").click();
    await choose("Make member");
    await button(admin, "Make member").click();
    await button(admin, "Revoke the invitation of invited@example.com").click();
    await button(admin, "Revoke invitation").click();
    await admin.getByRole("dialog").waitFor({ state: "detached" });
    expect(await app.toolbay.admin.members.list.query()).toMatchObject({
      members: expect.arrayContaining([expect.objectContaining({ email, role: "member" })]),
      invitations: [],
    });

    await choose("Create reset link");
    const resetLink = await takeLink(admin);
    await page.goto(resetLink);
    await fill(page, { "New password": PASSWORD });
    await reviewPage(page, "reset-password", { allForms: true });
    await button(page, "Set password").click();
    await see(page, "No plugins installed");

    await choose("Remove");
    await button(admin, "Remove member").click();
    await button(admin, `Actions for ${email}`).waitFor({ state: "detached" });
    await page.reload();
    await see(page, "Forgot your password?");
    await page.goto(resetLink);
    await see(page, "This link no longer works");

    await fill(admin, { "Search app users": "R-2" });
    await button(admin, "Remove user-1").waitFor({ state: "detached" });
    await button(admin, "Remove user-2").click();
    await button(admin, "Remove app user").click();
    await see(admin, "No id contains this.");
  });
});
