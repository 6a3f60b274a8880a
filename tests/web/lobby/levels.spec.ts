import { expectSound } from "../support/axe";
import { playComputer } from "../support/computer";
import { expect, PHONE, test, upload } from "../support/fixtures";
import { intercept, type Passing } from "../support/go-between";
import type { Visitor } from "../support/visitor";

const chosenLevel = ({ page }: Visitor) =>
  page.getByRole("group", { name: "The computer’s level" }).getByRole("button", { pressed: true });

test("a level is chosen, shown and remembered, and a rematch or a fork keeps it", async ({
  visit,
  server,
}) => {
  const player = await visit();
  const { page } = player;
  await upload(player, "two-farms");
  await player.press("Bavarians");
  await expect(chosenLevel(player)).toBeHidden();
  await player.press("The computer");
  await expect(chosenLevel(player)).toHaveText("Medium");
  await player.press("Hard");
  await expect(player.dialog).toContainText("It plans ahead");
  await expectSound(page, "the levels", "dialog");
  await player.press("Create the match");
  await expect(page.getByRole("tabpanel")).toContainText("Computer (Hard)");
  await player.ready();
  await expect(player.orders.getByRole("button", { name: /^End / })).toBeEnabled();

  await player.concede();
  const finished = page.url();
  await player.press("Rematch", player.dialog);
  await expect(page).not.toHaveURL(finished);
  await expect(page.getByRole("tabpanel")).toContainText("Computer (Hard)");

  await page.goto(`${server.url}#`);
  await expect(page.getByRole("list", { name: "My matches" })).toContainText("Computer (Hard)");
  await page.reload();
  await page.getByRole("button", { name: "Play the computer" }).first().click();
  await expect(chosenLevel(player)).toHaveText("Hard");
  await player.press("Easy");

  await page.goto(finished.replace(/blue$/, "replay/umpire/999"));
  await player.press("What if? Play on from here");
  await expect(chosenLevel(player)).toHaveText("Hard");
  await expect(
    player.dialog.getByRole("button", { name: "Bavarians", pressed: true }),
  ).toBeVisible();
});

test("on a phone the levels open clear of the button that makes the match", async ({ visit }) => {
  for (const height of [844, 667]) {
    const player = await visit({ ...PHONE, viewport: { width: 390, height } });
    const { dialog, page } = player;
    const expectLevelsInSight = async () => {
      await expect(chosenLevel(player)).toBeInViewport({ ratio: 0.99 });
      const about = await dialog.getByText("It plays sensibly").first().boundingBox();
      const create = await dialog.getByRole("button", { name: "Create the match" }).boundingBox();
      expect(about && about.y + about.height).toBeLessThanOrEqual(create?.y ?? 0);
    };
    await player.hit(page.getByRole("button", { name: "Play the computer" }).first());
    await expectLevelsInSight();
    await player.press("Close");
    await player.press("Plancenoit");
    await player.press("The computer");
    await expectLevelsInSight();
  }
});

test("the page says that the computer is thinking", async ({ visit }) => {
  const player = await visit();
  const held: Passing[] = [];
  let [holding, begun] = [true, false];
  await intercept(player, "update", (update) => {
    if (holding && begun) held.push(update);
    else update.send();
    // Blue moves first, so all that follows the start of play is the computer's doing.
    const { kind } = update.message;
    begun ||=
      kind.case === "update" && kind.value.events.some((it) => it.kind.case === "phaseBegan");
  });
  await player.page.reload();
  await playComputer(player, "two-farms", "Austrians");
  await player.ready();
  await expect(player.orders).toContainText("Computer (Medium) is thinking");
  holding = false;
  for (const { send } of held) send();
  await expect(player.prompt).toContainText("Your turn");
  await expect(player.orders).not.toContainText("thinking");
});
