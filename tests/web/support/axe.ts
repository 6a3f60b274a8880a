import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Checks that axe finds nothing serious on a screen, and that nothing there is too wide. */
export async function expectSound(page: Page, screen: string, within = "html"): Promise<void> {
  // Loading axe takes longer than running it, so it is loaded once for each document.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  // The page has no frames, so axe need not open a second page to join their results.
  const { violations } = await new AxeBuilder({ page, axeSource })
    .include(within)
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const serious = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => [id, ...nodes.map(({ html }) => html)]);
  expect.soft(serious, screen).toEqual([]);
  const overflowing = await page
    .locator("html, .top-bar > nav, dialog, [role=tabpanel]")
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.tagName),
    );
  expect.soft(overflowing, screen).toEqual([]);
}
