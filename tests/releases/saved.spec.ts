// Today's clients open what a release's clients saved.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { follow, press, seatsLinkField } from "./support/browser";
import { test } from "./support/fixtures";
import { frozenReleases, linkAt } from "./support/release";
import { keyIn } from "./support/server";

for (const { name: release, store, saved } of frozenReleases()) {
  if (!saved) continue;

  test(`${release}, the terminal's saved seat`, async ({ server }) => {
    const { files, link, key } = saved.terminal;
    await server.start(store);
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(server.folder, path)), { recursive: true });
      writeFileSync(join(server.folder, path), content);
    }
    expect(keyIn(server.type("play", linkAt(server.url, link), ["link"]))).toBe(key);
  });

  test(`${release}, the browser's saved seat and draft`, async ({ server, page }) => {
    const { title, seatsLink, draft } = saved.browser;
    await server.start(store);
    await page.goto(`${server.url}/healthz`);
    await page.evaluate(
      (items) => void Object.assign(localStorage, items),
      saved.browser.localStorage,
    );

    await page.goto(server.url);
    await follow(page.getByRole("list", { name: "My matches" }), title);
    await expect(page.locator(".prompt")).toContainText("Your turn");

    await page.goto(`${server.url}/#`);
    await follow(page, "The link to my seats");
    await expect(seatsLinkField(page)).toHaveValue(linkAt(server.url, seatsLink));

    await page.goto(`${server.url}/#`);
    await follow(page, "Make a scenario");
    const download = page.waitForEvent("download");
    await press(page, "Save");
    expect(readFileSync(await (await download).path(), "utf8")).toBe(draft);
    await press(page, "Test the balance");
    // The kept result has a row for each section.
    await expect(page.getByRole("dialog").getByRole("rowheader", { name: "Mill" })).toBeVisible();
  });
}
