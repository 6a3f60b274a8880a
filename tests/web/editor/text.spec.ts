// Files that people wrote: opened, mended and saved as they were, but for what was changed.
import { Designer } from "../support/designer";
import { expect, test } from "../support/fixtures";
import { COMMENTED, fromNotepad, replaced, understood } from "../support/scenario-files";

test("a commented scenario is drawn on, renamed, broken, mended, reloaded and saved", async ({
  visit,
}) => {
  const author = await visit();
  const original = replaced(COMMENTED, ["# cobbled", "# pavé\u00A0!"]);
  const designer = await Designer.withFile(author, fromNotepad(original));
  const { keyboard } = author.page;

  await designer.draw("Rough", [26, 8], [32, 12]);
  await author.drag([5, 12], [5, 10]);
  await author.pointAt([12, 14]);
  await designer.fill("Name", "Keep");
  await author.press(/^Also change 1 mention of “Mill”/);
  await designer.fill("Rename the whole building", "Farm");
  await author.openTab("Armoury");
  await author.press(/^miller/);
  await designer.fill("Name", "baker");
  await designer.playable();

  await author.openTab("Text");
  await designer.text.getByText("five was too short").click();
  await keyboard.press("Home");
  await keyboard.type("= ");
  await expect(designer.problems).toContainText("Line 10");
  await expect(designer.problems).not.toContainText("Ready to play");
  await author.page.reload();
  await expect(designer.faultyLines).toHaveText([/^= turns = 6/]);
  await author.press("Line 10");
  for (const key of ["Home", "Delete", "Delete"]) await keyboard.press(key);
  await designer.playable();
  await author.page.reload();

  const wanted = replaced(
    original,
    ['"north-east" },\n', '"north-east" },\n  { kind = "rough", at = [29, 10], size = [6, 4] },\n'],
    ["[5, 12]", "[5, 10]"],
    ['= "Mill" ', '= "Keep" '],
    ['"mill"', '"Keep"'],
    ['["Mill"', '["Keep"'],
    ["the Mill until", "the Keep until"],
    ['"Aubry"', '"Farm"'],
    ['"aubry"', '"Farm"'],
    ['"miller"', '"baker"'],
    ['"Miller"', '"baker"'],
  );
  expect(await designer.save()).toBe(fromNotepad(wanted));
  expect(understood(wanted).red?.sections).toEqual([1, 2]);
});

test("a broken file opens with each fault on its line, and is mended in the page", async ({
  visit,
}) => {
  const author = await visit();
  const misspelt = replaced(COMMENTED, ["points ", "pionts "], ["[12, 17.5]", "[12, 99]"]);
  const broken = replaced(misspelt, ["turns = 6", "turns = six"], ['"north"\n', "“north”\n"]);
  const designer = await Designer.withFile(author, broken);
  await expect(designer.problems.getByRole("listitem")).toHaveText([
    /not TOML.*Line 10/,
    /straight quotes.*Line 49/,
  ]);
  await expect(designer.faultyLines.first()).toHaveText(/^turns = six/);
  await expect(author.section("Mill")).toBeVisible();
  await expect(author.page.getByRole("button", { name: "Play", exact: true })).toBeDisabled();
  expect(await designer.save()).toBe(broken);

  await author.openTab("Armies");
  await author.press("Mend the text");
  await expect(designer.text).toBeFocused();
  await designer.write(misspelt);
  await expect(designer.problems.getByRole("listitem")).toContainText(["pionts", "Store"]);
  await designer.write(COMMENTED);
  await designer.playable();
  await expect(designer.faultyLines).toHaveCount(0);
});

test("a file that is empty, or no text at all, opens and is called faulty", async ({ visit }) => {
  const designer = await Designer.start(await visit());
  for (const bytes of [[], [0x89, 0x50, 0, 0xff, 0x0d], [0xef, 0xbb, 0xbf, 0xff]]) {
    await designer.open("odd.toml", Buffer.from(bytes));
    await expect(designer.visitor.dialog).toBeHidden();
    await expect(designer.problems).toContainText("1 problem");
    await designer.visitor.press("Drafts");
  }
  await expect(designer.drafts).toHaveCount(3);
});

test("keys typed in the text do nothing to what is selected on the map", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.withFile(author, COMMENTED);
  await author.pointAt([12, 14]);
  await author.openTab("Text");
  await designer.text.press("Control+End");
  await author.page.keyboard.type("# queen-0x");
  await author.page.keyboard.press("Backspace");
  expect(await designer.save()).toBe(`${COMMENTED}# queen-0`);
});

test("a warning is marked on its line, and the scenario can still be played", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.withFile(
    author,
    replaced(COMMENTED, ["Foragers", "Mill\u0435rs"]),
  );
  await expect(designer.problems).toContainText("Ready to play, with 1 warning");
  await expect(author.page.getByRole("button", { name: "Play", exact: true })).toBeEnabled();
  await author.press("Line 62");
  await expect(designer.faultyLines).toHaveText([/hungry/]);
  await expect(designer.text).toContainText('looks like "Millers"');
});

test("a drag on the map beside the text changes that text", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.withFile(author, COMMENTED);
  await author.openTab("Text");
  await expect(designer.text).toBeVisible();
  await author.drag([5, 12], [7, 12]);
  await expect(designer.text).toContainText("at = [7, 12],");
});
