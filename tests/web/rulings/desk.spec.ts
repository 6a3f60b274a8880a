import { expect, PHONE, test } from "../support/fixtures";
import { wordsSentTo } from "../support/frames";
import { deployedMatch, type } from "../support/terminal";
import { field, makeTheRuling, openForm, rule, rulingList } from "../support/umpiring";
import type { Visitor } from "../support/visitor";

const newLinkOn = ({ page }: Visitor) => page.getByLabel("New link for Bavarians");

const toldTo = ({ page }: Visitor, role: string) =>
  page
    .getByRole("region", { name: "What each role will be told" })
    .locator("dl > div", { has: page.locator("dt", { hasText: role }) })
    .locator("dd");

test("on a phone, targets are tapped on the map and the preview says who is told what", async ({
  server,
  visit,
}) => {
  const links = deployedMatch(server, "two-farms");
  const umpire = await visit(PHONE);
  await umpire.page.goto(links.umpire);
  await openForm(umpire, "Move troops");
  await umpire.hit(umpire.troops("Grenzers"));
  await umpire.pointAt([23, 9.5]);
  const sentence = "The umpire moves Grenzers in West Farm into East Farm.";
  await expect(umpire.page.getByRole("region", { name: "What it will do" })).toContainText(
    sentence,
  );
  await expect(toldTo(umpire, "Austrians")).toHaveText("Told all of it.");
  await expect(toldTo(umpire, "Bavarians")).toHaveText("The umpire makes a ruling.");
  await expect(toldTo(umpire, "Spectator")).toHaveText("The umpire makes a ruling.");

  await umpire.press("Pick on the map: troops");
  await umpire.hit(umpire.troops("Reserve"));
  await umpire.pointAt([8, 5]);
  await expect(umpire.orders.getByRole("alert")).toContainText("overlap");
  await umpire.pointAt([15, 8]);
  await expect(umpire.page.locator(".ruling-marks .troops.ghost")).toBeVisible();
  await expect(toldTo(umpire, "Austrians")).toHaveText("Told all of it.");
  await makeTheRuling(umpire);
  expect(type(server, links.red, "roster")).toMatch(/Reserve.*at 1[45](\.\d)?,[78]/);
});

test("dice are rolled by keyboard, and secret ones reach nobody but are checked afterwards", async ({
  server,
  visit,
}) => {
  const links = deployedMatch(server, "two-farms");
  const [umpire, red] = [await visit(), await visit()];
  await umpire.page.goto(links.umpire);
  await red.page.goto(links.red);
  const { keyboard } = umpire.page;
  const opener = umpire.orders.getByRole("button", { name: "Make a ruling…" });
  await opener.focus();
  await keyboard.press("Enter");
  await expect(rulingList(umpire)).toBeFocused();
  for (const key of ["ArrowDown", "Tab", "Tab", "3", "Tab", "Tab", "ArrowDown", "Tab"])
    await keyboard.press(key);
  await keyboard.type("Ambush");
  await expect(umpire.orders).toContainText("rolls 3D6 in secret: ?+?+?, making ?. Reason: Ambush");
  await expect(toldTo(umpire, "Austrians")).toHaveText("Told nothing.");
  await keyboard.press("Enter");
  await expect(opener).toBeFocused();

  await rule(umpire, "Roll dice", { Sides: "20" });
  await expect(red.log.locator(".act")).toHaveText([/rolls 1D20 openly: \d+\./]);
  expect(wordsSentTo(red)).not.toContain("Ambush");

  await rule(umpire, "Add or remove turns");
  await expect(red.page.getByRole("heading", { level: 1 })).toContainText("Turn 1 of 3");
  await rule(umpire, "Adjust a clock", { Time: "1", In: "days" });
  await expect(red.page.getByRole("timer", { name: "Austrians" })).toHaveText(/^1d /);
  await rule(umpire, "Award or take points", { Reason: "<b>Valour</b>" });
  await red.concede();
  await expect(red.dialog).toContainText("By a ruling: <b>Valour</b>");
  await red.press("Close");
  await red.openTab("Record");
  await red.press("Check the dice");
  await expect(red.page.getByRole("tabpanel").getByRole("status")).toContainText("Checked 4 dice");
});

/** The writing on the map, and what is in each tab but the list of who is here. */
async function everythingOn(visitor: Visitor): Promise<string[]> {
  const shown = await visitor.page.locator(".map .label").allInnerTexts();
  for (const tab of ["Buildings", "Troops", "Briefing", "Log"]) {
    await visitor.openTab(tab);
    const panel = tab === "Log" ? visitor.log : visitor.page.getByRole("tabpanel");
    shown.push((await panel.textContent()) ?? "");
  }
  return shown;
}

