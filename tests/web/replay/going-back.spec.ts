import type { Locator } from "@playwright/test";
import { deployAtFarms, seatAtFarms } from "../support/farms";
import { expect, test } from "../support/fixtures";
import type { Visitor } from "../support/visitor";

/** The troops and the writing on a map. */
const drawnOn = (map: Locator) =>
  map.evaluate((element) => [
    ...[...element.querySelectorAll("g.troops")].map((troops) => troops.getAttribute("transform")),
    ...[...element.querySelectorAll(".chip")].map((chip) => chip.textContent),
  ]);

const table = ({ page }: Visitor) => page.locator("main > .map");

/** A move, a fight and what follows it, so that some steps are in the middle of an order. */
async function playAFight(visit: () => Promise<Visitor>) {
  const { red, blue, links } = await seatAtFarms(visit);
  const umpire = await visit();
  await umpire.takeSeat(links.umpire, "Umpire");
  await deployAtFarms(red, blue);
  await blue.select("Guard");
  await blue.choose(/Attack West Farm/);
  await blue.confirm();
  await blue.endPhase();
  await expect(umpire.prompt).toContainText("Austrians");
  await umpire.openTab("Log");
  return { red, umpire };
}

/** Checks that a preview is of the step on show, or else of the last before it that ends an order. */
async function previewOf(visitor: Visitor, shown: unknown[], lastWhole: unknown[]) {
  const preview = await drawnOn(visitor.dialog.locator(".map"));
  const steppedBack = await visitor.dialog.getByText("just before its order").isVisible();
  expect(preview).toEqual(steppedBack ? lastWhole : shown);
  return { preview, steppedBack };
}

test("a rewind from every step starts where its preview showed", async ({ visit }) => {
  const { red, umpire } = await playAFight(visit);
  const lines = umpire.log.locator("li > p > button.plain");
  const steps = await lines.count();
  let lastWhole: unknown[] = [];
  let inTheMiddle = 0;
  // The last step is where play stands.
  for (let step = 0; step < steps - 1; step++) {
    await lines.nth(step).click();
    const shown = await drawnOn(table(umpire));
    await umpire.press(/^Rewind to/);
    const { preview, steppedBack } = await previewOf(umpire, shown, lastWhole);
    if (steppedBack) inTheMiddle += 1;
    else lastWhole = shown;
    await umpire.press("Rewind");
    await expect(umpire.page.locator(".caption")).toBeHidden();
    expect(await drawnOn(table(umpire))).toEqual(preview);
  }
  expect(inTheMiddle).toBeGreaterThan(2);

  await test.step("the replay dims what was undone, and can skip it", async () => {
    await red.concede();
    await red.dialog.getByRole("link", { name: "Watch the replay" }).click();
    const undone = red.log.locator("li.undone");
    await expect(undone.filter({ hasText: /^Guard.* against Grenzers/ })).toHaveCount(1);
    await expect(undone.filter({ hasText: "attacks West Farm" })).toHaveCount(0);
    await red.press(/^Guard attacks West Farm/, red.log);
    await red.page.getByLabel("Skip play that was undone").check();
    await red.page.keyboard.press("ArrowRight");
    await expect(red.page.locator(".caption")).toContainText("takes play back");
    await red.page.keyboard.press("ArrowRight");
    await expect(red.page.locator(".caption")).toContainText("Conceded");
  });
});

test("a fork from every step starts where its preview showed", async ({ visit }) => {
  const { red, umpire } = await playAFight(visit);
  await red.concede();
  await umpire.dialog.getByRole("link", { name: "Watch the replay" }).click();
  const { page } = umpire;
  const steps = Number(await page.getByRole("slider", { name: "Moment" }).getAttribute("max")) + 1;
  const replay = page.url().replace(/\d+$/, "");
  let lastWhole: unknown[] = [];
  for (let step = 0; step < steps; step++) {
    await page.goto(`${replay}${step}`);
    await expect(page.getByRole("slider", { name: "Moment" })).toHaveValue(String(step));
    const shown = await drawnOn(table(umpire));
    await umpire.press("What if? Play on from here");
    const { preview, steppedBack } = await previewOf(umpire, shown, lastWhole);
    if (!steppedBack) lastWhole = shown;
    await umpire.press("Umpire", umpire.dialog);
    await umpire.press("Create the match");
    await page.getByRole("link", { name: "Go to the table" }).click();
    await expect(umpire.orders).toBeVisible();
    expect(await drawnOn(table(umpire))).toEqual(preview);
  }
});
