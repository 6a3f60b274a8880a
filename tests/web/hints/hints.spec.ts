import { create, isMessage } from "@bufbuild/protobuf";
import { Side } from "@proto/basics";
import { OrderSchema } from "@proto/order";
import { PartSchema } from "@proto/position";
import { expectSound } from "../support/axe";
import { playComputer } from "../support/computer";
import { seatAtFarms } from "../support/farms";
import { expect, PHONE, test } from "../support/fixtures";
import { everythingSentTo } from "../support/frames";
import { intercept, type Passing } from "../support/go-between";
import { KeyboardUser } from "../support/keyboard";
import { expectPlaces } from "../support/ridge";
import type { Visitor } from "../support/visitor";

const note = ({ page }: Visitor) => page.getByRole("region", { name: "Hint" });
const hintButton = ({ page }: Visitor) => page.getByRole("button", { name: /^Hint/ });
const confirmButton = ({ orders }: Visitor) => orders.getByRole("button", { name: /^Confirm/ });

const lastHint = ({ frames }: Visitor) =>
  frames.flatMap(({ kind }) => (kind.case === "hint" ? kind.value : [])).at(-1);

const savedDeployment = ({ page }: Visitor) =>
  page.evaluate(() => /"deployments":.*?[^\\]"}/.exec(Object.values(localStorage).join())?.[0]);

/** Waits until the hint that was asked for is the draft. */
async function drafted(player: Visitor): Promise<void> {
  await expect(note(player)).toBeVisible();
  await expect(hintButton(player)).toHaveAttribute("aria-busy", "false");
  await expect(note(player).getByRole("button", { name: "Show it" })).toBeHidden();
}

test("on a phone a hint is a draft, which no tap on Hint gives", async ({ visit }) => {
  const player = await visit(PHONE);
  const { page, finger } = player;
  await playComputer(player, "two-farms", "Bavarians");
  if (finger) finger.tapsTwice = true;
  await player.hit(hintButton(player));
  await drafted(player);
  await finger?.tapAgain();
  await expect(note(player)).toContainText(lastHint(player)?.reason ?? "a reason");
  expect(player.given).toEqual([]);
  await player.ready();
  await expect(note(player)).toBeHidden();

  await expect(player.orders.getByRole("button", { name: /^End / })).toBeEnabled();
  await player.hit(hintButton(player));
  await drafted(player);
  await expect(confirmButton(player)).toBeEnabled();
  await expectSound(page, "a hint");
  expect((await page.locator(".stage").boundingBox())?.height).toBeGreaterThan(844 / 2);
  await player.press("Dismiss the hint");
  await expect(note(player)).toBeHidden();
  await expect(confirmButton(player)).toBeHidden();
  expect(player.given).toEqual(["deploy"]);
});

test("by keyboard a hint is heard, changed, shown again and given", async ({ visit }) => {
  const player = await visit();
  await playComputer(player, "three-houses", "Brigands");
  const user = await KeyboardUser.of(player);
  await user.press(/Raiders/);
  await user.type("Shift+ArrowUp");
  const mine = await savedDeployment(player);
  await user.type("h");
  await user.hears(/^Hint: /);
  await drafted(player);
  expect(await savedDeployment(player)).not.toBe(mine);
  await user.press("Dismiss the hint");
  expect(await savedDeployment(player)).toBe(mine);

  await user.type("h");
  await drafted(player);
  await user.type("n", "Shift+ArrowUp");
  await user.press("Show it");
  await drafted(player);
  await player.give(/^Ready/, () => user.type("Enter"));
  expect(player.given).toEqual(["deploy"]);
});

test("after a reload a hint can still be dismissed, for the deployment that it displaced", async ({
  visit,
}) => {
  const player = await visit();
  await playComputer(player, "two-farms", "Bavarians");
  await player.place("Reserve", [13, 3]);
  const mine = await savedDeployment(player);
  await player.hit(hintButton(player));
  await drafted(player);
  const reason = lastHint(player)?.reason ?? "a reason";

  await player.page.reload();
  await drafted(player);
  await expect(note(player)).toContainText(reason);
  expect(await savedDeployment(player)).not.toBe(mine);
  await player.press("Dismiss the hint");
  expect(await savedDeployment(player)).toBe(mine);
});

test("a hinted group keeps its places as it is moved on, whichever of its troops is named first", async ({
  visit,
}) => {
  const player = await visit();
  // What to hint is up to the computer, so this hint is made a move of three, led from a flank.
  await intercept(player, "hint", ({ message: { kind }, send }) => {
    const blue = everythingSentTo(player)
      .filter((value) => isMessage(value, PartSchema))
      .filter(({ side }) => side === Side.BLUE);
    const parts = [16, 20, 23].map(
      (x) => blue.find(({ footprint }) => footprint?.centre?.x === x * 100)?.id ?? 0,
    );
    const value = { parts, to: { x: 1600, y: 700 } };
    if (kind.case === "hint")
      kind.value.order = create(OrderSchema, { kind: { case: "moveTogether", value } });
    send();
  });
  await player.page.reload();
  await playComputer(player, "ridge", "French");
  await player.ready();
  await expect(player.orders.getByRole("button", { name: /^End / })).toBeEnabled();
  await player.hit(hintButton(player));
  await drafted(player);
  await expect(player.orders.locator(".forecast")).toContainText("Moving together");
  await player.page.keyboard.press("ArrowUp");
  await player.confirm();
  await expectPlaces(player, { Voltigeurs: [16, 8], Fusiliers: [20, 8], "Horse Guns": [23, 8] });
});

test("a late hint takes the place of no draft, and one that play has passed is dropped", async ({
  visit,
}) => {
  const player = await visit();
  const held: Passing[] = [];
  await intercept(player, "hint", (hint) => held.push(hint));
  await player.page.reload();
  await playComputer(player, "two-farms", "Bavarians");
  await player.ready();
  const ask = async () => {
    await expect(player.orders.getByRole("button", { name: /^End / })).toBeEnabled();
    await player.hit(hintButton(player));
    await expect.poll(() => held.length).toBe(1);
    await expect(hintButton(player)).toHaveAttribute("aria-busy", "true");
  };

  await ask();
  await player.press(/^End /, player.orders);
  held.pop()?.send();
  await expect(note(player).getByRole("button", { name: "Show it" })).toBeVisible();
  await expect(player.orders.getByRole("heading", { level: 2 })).toContainText(/^End /);
  await player.press("Dismiss the hint");
  await player.press(/^Back/);

  await ask();
  await player.endPhase();
  await expect(player.page.getByText("Turn 2 of 2", { exact: true })).toBeVisible();
  await expect(hintButton(player)).toBeEnabled();
  held.pop()?.send();
  await expect(hintButton(player)).toHaveAttribute("aria-busy", "false");
  await expect(note(player)).toBeHidden();
  await expect(confirmButton(player)).toBeHidden();
});

test("there is no hint against a person", async ({ visit }) => {
  const { red } = await seatAtFarms(visit);
  await expect(red.orders.getByRole("button", { name: /^Ready/ })).toBeEnabled();
  await expect(hintButton(red)).toBeHidden();
});
