import { screenshot } from "@toolbay/fixtures/browser";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

const PHONE = { width: 390, height: 800 };

async function checkLook(page: Page, name: string, colorScheme: "light" | "dark") {
  await page.emulateMedia({ colorScheme });
  await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
  await screenshot(page, name);

  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ nodes }) => nodes.map((node) => `${node.failureSummary} ${node.html}`));
  expect.soft(serious, `accessibility of ${name}`).toEqual([]);

  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll("html, main, main > * > *, [role=dialog]")]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => element.outerHTML.slice(0, 120)),
  );
  expect.soft(tooWide, `sideways scrolling in ${name}`).toEqual([]);
}

/** Takes screenshots and runs axe: dark on a phone and light when wide, or in all four forms. */
export async function reviewPage(page: Page, name: string, { allForms = false } = {}) {
  const wide = page.viewportSize() ?? PHONE;
  await page.evaluate(axe.source);
  await page.setViewportSize(PHONE);
  await checkLook(page, `${name}-phone-dark`, "dark");
  if (allForms) await checkLook(page, `${name}-phone`, "light");
  await page.setViewportSize(wide);
  if (allForms) await checkLook(page, `${name}-dark`, "dark");
  await checkLook(page, name, "light");
}
