// Nothing that is typed is lost: not to a reload, a closed tab, another tab or another draft.
import { Designer } from "../support/designer";
import { expect, test } from "../support/fixtures";
import { COMMENTED, replaced } from "../support/scenario-files";

/** The blank brigade table with a new title, byte for byte as the first release stored it. */
const RELEASED_DRAFT = `title = "Château d’Été"
rules = "brigade"
table = [36, 24]
turns = 6

[red]
home = "north"
zone = { from = [0, 20], to = [36, 24] }
units = [
  { name = "Defenders" },
]

[blue]
home = "south"
zone = { from = [0, 0], to = [36, 4] }
units = [
  { name = "Attackers" },
]
`;

test("the draft that the first release stored opens, once", async ({ visit }) => {
  const author = await visit();
  await author.page.evaluate(
    (draft) => localStorage.setItem("garrison/editor/draft", JSON.stringify(draft)),
    RELEASED_DRAFT,
  );
  const designer = await Designer.start(author);
  expect(await designer.save()).toBe(RELEASED_DRAFT);
  await author.page.reload();
  await author.press("Drafts");
  await expect(designer.drafts).toHaveText([/Château d’Été/]);
});

test("every keystroke outlives a tab that is closed, even one that is no value yet", async ({
  visit,
}) => {
  const designer = await Designer.start(await visit(), "Empty brigade table");
  await designer.field("Table width (″)").fill("120 c");
  await designer.field("Title").fill("");
  await designer.field("Title").pressSequentially("The long str");
  const next = await designer.inAnotherTab();
  await designer.page.close();

  await expect(next.field("Title")).toHaveValue("The long str");
  await expect(next.field("Table width (″)")).toHaveValue("120 c");
  await next.field("Table width (″)").press("End");
  await next.page.keyboard.type("m");
  expect((await next.playable()).width).toBe(4724);
});

test("a name that passes through another's on the way takes none of its mentions", async ({
  visit,
}) => {
  const designer = await Designer.withFile(await visit(), COMMENTED);
  await designer.visitor.pointAt([12, 17.5]);
  await designer.field("Name").selectText();
  await designer.page.keyboard.type("Mill");
  await expect(designer.page.getByText("Something else has this name")).toBeVisible();
  await designer.page.keyboard.type(" yard");
  expect(await designer.save()).toBe(COMMENTED.replaceAll('"Store"', '"Mill yard"'));
  await designer.visitor.press("Undo");
  expect(await designer.save()).toBe(COMMENTED);
});

test("one history covers drawing, fields and text, and outlives a reload", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.withFile(author, COMMENTED);
  await designer.fill("Turns", 12);
  const typed = await designer.save();
  await author.drag([5, 12], [6, 12]);
  const drawn = await designer.save();
  await designer.write(`${drawn}oops`);
  await author.page.reload();

  await designer.text.focus();
  for (const earlier of [drawn, typed, COMMENTED]) {
    await author.page.keyboard.press("Control+z");
    expect(await designer.save()).toBe(earlier);
  }
  expect(new Set([drawn, typed, COMMENTED]).size).toBe(3);
  await author.page.keyboard.press("Control+Shift+z");
  await expect(designer.text).toContainText("turns = 12");
});

test("drafts are named, copied, deleted and brought back, and each tab keeps its own", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.withFile(author, COMMENTED);
  await author.press("Drafts");
  await author.press("Rename");
  await author.page.keyboard.type("Club night\n");
  await author.press("Copy");
  await expect(designer.heading).toContainText("Club night (copy)");

  const other = await designer.inAnotherTab();
  await other.visitor.press("Drafts");
  await other.visitor.press("Club night");
  await other.fill("Turns", 3);
  await designer.fill("Turns", 9);
  for (const { page } of [designer, other]) await page.reload();
  await expect(designer.field("Turns")).toHaveValue("9");
  await expect(other.field("Turns")).toHaveValue("3");
  await other.page.close();

  await author.press("Drafts");
  await author.press("Delete", designer.drafts.filter({ hasNotText: "(copy)" }));
  await author.press("Bring back");
  await expect(designer.field("Turns")).toHaveValue("3");
});

test("two tabs on one draft keep each other's changes", async ({ visit }) => {
  const designer = await Designer.withFile(await visit(), COMMENTED);
  const other = await designer.inAnotherTab();
  await other.fill("Turns", 3);
  await expect(designer.field("Turns")).toHaveValue("3");
  await designer.fill("Title", "Aubry");
  await expect(other.field("Title")).toHaveValue("Aubry");
  expect(await other.save()).toBe(
    replaced(COMMENTED, ["turns = 6", "turns = 3"], ["'The mill at Aubry'", "'Aubry'"]),
  );
});

test("a change that a tab never heard of is kept as a draft of its own", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.withFile(author, COMMENTED);
  await designer.field("Title").focus();
  // A page is not told of its own writing, so this is what a frozen tab would wake to.
  await author.page.evaluate(() => {
    const key = `garrison/editor/drafts/${location.hash.slice(1)}`;
    localStorage.setItem(key, localStorage.getItem(key)?.replace("turns = 6", "turns = 3") ?? "");
  });
  await designer.fill("Title", "Aubry");
  await expect(author.page.getByText("Another tab had changed this draft")).toBeVisible();
  await author.press("Drafts");
  await author.press("The mill at Aubry (from another tab)");
  await expect(designer.field("Turns")).toHaveValue("3");
});

test("a browser whose storage is full says so until there is room", async ({ visit }) => {
  const designer = await Designer.start(await visit(), "Empty brigade table");
  await designer.playable();
  await designer.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // That much does not fit, and half as much is tried next.
      }
    }
  });
  await designer.fill("Description", "A long story. ".repeat(20));
  await expect(designer.page.getByRole("alert")).toContainText("cannot keep the draft");
  expect(await designer.save()).toContain("A long story.");

  await designer.page.evaluate(() => localStorage.removeItem("filler"));
  await designer.fill("Turns", 4);
  await expect(designer.page.getByRole("alert")).toBeHidden();
  await designer.page.reload();
  await expect(designer.field("Description")).toHaveValue(/A long story/);
});

test("a draft too many is refused, and none is dropped for it", async ({ visit }) => {
  const author = await visit();
  await author.page.evaluate(() => {
    for (let id = 0; id < 50; id++) {
      localStorage.setItem(
        `garrison/editor/drafts/${id}`,
        JSON.stringify({ text: `turns = ${id}` }),
      );
    }
  });
  const designer = await Designer.start(author, "Drafts");
  await author.press("Empty brigade table");
  await expect(author.dialog.getByRole("alert")).toContainText("up to 50 drafts");
  await expect(designer.drafts).toHaveCount(50);
});
