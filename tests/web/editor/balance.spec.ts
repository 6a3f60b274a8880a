import {
  leadMayBeChance,
  likelyChange,
  likelyShare,
} from "../../../clients/web/src/editor/balance/chance";
import { changesBetween } from "../../../clients/web/src/editor/file/changes";
import { Designer } from "../support/designer";
import { expect, test } from "../support/fixtures";
import { COMMENTED, fileOf, replaced } from "../support/scenario-files";

const near = (value: number) => expect.closeTo(value, 4);

test("intervals are Wilson's and Newcombe's", () => {
  expect(likelyShare({ count: 81, of: 263 })).toEqual({ least: near(0.2553), most: near(0.3662) });
  expect(likelyChange({ count: 48, of: 80 }, { count: 56, of: 70 })).toEqual({
    change: near(0.2),
    least: near(0.0524),
    most: near(0.3339),
    mayBeChance: false,
  });
  expect(likelyChange({ count: 5, of: 10 }, { count: 7, of: 10 }).mayBeChance).toBe(true);
  expect([leadMayBeChance(7, 3), leadMayBeChance(70, 30)]).toEqual([true, false]);
});

test("what was changed is put in words, and a comment is no change", () => {
  const after = replaced(
    COMMENTED,
    ["# hungry", ""],
    ["models = 8", "models = 10"],
    ['"Millers"', '"Bakers"'],
    ['"Mill", "Store"', '"Mill"'],
    ['  { kind = "road",  from = [18, 0], to = [18, 24], width = 2 },', ""],
    ["# The end.", "[house_rules]\nshield_bonus = 2"],
  );
  expect(changesBetween(fileOf(COMMENTED), fileOf(after))).toEqual([
    "Removed road",
    "Red: sections lost Store",
    "Bakers: name from Millers to Bakers",
    "Foragers: models from 8 to 10",
    "House rules: shield bonus set to 2",
  ]);
});

test("results are kept with what was changed, and two are compared", async ({ visit }) => {
  const author = await visit();
  const { dialog } = author;
  const designer = await Designer.start(author, "Empty brigade table");
  await designer.fill("Turns", 2);
  await designer.draw("Building", [18, 12]);
  await designer.testBalance();
  const games = await dialog.getByRole("table").first().locator("td:nth-child(2)").allInnerTexts();
  expect(games.reduce((sum, count) => sum + Number(count), 0)).toBe(10);
  await expect(dialog.getByRole("rowheader", { name: "House" })).toBeVisible();
  await author.press("Close");
  const first = await designer.save();

  // Red now begins in the only objective.
  await designer.fill("Points for Red", 5);
  await author.page.getByRole("group", { name: "red" }).getByLabel("may deploy here").check();
  await designer.testBalance();
  await author.page.reload();

  const comparison = dialog.getByRole("region", { name: "Comparison" });
  await expect(comparison.getByRole("listitem")).toHaveText([
    "House: points set to red 5, blue 0",
    "Red: sections set to [House]",
  ]);
  await expect(comparison).toContainText("Red won more often. That is unlikely to be chance.");
  await expect(comparison.getByRole("row", { name: /^Red/ })).toContainText("72% to 100%");

  await author.press("Go back to this version");
  await author.press("Close");
  expect(await designer.save()).toBe(first);
});
