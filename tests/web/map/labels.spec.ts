import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { playedByBots } from "../support/bot-match";
import { playingAtFarms } from "../support/farms";
import { expect, PHONE, SIDEWAYS, test } from "../support/fixtures";
import type { Visitor } from "../support/visitor";

const STOCK = readdirSync("rules/scenario/stock").map((file) => file.replace(".toml", ""));
const SIZES = [{ width: 1440, height: 900 }, PHONE.viewport, SIDEWAYS.viewport];

/** What the browser has drawn on top of what, found without the page's own geometry. */
const measure = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const labels = [...document.querySelectorAll<HTMLElement>(".map .label")]
      .filter((label) => getComputedStyle(label).visibility === "visible")
      .map((label) => ({ name: label.textContent, box: label.getBoundingClientRect() }));
    const meet = (a: DOMRect, b: DOMRect) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const covers = (box: DOMRect, tray: SVGGeometryElement) => {
      if (!meet(box, tray.getBoundingClientRect())) return false;
      const toTray = tray.getScreenCTM()?.inverse();
      for (let x = box.left + 0.5; x < box.right; x++) {
        for (let y = box.top + 0.5; y < box.bottom; y++)
          if (tray.isPointInFill(new DOMPoint(x, y).matrixTransform(toTray))) return true;
      }
      return false;
    };
    const trays = [...document.querySelectorAll<SVGGeometryElement>(".map .tray")];
    const faults = labels.flatMap(({ name, box }, index) => [
      ...labels
        .slice(0, index)
        .filter((other) => meet(box, other.box))
        .map((other) => `"${name}" covers "${other.name}"`),
      ...trays.filter((tray) => covers(box, tray)).map(() => `"${name}" hides troops`),
    ]);
    return { shown: labels.length, faults };
  });

async function expectClearAtEverySize({ page }: Visitor, moment: string): Promise<void> {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const keys of ["0", "-", "++", "++"]) {
      await page.keyboard.type(keys);
      const { shown, faults } = await measure(page);
      expect(faults, `${moment}, ${size.width} wide, after ${keys}`).toEqual([]);
      expect(shown).toBeGreaterThan(2);
    }
  }
}

for (const scenario of STOCK) {
  test(`no label covers another or hides troops in the middle of ${scenario}`, async ({
    visit,
    server,
  }) => {
    const match = await playedByBots(server, scenario);
    for (const [role, share] of [
      ["umpire", 0.4],
      ["blue", 0.7],
    ] as const) {
      const watcher = await visit({}, `${server.url}#${match}/replay/${role}/0`);
      const moment = watcher.page.getByLabel("Moment", { exact: true });
      await moment.fill(String(Math.round(share * Number(await moment.getAttribute("max")))));
      await moment.blur();
      await expectClearAtEverySize(watcher, role);
    }
  });
}

/** A six-foot table with 20 units a side, and 40 sections in pairs. */
function clubScenario(rules: string): string {
  const list = (count: number, item: (index: number) => string) =>
    `[${Array.from({ length: count }, (_, index) => `{ ${item(index)} }`).join(",\n")}]`;
  const skirmish = rules === "skirmish";
  const sections = list(40, (index) => {
    const at = [5 + ((index % 10) >> 1) * 13 + (index % 2) * 3.5, 15 + Math.floor(index / 10) * 6];
    const door = skirmish ? `, openings = [{ kind = "door", wall = "south" }]` : "";
    return `name = "House ${index}", at = [${at.join()}], size = [3.5, 3], points = 1${door}`;
  });
  const units = (nation: string) =>
    list(
      20,
      (index) =>
        `name = "${index + 21} ${nation} Foot", ${skirmish ? "models = 8" : `class = "B"`}`,
    );
  const houses = Array.from({ length: 40 }, (_, index) => `House ${index}`);
  return `title = "Club night"\nrules = "${rules}"\ntable = [72, 48]\nturns = 4\nfirst = "blue"
    sections = ${sections}
    [red]\nhome = "north"\nzone = { from = [0, 38], to = [72, 48] }
    sections = ${JSON.stringify(houses)}\nunits = ${units("Northern")}
    [blue]\nhome = "south"\nzone = { from = [0, 0], to = [72, 12] }\nunits = ${units("Southern")}`;
}

for (const rules of ["brigade", "skirmish"]) {
  test(`no label covers another or hides troops on a club's ${rules} table`, async ({ visit }) => {
    const player = await visit();
    const { page } = player;
    const buffer = Buffer.from(clubScenario(rules));
    await page
      .getByLabel("Upload your own scenario")
      .setInputFiles({ name: "club.toml", mimeType: "text/plain", buffer });
    await player.press("Both sides");
    await player.press("Create the match");
    await expect(player.orders.getByRole("button", { name: /^Ready/ })).toBeEnabled();
    await expectClearAtEverySize(player, "deploying");
    await player.ready();
    await expect(player.prompt).toContainText("Blue to deploy");
    await player.ready();
    await player.press(/^Next troops/);
    await expect(player.orders.getByRole("heading", { level: 2 })).toBeVisible();
    await expectClearAtEverySize(player, "choosing");
    await page.keyboard.press("ArrowUp");
    await expect(page.getByLabel("Distance")).toBeAttached();
    await expectClearAtEverySize(player, "moving");
  });
}

test("a tap gives the full name of what a label has no room for", async ({ server, visit }) => {
  const { links } = await playingAtFarms(server, visit);
  const watcher = await visit(PHONE, links.spectator);
  const note = watcher.page.locator(".map .about");

  await watcher.pointAt([8, 11]);
  await expect(note).toContainText(/West Farm.*Worth 2 points.*Austrians: unknown/);
  await watcher.pointAt([22, 5]);
  await expect(note).toContainText(/Fusiliers.*Class B infantry/);
  expect((await measure(watcher.page)).faults).toEqual([]);
  await watcher.pointAt([15, 16]);
  await expect(note).toBeHidden();
});

test("the badges of shooters make way for a fight", async ({ visit, server }) => {
  const match = await playedByBots(server, "hamlet");
  const { page, prompt } = await visit(PHONE, `${server.url}#${match}/replay/umpire/0`);
  const last = Number(await page.getByRole("slider", { name: "Moment" }).getAttribute("max"));
  const shooters = page.getByTitle("seen shooting");
  let [before, madeWay] = [0, 0];
  for (let step = 0; step < last; step++) {
    const now = await shooters.count();
    if ((await prompt.innerText()).includes("combat")) {
      expect(now).toBe(0);
      madeWay += before;
    }
    before = now;
    await page.keyboard.press("ArrowRight");
  }
  expect(madeWay).toBeGreaterThan(0);
});