test("the table seen as a role is what that role's own page shows", async ({ server, visit }) => {
  const links = deployedMatch(server, "three-houses");
  const umpire = await visit();
  await umpire.page.goto(links.umpire);
  type(
    server,
    links.umpire,
    "whisper red Smoke rises",
    "roll 2d6 in secret",
    "roll d6 for blue",
    "correct r1a models 11",
    "put r1b in hut",
  );
  for (const [name, link] of [
    ["Villagers", links.red],
    ["Brigands", links.blue],
    ["Spectator", links.spectator],
  ] as const) {
    const own = await visit();
    await own.page.goto(link);
    await umpire.press(name);
    await expect(umpire.page.locator(".banner")).toContainText(name);
    type(
      server,
      links.umpire,
      `whisper blue While the umpire looks as ${name}`,
      `say That was ${name}`,
    );
    for (const visitor of [own, umpire]) {
      await visitor.openTab("Log");
      await expect(visitor.log).toContainText(`That was ${name}`);
    }
    expect(await everythingOn(umpire)).toEqual(await everythingOn(own));
    await expect(umpire.page.locator(".belief-mark")).toHaveCount(0);
  }
  await expect(umpire.log).not.toContainText("Smoke");
  await umpire.press("See everything");
  await expect(umpire.log).toContainText("in secret");
});

test("a new link stays in view, on any device, until it is replaced or claimed", async ({
  server,
  visit,
}) => {
  const links = deployedMatch(server, "two-farms");
  const [umpire, elsewhere, newcomer] = [await visit(), await visit(PHONE), await visit()];
  await umpire.page.goto(links.umpire);
  await rule(umpire, "Give a lost seat a new link", { Side: "Bavarians" });
  const first = await newLinkOn(umpire).inputValue();
  await elsewhere.page.goto(links.umpire);
  await expect(newLinkOn(elsewhere)).toHaveValue(first);

  const second = /http\S+\/blue\/\S+/.exec(type(server, links.umpire, "reseat blue"))?.[0] ?? "";
  await expect(newLinkOn(umpire)).toHaveValue(second);
  await umpire.page.reload();
  await expect(newLinkOn(umpire)).toHaveValue(second);
  await newcomer.takeSeat(second, "Newcomer");
  await expect(newLinkOn(umpire)).toBeHidden();
});

test("the umpire sees where each side's belief differs from the truth", async ({
  server,
  visit,
}) => {
  const links = deployedMatch(server, "three-houses");
  const umpire = await visit();
  await umpire.page.goto(links.umpire);
  const beliefs = umpire.page
    .getByRole("list", { name: "Beliefs against the truth" })
    .getByRole("listitem");
  await expect(beliefs).toHaveText([
    /Villagers no garrison mistaken/,
    /Cottage, Barn: not all seen$/,
  ]);

  type(server, links.umpire, ...["cottage", "barn", "hut"].map((name) => `reveal ${name} to blue`));
  await expect(beliefs.last()).toHaveText("Brigands no garrison mistaken");
  await expect(umpire.page.locator(".belief-mark")).toHaveCount(0);

  type(server, links.umpire, "correct r1a models 10", "put r1b in hut");
  await expect(beliefs.last().locator("mark")).toHaveText([
    /Cottage: fewer now/,
    /Barn: empty now/,
    /Hut: held now/,
  ]);
  await expect(umpire.page.locator(".belief-mark.false.blue")).toHaveCount(3);
  await expect(umpire.page.getByRole("row", { name: /Barn/ })).toContainText("≠ empty now");
  expect(type(server, links.umpire, "sections").replace(/\s+/g, " ")).toMatch(
    /≠ fewer.*≠ empty.*≠ held/,
  );
});

test("a form says why its ruling cannot be made yet", async ({ server, visit }) => {
  const umpire = await visit(PHONE);
  await umpire.page.goto(deployedMatch(server, "two-farms").umpire);
  const why = umpire.orders.getByRole("status");
  const give = umpire.orders.getByRole("button", { name: "Make the ruling" });
  const expectHeldUp = async (sentence: string) => {
    await expect(why).toHaveText(sentence);
    await expect(why).toBeInViewport();
    await expect(give).toBeDisabled();
  };
  await openForm(umpire, "Whisper to a side");
  await expectHeldUp("“Message” needs some text.");
  await rulingList(umpire).selectOption("Bring lost troops back");
  await expectHeldUp("“Unit” has nothing to choose from.");
  await rulingList(umpire).selectOption("Roll dice");
  for (const [dice, fault] of [
    ["2.5", "must be a whole number"],
    ["0", "must be at least 1"],
    ["", "needs a number"],
  ] as const) {
    await field(umpire, "Dice").fill(dice);
    await expectHeldUp(`“Dice” ${fault}.`);
  }
  await rulingList(umpire).selectOption("Award or take points");
  await expectHeldUp("This ruling needs a reason.");
  await field(umpire, "Reason").fill("Fine painting");
  await expect(give).toBeEnabled();
  await expect(why).toBeHidden();
});
