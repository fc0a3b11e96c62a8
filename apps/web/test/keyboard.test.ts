import { freePort, startUpstream } from "@toolbay/fixtures";
import { has } from "@toolbay/fixtures/vitest";
import { FIRST_ADMIN } from "@toolbay/server/testing";
import type { Locator, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { pages } from "../src/shell/pages.ts";
import { button, dialog, field, see } from "./controls.ts";
import { startWebApp, type WebApp } from "./start-web-app.ts";

const MAX_TABS = 40;

const link = (page: Page, name: string) => page.getByRole("link", { name });
const focused = (target: Locator) => target.and(target.page().locator(":focus"));

/** The markup of the focused element if nothing on screen marks it, or else an empty string. */
function unmarkedFocus(): string {
  const element = document.activeElement;
  if (!element || element === document.body) return "";
  // A field shows a caret. A hidden input's ring is on its label, and a card link's on the card.
  const isField = element.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  const hasRing = [element, element.nextElementSibling, element.closest("li")].some(
    (part) => part && getComputedStyle(part).outlineStyle !== "none",
  );
  return isField || hasRing ? "" : element.outerHTML.slice(0, 200);
}

async function tab(page: Page): Promise<void> {
  await page.keyboard.press("Tab");
  expect.soft(await page.evaluate(unmarkedFocus), "focus with no ring").toBe("");
}

/** Resolves with how many Tabs it took. */
async function tabTo(target: Locator): Promise<number> {
  await target.waitFor();
  let tabs = 0;
  for (; (await focused(target).count()) === 0; tabs++) {
    if (tabs === MAX_TABS) throw new Error(`${MAX_TABS} Tabs did not reach ${target}`);
    await tab(target.page());
  }
  return tabs;
}

async function activate(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press("Enter");
}

describe.runIf(has("chromium"))("with only a keyboard", { timeout: 180_000 }, () => {
  let app: WebApp;
  beforeAll(async () => {
    app = await startWebApp({ demo: true, env: { DEMO_PORT: String(await freePort()) } });
  });
  afterAll(() => app.close());

  test("a newcomer goes from set-up to an approved call", async () => {
    const page = await app.openPage(app.toolbay.setUpUrl ?? "");
    await focused(field(page, "Name")).waitFor();
    const { name, email, password } = FIRST_ADMIN;
    for (const [label, text] of Object.entries({ Name: name, Email: email, Password: password })) {
      await tabTo(field(page, label));
      await page.keyboard.type(text);
    }
    await page.keyboard.press("Enter");

    await activate(link(page, "Skip to content"));
    const opening = page.context().waitForEvent("page");
    await activate(button(page, "Try the demo"));
    await activate(button(await opening, "Allow")).catch((error) => {
      // The popup may close itself before the key is released.
      if (!String(error).includes("closed")) throw error;
    });

    await activate(button(page, "Run add_note"));
    await activate(button(page, "Run tool"));
    await button(page, "Allow once").waitFor();
    await focused(button(page, "Run tool")).waitFor();
    await activate(button(page, "Allow once"));
    await see(page.locator(":focus"), "Added note 3");
    expect(await tabTo(button(page, "Show JSON"))).toBe(1);
  });

  test("the list of plugins is one stop, and arrows move within it", async () => {
    const upstream = await startUpstream();
    onTestFinished(() => upstream.close());
    for (const name of ["Alpha", "Beta", "Gamma"]) {
      await app.toolbay.admin.plugins.install.mutate({ name, url: upstream.url });
    }
    const page = await app.openSignedIn("/settings/mcp");
    await tabTo(link(page, "Alpha"));
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: "Beta" }).waitFor();
    expect(await tabTo(button(page, "Test connection"))).toBe(1);

    // The button that opened the dialog goes with the plugin.
    await activate(button(page, "Uninstall"));
    await focused(button(page, "Cancel")).waitFor();
    await activate(button(dialog(page, "Uninstall Beta?"), "Uninstall"));
    await focused(page.getByRole("main")).waitFor();
  });

  test("a dialog holds the focus, and Escape closes its open list first", async () => {
    const page = await app.openSignedIn("/settings/toolsets");
    await activate(button(page, "New toolset"));
    const form = dialog(page, "New toolset");
    await focused(field(form, "Name")).waitFor();
    await page.keyboard.type("notes");
    await tabTo(button(form, "Save toolset"));
    expect(await tabTo(button(form, "Close"))).toBe(1);

    await tabTo(form.getByRole("combobox", { name: "Whole plugins" }));
    await page.keyboard.type("demo");
    await page.getByRole("option", { name: "Demo Notes", exact: true }).waitFor();
    for (const key of ["ArrowDown", "Enter", "Escape"]) await page.keyboard.press(key);
    await activate(button(form, "Save toolset"));
    await see(page, "/mcp/notes · Demo Notes");
    await focused(button(page, "New toolset")).waitFor();
  });

  test("every page takes the focus, shows where it is and lets it out again", async () => {
    const page = await app.openSignedIn("/settings/account");
    await see(page, "Sign out everywhere");

    for (const { path } of pages.filter(({ path }) => !path.includes(":"))) {
      await page.evaluate((to) => history.pushState(null, "", to), path);
      await page.locator("main:focus-within h1").waitFor();
      await page.locator("[aria-label=Loading]").first().waitFor({ state: "detached" });
      const isInside = async () => (await page.locator("main:focus-within").count()) > 0;
      for (let tabs = 0; tabs < 200 && (await isInside()); tabs++) await tab(page);
      expect(await isInside(), `trapped in ${path}`).toBe(false);
    }
  });
});
