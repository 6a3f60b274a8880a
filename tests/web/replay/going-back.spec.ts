import type { Locator } from "@playwright/test";
import { playingAtFarms } from "../support/farms";
import { expect, PHONE, test, type Visit } from "../support/fixtures";
import type { Server } from "../support/server";
import { deployedMatch, type } from "../support/terminal";
import { makeTheRuling, openForm, rule } from "../support/umpiring";
import type { Visitor } from "../support/visitor";

/** The troops and the writing on a map. */
const drawnOn = (map: Locator) =>
  map.evaluate((element) => [
    ...[...element.querySelectorAll("g.troops")].map((troops) => troops.getAttribute("transform")),
    ...[...element.querySelectorAll(".chip")].map((chip) => chip.textContent),
  ]);

const table = ({ page }: Visitor) => page.locator("main > .map");

/** A move, a fight and what follows it, so that some steps are in the middle of an order. */
async function playAFight(server: Server, visit: Visit) {
  const { red, blue, links } = await playingAtFarms(server, visit);
  const umpire = await visit();
  await umpire.takeSeat(links.umpire, "Umpire");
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

test("a rewind from every step starts where its preview showed", async ({ server, visit }) => {
  const { red, umpire } = await playAFight(server, visit);
  const lines = umpire.log.locator("li > p > button.plain");
  const steps = await lines.count();
  let lastWhole: unknown[] = [];
  let inTheMiddle = 0;
  // The last step is where play stands.
  for (let step = 0; step < steps - 1; step++) {
    await lines.nth(step).click();
    const shown = await drawnOn(table(umpire));
    await umpire.page
      .getByRole("button", { name: /^Rewind to/ })
      .first()
      .click();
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

test("a fork from every step starts where its preview showed", async ({ server, visit }) => {
  const { red, umpire } = await playAFight(server, visit);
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

test("a replay that notes its moment in the address cancels no link", async ({ server, visit }) => {
  const links = deployedMatch(server, "two-farms");
  const red = await visit({}, links.red);
  await red.concede();
  await red.dialog.getByRole("link", { name: "Watch the replay" }).click();
  await expect(red.page.getByRole("slider", { name: "Moment" })).toBeVisible();
  // The page's timers are held, and then run just after a link has been followed.
  const held = await red.holdTimers();
  await red.page.keyboard.press("ArrowRight");
  await red.page.waitForFunction((tasks) => tasks.length >= 2, held);
  await held.evaluate((tasks) => {
    location.hash = "";
    for (const task of tasks.splice(0)) task();
  });
  await expect(red.page.getByRole("heading", { name: "Learn in five minutes" })).toBeVisible();
});

const undoneList = ({ dialog }: Visitor) => dialog.getByRole("listitem");

test("an order can be kept or undone, by a take-back and by a rewind", async ({
  server,
  visit,
}) => {
  const links = deployedMatch(server, "two-farms");
  const blue = await visit(PHONE, links.blue);
  const umpire = await visit({}, links.umpire);
  await expect(umpire.troops("Reserve")).toBeVisible();
  const atFirst = await drawnOn(table(umpire));
  type(server, links.blue, "move reserve north 1", "move guard west 1");

  for (const [visitor, verb] of [
    [blue, "Ask to go back"],
    [umpire, "Rewind"],
  ] as const) {
    await visitor.openTab("Log");
    await visitor.press(/^Reserve moves/, visitor.log);
    const heightOf = async (selector: string) =>
      (await visitor.page.locator(selector).boundingBox())?.height ?? NaN;
    expect(await heightOf(".caption")).toBeLessThan((await heightOf("main")) / 5);
    await visitor.press(`${verb} to here…`);
    await expect(undoneList(visitor)).toHaveText([/^Guard moves/]);
    await visitor.press("Close");
    await visitor.press(`${verb} to before this order…`);
    await expect(undoneList(visitor)).toHaveText([/^Reserve moves/, /^Guard moves/]);
    await expect(visitor.dialog.locator(".note")).toHaveCount(0);
  }
  expect(await drawnOn(umpire.dialog.locator(".map"))).toEqual(atFirst);
  await umpire.press("Rewind");
  await expect(umpire.page.locator(".caption")).toBeHidden();
  expect(await drawnOn(table(umpire))).toEqual(atFirst);
});

test("going back names each ruling that a role cannot tell to be harmless", async ({
  server,
  visit,
}) => {
  const links = deployedMatch(server, "two-farms");
  const red = await visit({}, links.red);
  const blue = await visit({}, links.blue);
  const umpire = await visit({}, links.umpire);
  type(server, links.blue, "move reserve north 1");
  await openForm(umpire, "Move troops");
  await umpire.hit(umpire.troops("Grenzers"));
  await umpire.pointAt([23, 9.5]);
  await makeTheRuling(umpire);
  await rule(umpire, "Roll dice");
  await rule(umpire, "Whisper to a side", { To: "Bavarians", Message: "Smoke rises" });

  await blue.openTab("Log");
  await blue.press(/^Reserve moves/, blue.log);
  await blue.press("Ask to go back to before this order…");
  await expect(undoneList(blue)).toHaveText([/^Reserve moves/, "The umpire makes a ruling."]);
  await expect(blue.dialog.locator(".note")).toHaveText(/^This goes back past 1 secret ruling/);
  await blue.press("Ask to take back");

  await red.press("See what it undoes…");
  await expect(undoneList(red).filter({ hasText: "The umpire" })).toHaveText([
    /moves Grenzers/,
    "The umpire makes a ruling.",
  ]);
  await expect(red.dialog.locator(".note")).toHaveText(/^This undoes 1 ruling .* 1 secret ruling/);
  await red.press("Agree");

  await test.step("and none that is undone already", async () => {
    await expect(blue.log).toContainText("agrees");
    type(server, links.blue, "move guard west 1");
    await blue.press(/^Guard moves/, blue.log);
    await blue.press("Ask to go back to before this order…");
    await expect(undoneList(blue)).toHaveText([/^Guard moves/]);
  });
});

test("the result's chart leaves out losses that were undone", async ({ server, visit }) => {
  const links = deployedMatch(server, "two-farms");
  const blue = await visit({}, links.blue);
  const umpire = await visit({}, links.umpire);
  await openForm(umpire, "Correct a count");
  await umpire.hit(umpire.troops("Reserve"));
  await umpire.orders.getByLabel("Models").fill("0");
  await makeTheRuling(umpire);
  await expect(blue.troops("Reserve")).toBeHidden();
  await blue.say("Was that right?");
  await umpire.openTab("Log");
  await umpire.hit(umpire.log.locator(".act button").first());
  await umpire.press("Rewind to before this ruling…");
  await umpire.press("Rewind");
  await expect(blue.troops("Reserve")).toBeVisible();

  await blue.concede();
  await expect(blue.dialog.locator(".chart path.blue")).toHaveAttribute("d", "M0 0H0V0H100");
  await expect(blue.dialog.locator(".chart .turn")).toHaveText(["1"]);
});
