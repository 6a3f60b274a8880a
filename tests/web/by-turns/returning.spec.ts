import { Side } from "@proto/basics";
import { StandingOrder_Charged as Charged } from "@proto/team";
import { deadlineText } from "../../../clients/web/src/by-turns/deadline";
import { openFromMenu } from "../notices/listener";
import { expectSound } from "../support/axe";
import { expect, PHONE, test } from "../support/fixtures";
import { deployedPlayers, privateLink, type } from "../support/terminal";
import type { Visitor } from "../support/visitor";
import { newMatchByTurns } from "./correspondence";

const setHidden = ({ page }: Visitor, value: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("a deadline is given in days and hours, and never as more than is left", () => {
  const seconds = [3 * 86_400, 2 * 86_400 - 1, 7200, 3661, 3599, 0];
  const texts = ["3 days", "1 day 23 h", "2 h", "1 h 1 min", "59:59", "0:00"];
  expect(seconds.map((left) => deadlineText(left * 1000))).toEqual(texts);
});

test("a returning player is shown what they missed, and warned of the deadline", async ({
  server,
  visit,
}) => {
  const links = deployedPlayers(server, "two-farms", "--deadline", "3d");
  type(server, links.blue, "move reserve to 15,5", "say Your move.", "end");
  const red = await visit(PHONE, links.red);
  const { page } = red;
  const missed = page.locator(".banners").getByText("Since you left");

  await test.step("it can be read, or watched step by step", async () => {
    await expect(missed).toContainText(/\d+ events, 1 message/);
    await expectSound(page, "returning");
    await red.press("Read");
    await expect(red.dialog).toContainText(/Reserve.*Your move\./);
    await expectSound(page, "what was missed", "dialog");
    await red.press("Close");
    await red.press("Watch");
    await expect(page.locator(".caption")).toContainText("Bavarians");
    await red.press("Back to the present");
  });

  await test.step("a reload keeps it until dismissed; a hidden tab shows what is new", async () => {
    await page.reload();
    await expect(missed).toContainText(/\d+ events, 1 message/);
    await red.press("Dismiss");
    await page.reload();
    await expect(page.getByText("Set up notices")).toBeVisible();
    await expect(missed).toBeHidden();
    await setHidden(red, true);
    type(server, links.blue, "say Still there?");
    await expect(page.getByRole("tab", { name: "Log" }).locator("mark")).toBeVisible();
    await setHidden(red, false);
    await expect(missed).toHaveText("Since you left: 1 message.");
  });

  await test.step("the warning lasts until the go is over, and the next go starts afresh", async () => {
    const clock = page.getByRole("timer", { name: "Austrians" });
    await expect(clock).toHaveText(/2 days 23 h\s*for this go/);
    type(server, links.umpire, "clock red -60h");
    await expect(page.locator(".deadline")).toHaveText("Your deadline is near.");
    await red.endPhase();
    await expect(clock).toHaveText(/3 days\s*for next go/);
    await expect(page.locator(".deadline")).toBeHidden();
    await expect(missed).toBeHidden();
  });

  await test.step("once the enemy's has passed, the match can be claimed", async () => {
    type(server, links.umpire, "clock blue -3d");
    await expect(page.locator(".deadline")).toContainText("has passed for Bavarians");
    await red.press("Claim the win on time");
    await expectSound(page, "claiming the win", "dialog");
    await red.press("End the match");
    await expect(red.dialog.getByRole("heading").first()).toHaveText("Victory");
  });
});

test("a commander gives standing orders to the side, and a team-mate only to their share", async ({
  server,
  visit,
}) => {
  const { seats } = newMatchByTurns(server, "--red-players", "2");
  const [first = "", second = ""] = seats.slice(0, 2).map(({ link }) => privateLink(server, link));
  type(server, first, "hand militia, reapers, elders to red1", "hand archers to red2");
  const [commander, mate] = [await visit({}, first), await visit(PHONE, second)];
  const held = () =>
    commander.frames
      .flatMap(({ kind }) => (kind.case === "update" ? kind.value.standingOrders : []))
      .at(-1);

  await openFromMenu(commander, "Standing orders");
  await commander.dialog.getByLabel("If charged").first().selectOption("Hold");

  await mate.press("Menu");
  await expect(mate.dialog.getByText("Open the rulebooks")).toBeVisible();
  await expect(mate.dialog.getByText("Concede")).toBeHidden();
  await mate.press("Standing orders", mate.dialog);
  await expect(mate.dialog.locator("summary")).toHaveText(["Archers"]);
  await mate.hit(mate.dialog.getByText("Archers"));
  await mate.dialog.getByLabel("If charged").selectOption("Flee");
  await expectSound(mate.page, "standing orders", "dialog");
  await mate.press("Save the orders");

  await expect(commander.dialog.locator("summary").nth(1)).toHaveText("Archers Flee");
  const asked = commander.page.waitForEvent("dialog").then((question) => question.dismiss());
  await commander.page.keyboard.press("Escape");
  await asked;
  await commander.press("Save the orders");
  await expect(commander.dialog.locator(".note")).toHaveText("Your standing orders are saved.");
  await commander.press("Done");
  await expect.poll(held).toMatchObject({
    side: Side.RED,
    orders: [
      { unit: 0, charged: Charged.HOLD },
      { unit: 2, charged: Charged.FLEE },
    ],
  });
  await expect(commander.page.getByRole("button", { name: "Menu" })).toBeFocused();
});
