import { screenshot } from "@toolbay/fixtures/browser";
import { has } from "@toolbay/fixtures/vitest";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { pages } from "../src/shell/pages.ts";
import { button, dialog, see } from "./controls.ts";
import { reviewPage } from "./review-page.ts";
import { type Servers, seedWorkspace, startServers } from "./seed-workspace.ts";
import { startWebApp, type WebApp } from "./start-web-app.ts";

/** The screenshot's name, the address, and text that shows once the page has its data. */
type Stop = [name: string, href: string, text: string];

/** The screenshot's name, the address, and the buttons and menu items that open the dialog. */
type DialogStop = [name: string, href: string, ...controls: string[]];

const ADMIN_CONTROLS =
  /^(Add MCP Plugin|Edit|Uninstall|Enabled|Gallery|Marketplace|Import|Invite|People|Workspace|Toolsets|Changes|Usage)$/;

/** As a link does, without loading the app again. */
async function open(page: Page, href: string, text: string) {
  await page.evaluate((to) => history.pushState(null, "", to), href);
  await see(page.getByRole("main"), text);
}

/** Reviews each stop, and returns the titles of the pages that it saw. */
async function visit(page: Page, role: string, stops: Stop[], check?: () => Promise<void>) {
  const titles = new Set<string>();
  for (const [name, href, text] of stops) {
    await open(page, href, text);
    await page.locator("[aria-label=Loading]").first().waitFor({ state: "detached" });
    titles.add(await page.title());
    await reviewPage(page, `tour/${role}-${name}`, { allForms: true });
    await check?.();
  }
  return titles;
}

/** Opens each dialog by keyboard, reviews it, and sees that Escape gives the focus back. */
async function visitDialogs(page: Page, role: string, stops: DialogStop[]) {
  for (const [name, href, ...labels] of stops) {
    await page.evaluate((to) => history.pushState(null, "", to), href);
    const controls = labels.map((label) => {
      const named = { name: label, exact: true };
      return button(page, label)
        .or(page.getByRole("menuitem", named))
        .or(page.getByRole("link", named));
    });
    for (const control of controls) await control.press("Enter");

    await page.locator("[role=dialog]:focus-within").waitFor();
    await reviewPage(page, `tour/${role}-dialog-${name}`, { allForms: true });
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await controls[0]?.and(page.locator(":focus")).waitFor();
  }
}

const titlesOf = (list: typeof pages) => new Set(list.map(({ label }) => `${label} · Toolbay`));

