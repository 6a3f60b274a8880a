import { fileURLToPath } from "node:url";
import { test as base, expect, type BrowserContextOptions } from "@playwright/test";
import { Server } from "./server";
import { Visitor } from "./visitor";

export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Opens a link, or else the front page or `baseURL`, in a browser context of its own. */
export type Visit = (options?: BrowserContextOptions, link?: string) => Promise<Visitor>;

interface Fixtures {
  server: Server;
  visit: Visit;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },

  visit: async ({ browser, server }, use) => {
    const visitors: Visitor[] = [];
    await use(async (options = {}, link) => {
      const context = await browser.newContext({ reducedMotion: "reduce", ...options });
      const home = options.baseURL ?? server.url;
      const visitor = new Visitor(await context.newPage(), home, options.hasTouch ?? false);
      visitors.push(visitor);
      await visitor.page.goto(link ?? home);
      return visitor;
    });
    for (const { page } of visitors) await page.context().close();
    expect(visitors.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

export { expect };

export const scenarioFile = (name: string) =>
  fileURLToPath(new URL(`../scenarios/${name}.toml`, import.meta.url));

export async function upload({ page }: Visitor, scenario: string): Promise<void> {
  await page.getByLabel("Upload your own scenario").setInputFiles(scenarioFile(scenario));
}

/** Makes a match with an umpire's link, and seats its maker as red. Returns the other links. */
export async function host(red: Visitor, scenario: string, name = "") {
  await upload(red, scenario);
  await red.page.getByLabel("Your name").fill(name);
  await red.page.getByLabel("Make a link for an umpire").check();
  await red.press("Create the match");
  const fields = red.page.getByLabel(/^Link for/);
  await expect(fields).toHaveCount(3);
  const link = (index: number) => fields.nth(index).inputValue();
  const links = { blue: await link(0), umpire: await link(1), spectator: await link(2) };
  await red.page.getByRole("link", { name: "Go to the table" }).click();
  await expect(red.prompt).toBeVisible();
  return links;
}
