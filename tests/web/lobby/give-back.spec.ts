import { seatAtFarms } from "../support/farms";
import { expect, PHONE, test } from "../support/fixtures";
import { deployedMatch } from "../support/terminal";

test("a seat taken by mistake is given back, and its new link lets someone else play", async ({
  visit,
}) => {
  const { red, blue, links } = await seatAtFarms(visit, PHONE);
  await blue.press("Menu");
  await blue.hit(blue.page.getByRole("link", { name: /Give it back/ }));
  await blue.press("Give it back");
  const field = blue.page.getByLabel("The seat’s new link");
  const link = await field.inputValue();
  expect(link).not.toBe(links.blue);
  await blue.page.reload();
  await expect(field).toHaveValue(link);
  await red.openTab("Log");
  await expect(red.log).toContainText("Blue player (blue) gives the seat back");

  const other = await visit();
  await other.takeSeat(link, "Other");
  await other.ready();
  await other.press("Menu");
  await expect(other.page.getByRole("dialog")).toContainText("Concede");
  await expect(other.page.getByRole("link", { name: /Give it back/ })).toHaveCount(0);
});

test("giving back a seat in a fork warns that its garrisons have been seen", async ({
  server,
  visit,
}) => {
  const links = deployedMatch(server, "two-farms");
  const player = await visit({}, links.blue);
  await player.concede();
  await player.dialog.getByRole("link", { name: "Watch the replay" }).click();
  await player.press("Next turn");
  await player.press("What if? Play on from here");
  await player.press("Austrians", player.dialog);
  await player.press("Create the match");
  await player.page.getByRole("link", { name: "Go to the table" }).click();
  await player.press("Menu");
  await expect(player.dialog).toContainText("already seen this side’s garrisons");
  await player.dialog.getByRole("link", { name: /Give it back/ }).click();
  const warning = player.page.getByRole("main");
  await expect(warning).toContainText("you have seen this side’s garrisons too");
  await expect(warning).not.toContainText("other hiding places");
});
