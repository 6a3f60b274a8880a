// The editor by keyboard alone, and as axe sees each of its screens.
import { expectSound } from "../support/axe";
import { Designer } from "../support/designer";
import { expect, PHONE, test } from "../support/fixtures";
import { tabTo } from "../support/keyboard";
import { BATTLE, COMMENTED, replaced } from "../support/scenario-files";

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`on a ${device}, every screen fits and axe finds nothing serious`, async ({ visit }) => {
    const author = await visit(options);
    const { page } = author;
    const designer = await Designer.start(author);
    await expect(page.getByText("Start from a stock scenario")).toBeVisible();
    await expectSound(page, "Start");
    await designer.open("mill.toml", Buffer.from(replaced(COMMENTED, ["turns = 6", "turns = 1"])));
    await designer.fill("Table width (″)", "wide");
    await designer.playable();
    await expectSound(page, "Scenario");
    for (const [tab, ...buttons] of [
      ["Map", /^Mill$/, /^South door/],
      ["Armies", /^Millers/],
      ["Armoury", /^miller/],
      ["Rules"],
    ] as const) {
      await author.openTab(tab);
      for (const button of buttons) {
        await expectSound(page, tab);
        await author.press(button, page.getByRole("tabpanel"));
      }
      await expectSound(page, tab);
    }
    for (const screen of ["One result", "Two results"]) {
      await designer.testBalance();
      await expectSound(page, screen);
      await author.press("Close");
    }
    await author.press("Drafts");
    await expectSound(page, "Drafts");
    await author.press("Close");
    await designer.write(replaced(COMMENTED, ["turns = 6", "turns = six"]));
    await expect(designer.faultyLines).toHaveCount(1);
    await expectSound(page, "Text");
  });
}

test("the forms of a whole battle fit a phone, and axe finds nothing serious", async ({
  visit,
}) => {
  const author = await visit(PHONE);
  const designer = await Designer.withFile(author, BATTLE);
  const panel = author.page.getByRole("tabpanel");
  for (const [tab, ...buttons] of [
    ["Map", /^Ridge$/],
    ["Armies", /^Right wing/, /^Hussars/, "Add several"],
    ["Arms", /^cossacks/],
  ] as const) {
    await author.openTab(tab);
    for (const button of buttons) {
      await author.press(button, panel);
      await expectSound(author.page, String(button));
    }
  }
  await author.openTab("Map");
  await author.press("Picture");
  await designer.layPicture(60, 40);
  await author.press("Scale by two points");
  await author.pointAt([10, 10]);
  await author.pointAt([30, 10]);
  await author.press("Where they lie");
  await designer.trace("Hedge", [4, 4]);
  await expectSound(author.page, "Tracing");
});

test("a building is drawn, moved, named and given a window by keyboard alone", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.start(author);
  const { page } = author;
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const activate = async (name: string) => {
    await tabTo(page.getByRole("button", { name, exact: true }).first());
    await type("Enter");
  };
  await activate("Empty skirmish table");
  await activate("Building");
  await type("ArrowRight", "ArrowRight");
  await expect(page.getByText("Building tool at 19 inches east, 12 north")).toBeAttached();
  await type("Enter", "ArrowUp");
  await tabTo(designer.field("Name"));
  await page.keyboard.type("Inn");
  await activate("Window");
  await type("ArrowUp", "ArrowUp", "ArrowUp", "Enter", "Escape", "ArrowRight");

  const { sections, openings } = await designer.playable();
  expect(sections).toMatchObject([{ name: "Inn", shape: { centre: { x: 1900, y: 1250 } } }]);
  expect(openings[1]).toMatchObject({ name: "north window", at: { x: 1950, y: 1400 } });

  await author.openTab("Text");
  await tabTo(designer.text);
  await type("Tab");
  await expect(designer.text).not.toBeFocused();
});
