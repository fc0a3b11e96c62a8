import { createToolbay } from "@toolbay/client";
import { startUpstream, type Upstream } from "@toolbay/fixtures";
import { has } from "@toolbay/fixtures/vitest";
import { FIRST_ADMIN } from "@toolbay/server/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, dialog, field, fill, runTool, see } from "./controls.ts";
import { reviewPage } from "./review-page.ts";
import { startWebApp, type WebApp } from "./start-web-app.ts";

describe.runIf(has("chromium"))("a newcomer", { timeout: 180_000 }, () => {
  let app: WebApp;
  let upstream: Upstream;

  beforeAll(async () => {
    [app, upstream] = await Promise.all([startWebApp(), startUpstream()]);
  });
  afterAll(() => Promise.all([app.close(), upstream.close()]));

  test("goes from the set-up link to a result, in the app and then in code", async () => {
    const page = await app.openPage("/");
    await see(page, "Open the set-up link");

    await page.goto(app.toolbay.setUpUrl ?? "");
    await fill(page, { Name: FIRST_ADMIN.name, Email: FIRST_ADMIN.email, Password: "short" });
    await button(page, "Create account").click();
    await see(page, "Use at least 10 characters");
    await reviewPage(page, "set-up", { allForms: true });
    await fill(page, { Password: FIRST_ADMIN.password });
    await page.keyboard.press("Enter");

    await see(page, "No plugins installed");
    expect(page.url()).toBe(`${app.toolbay.url}/settings/mcp`);
    await reviewPage(page, "library-empty");

    await button(page, "Add MCP Plugin").last().click();
    await fill(page, { Name: "Notes", "Server URL": upstream.url, Description: "Team notes." });
    await button(page, "Install").click();
    await see(page, "Returns what it is given.");
    await reviewPage(page, "library");

    await runTool(page, "echo", '{"id": 9007199254740993}');
    await see(field(page, "Structured result"), '"id": 9007199254740993');
    await reviewPage(page, "tool-result");

    await runTool(page, "write_note", '{"text": "Pay\u200b rent"}');
    await see(field(page, "Call to approve"), "Pay\\u200b rent");
    expect(upstream.executionCount("write_note")).toBe(0);
    await reviewPage(page, "tool-approval");
    await button(page, "Allow once").click();
    await see(page, "Saved: Pay");
    expect(upstream.executionCount("write_note")).toBe(1);

    await page.getByRole("link", { name: "Keys" }).click();
    await button(page, "New key").click();
    await fill(page, { Name: "My script", "Requests a second": "0" });
    await button(page, "Create key").click();
    await see(page, "Use a limit from 1 to");
    await fill(page, { "Requests a second": "20" });
    await button(page, "Create key").click();
    const key = await field(page, "Key").innerText();
    await reviewPage(page, "key-created");
    const client = createToolbay({ url: app.toolbay.url, key });
    expect(await client.call("mcp_notes_echo", { text: "Hello" })).toMatchObject({
      result: { content: [{ text: "Hello" }] },
    });

    await button(page, "Done").click();
    expect(await page.content()).not.toContain(key);
    await see(page, "20 requests a second");
    await reviewPage(page, "keys");
    await button(page, "Revoke My script").click();
    await button(dialog(page, "Revoke My script?"), "Revoke key").click();
    await see(page, "No keys yet");
    await expect(client.listTools()).rejects.toMatchObject({ code: "unauthenticated" });

    await page.getByRole("link", { name: "Settings" }).click();
    await see(page, "No plugin selected");
  });

  test("signs in, arrives at the page asked for, and signs out", async () => {
    await app.toolbay.adminSession();
    const page = await app.openPage("/settings/keys?from=link");
    await fill(page, { Email: FIRST_ADMIN.email, Password: "not the password" });
    await button(page, "Sign in").click();
    await page.getByRole("alert").waitFor();
    expect(await field(page, "Email").inputValue()).toBe(FIRST_ADMIN.email);

    await fill(page, { Password: FIRST_ADMIN.password });
    await button(page, "Sign in").click();
    await page.waitForURL("/settings/keys?from=link");

    await button(page, "Switch to dark theme").click();
    await button(page, "Account").click();
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await page.waitForURL("/sign-in");
    await button(page, "Switch to light theme").waitFor();
    await page.goto("/settings/mcp");
    await button(page, "Sign in").waitFor();
  });

  test("reads an invitation to a long address on a phone", async () => {
    const email = `${"w".repeat(60)}@example.com`;
    const { client } = await app.toolbay.adminSession();
    const { url } = await client.members.invite.mutate({ email });
    const page = await app.openPage(url, { viewport: { width: 390, height: 800 } });
    await see(page, email);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("keeps what was typed when the session ends before a save", async () => {
    const session = await app.toolbay.adminSession();
    const page = await app.openSignedIn("/settings/keys?create=key", session.cookie());
    await fill(page, { Name: "Typed before" });
    await see(page, "No keys yet");
    await session.client.auth.signOut.mutate();
    await button(page, "Create key").click();

    const opening = page.context().waitForEvent("page");
    await page.getByRole("link", { name: "Open sign-in in a new tab" }).click();
    const tab = await opening;
    await fill(tab, { Email: FIRST_ADMIN.email, Password: FIRST_ADMIN.password });
    await button(tab, "Sign in").click();
    await tab.waitForURL("/settings/mcp");
    await tab.close();

    await button(page, "Create key").click();
    await button(page, "Done").click();
    await button(page, "Revoke Typed before").waitFor();
  });

  test("is sent to sign in when the session ends", async () => {
    const session = await app.toolbay.adminSession();
    const page = await app.openSignedIn("/settings/mcp", session.cookie());
    await see(page, "Add MCP Plugin");
    await session.client.auth.signOut.mutate();
    await page.getByRole("link", { name: "Keys" }).click();
    await page.waitForURL("/sign-in?next=%2Fsettings%2Fkeys");
  });
});