describe.runIf(has("chromium"))("a tour of a workspace in use", { timeout: 600_000 }, () => {
  let servers: Servers;
  let app: WebApp;
  let seeded: Awaited<ReturnType<typeof seedWorkspace>>;

  beforeAll(async () => {
    servers = await startServers();
    app = await startWebApp({ env: servers.env });
    seeded = await seedWorkspace(app.toolbay, servers);
  }, 400_000);
  afterAll(async () => {
    await app.close();
    await servers.close();
  });

  function everyonesStops(callId: string): Stop[] {
    const { tracker, locked, wiki } = seeded.plugins;
    return [
      ["library", "/settings/mcp", "No plugin selected"],
      ["plugin", `/settings/mcp?plugin=${tracker.id}`, "search_issues"],
      ["plugin-locked", `/settings/mcp?plugin=${locked.id}`, "Connect to use this plugin"],
      ["approvals", "/approvals", "Export stops at"],
      ["call", `/approvals/${callId}`, "Nothing has been sent"],
      ["permissions", `/settings/permissions?plugin=${wiki.id}`, "edit_page"],
      ["activity", "/settings/activity", "mcp_warehouse_run_query"],
      ["clients", "/settings/clients", "Create key and configuration"],
      ["keys", "/settings/keys", "Last used"],
      ["account", "/settings/account", "Sign out everywhere"],
    ];
  }

  test("an admin sees every page", async () => {
    const { calls, plugins } = seeded;
    const page = await app.openSignedIn(`/settings/mcp?plugin=${plugins.tracker.id}`);
    await page.setViewportSize({ width: 1280, height: 800 });
    await see(page, "search_issues");
    await screenshot(page, "library-in-use");
    await page.setViewportSize({ width: 1280, height: 960 });

    const titles = await visit(page, "admin", [
      ...everyonesStops(calls.waiting),
      ["plugin-error", `/settings/mcp?plugin=${plugins.broken.id}`, "Last check failed"],
      ["gallery", "/settings/mcp/gallery", "Figma"],
      ["marketplace", "/settings/mcp/marketplace", "4 servers"],
      ["import", "/settings/mcp/import", "Configuration"],
      ["call-answered", `/approvals/${calls.answered}`, "Fixed in 4.3."],
      ["changes", "/settings/activity?log=changes", "Installed Team Wiki"],
      ["toolsets", "/settings/toolsets", "/mcp/support"],
      ["people", "/settings/people", "customer-1042"],
      ["workspace", "/settings/workspace", "Allowed origins"],
    ]);
    expect(titles).toEqual(titlesOf(pages));
  });

  test("a member sees their pages, and nothing that is for admins", async () => {
    const { member, calls } = seeded;
    const { rights } = await member.client.auth.me.query();
    const page = await app.openSignedIn("/settings/mcp", member.cookie());
    const controls = page.locator("a, button, label").filter({ hasText: ADMIN_CONTROLS });

    const titles = await visit(page, "member", everyonesStops(calls.membersWaiting), async () => {
      expect.soft(await controls.allInnerTexts()).toEqual([]);
    });
    expect(titles).toEqual(titlesOf(pages.filter(({ right }) => rights.includes(right))));

    for (const { path } of pages.filter(({ right }) => !rights.includes(right))) {
      await open(page, "/settings/mcp", "No plugin selected");
      await open(page, path, "Page not found");
    }
  });

  test("an admin opens the library's dialogs", async () => {
    const { tracker, locked } = seeded.plugins;
    const plugin = `/settings/mcp?plugin=${tracker.id}`;
    await visitDialogs(await app.openSignedIn(plugin), "admin", [
      ["add", plugin, "Add MCP Plugin"],
      ["edit", plugin, "Edit"],
      ["uninstall", plugin, "Uninstall"],
      ["plugin-key", `/settings/mcp?plugin=${locked.id}`, "Add key"],
      ["preset", "/settings/mcp/gallery", "Add Close"],
      ["preset-app", "/settings/mcp/gallery", "Add Slack"],
      ["listing", "/settings/mcp/marketplace", "Install Helpdesk"],
      ["export", "/settings/mcp/import", "Export"],
    ]);
  });

  test("an admin opens the other dialogs", async () => {
    const actions = "Actions for member@example.com";
    await visitDialogs(await app.openSignedIn("/settings/toolsets"), "admin", [
      ["toolset", "/settings/toolsets", "Edit support"],
      ["toolset-delete", "/settings/toolsets", "Delete support"],
      ["key", "/settings/keys", "New key"],
      ["key-revoke", "/settings/keys", "Revoke Cursor"],
      ["invite", "/settings/people", "Invite"],
      ["invitation-revoke", "/settings/people", "Revoke the invitation of invited@example.com"],
      ["role", "/settings/people", actions, "Make admin"],
      ["member-remove", "/settings/people", actions, "Remove"],
      ["reset-link", "/settings/people", actions, "Create reset link"],
      ["app-user-remove", "/settings/people", "Remove customer-1042"],
    ]);
  });

  test("a member opens their dialogs", async () => {
    await visitDialogs(await app.openSignedIn("/settings/keys", seeded.member.cookie()), "member", [
      ["key", "/settings/keys", "New key"],
      ["plugin-key", `/settings/mcp?plugin=${seeded.plugins.locked.id}`, "Add key"],
    ]);
  });

  test("every page that gets no answer says so, and recovers on Try again", async () => {
    const needsNoData = "/settings/mcp/import";
    const page = await app.openSignedIn(needsNoData);
    await see(page, "Choose a file");
    await page.route("**/trpc/**", (route) => route.abort());

    for (const { path } of pages.filter(({ path }) => path !== needsNoData)) {
      await open(page, needsNoData, "Choose a file");
      await open(page, path.replace(":callId", seeded.calls.waiting), "Toolbay did not answer");
      await button(page, "Try again").first().waitFor();
    }
    await reviewPage(page, "tour/no-answer", { allForms: true });
    await page.unrouteAll();
    await button(page, "Try again").click();
    await see(page, "Sign out everywhere");
  });

  test("a visitor sees the sign-in page", async () => {
    const page = await app.openPage("/settings/mcp");
    await button(page, "Sign in").waitFor();
    await reviewPage(page, "tour/sign-in", { allForms: true });
  });

  test("a next step opens its dialog", async () => {
    const page = await app.openSignedIn("/settings/mcp");
    await page.getByRole("link", { name: "Call them from your code" }).click();
    await button(dialog(page, "Create a key"), "Cancel").click();
    await page.waitForURL("/settings/keys");
  });

  test("on a phone, the menu leads to a page and then gives way", async () => {
    const page = await app.openSignedIn("/settings/mcp");
    await page.setViewportSize({ width: 390, height: 800 });
    await button(page, "Menu").click();
    await screenshot(page, "tour/menu-phone");
    await page.getByRole("link", { name: "Keys" }).click();
    await see(page, "Support assistant");
    await page.getByRole("link", { name: "Approvals 2 waiting" }).click();
    await see(page, "REP-198");
  });
});
