// The system's wishes for colours and for motion.
import type { Locator } from "@playwright/test";
import { expect, test } from "../support/fixtures";
import { deployedMatch, type } from "../support/terminal";

const styleOf = (target: Locator, property: string, pseudo = "") =>
  target
    .first()
    .evaluate(
      (it, [name = "", part]) => getComputedStyle(it, part).getPropertyValue(name),
      [property, pseudo],
    );

test("in forced colours, sides and states are still told apart", async ({ server, visit }) => {
  const links = deployedMatch(server, "two-farms");
  const blue = await visit({ forcedColors: "active", colorScheme: "dark" }, links.blue);
  const { page } = blue;
  await blue.select("Guard");
  await blue.choose(/Attack West Farm/);
  await expect(blue.orders.locator(".odds").first()).toBeVisible();

  const expectUnlike = async (both: Locator, one: string, property: string, pseudo?: string) =>
    expect(await styleOf(both.and(page.locator(one)), property, pseudo), one).not.toBe(
      await styleOf(both.and(page.locator(`:not(${one})`)), property, pseudo),
    );
  const emblems = page.locator(".clocks .emblem");
  await expectUnlike(emblems, ".red", "clip-path", "::before");
  await expectUnlike(page.locator(".colours"), ".red *", "d");
  await expectUnlike(page.getByRole("tab"), "[aria-selected=true]", "border-bottom-width");
  await expectUnlike(page.getByRole("timer"), "[aria-current=true]", "border-top-width");
  expect(await styleOf(emblems, "background-color", "::before")).toBe("rgb(255, 255, 255)");
  expect(await styleOf(page.locator(".odds .bar span"), "background-color")).toBe(
    "rgb(255, 255, 255)",
  );
  await blue.press("Ruler");
  await expectUnlike(page.locator(".map-tools button"), "[aria-pressed=true]", "border-top-width");
});

test("with reduced motion, troops jump and nothing is animated", async ({ server, visit }) => {
  const links = deployedMatch(server, "two-farms");
  const watcher = await visit({ reducedMotion: "reduce" }, links.spectator);
  const { page } = watcher;
  await watcher.openTab("Log");
  const motions = await page.evaluateHandle(() => {
    const seen: string[] = [];
    for (const kind of ["animationstart", "transitionrun"])
      addEventListener(kind, () => seen.push(kind));
    new MutationObserver(() => seen.push("moved")).observe(document, {
      subtree: true,
      attributeFilter: ["transform"],
    });
    return seen;
  });
  const taken = () => motions.evaluate((seen) => seen.splice(0));

  type(server, links.blue, "move reserve north 3");
  await expect(watcher.log).toContainText("Reserve moves");
  await watcher.press("Zoom in");
  expect(await taken()).toEqual(["moved"]);

  type(server, links.blue, "attack guard west farm", "end");
  await watcher.press(/^Guard.* against Grenzers/, watcher.log);
  await expect(page.locator(".caption .die").first()).toBeVisible();
  await watcher.press("Zoom out");
  expect((await taken()).filter((kind) => kind !== "moved")).toEqual([]);

  // The same dice tumble once motion is allowed.
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(taken).toContain("animationstart");
});
