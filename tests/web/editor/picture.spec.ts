// The picture that a draft is traced over.
import { writeFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { Designer } from "../support/designer";
import { expect, test } from "../support/fixtures";
import type { Inches } from "../support/visitor";

const imagesStored = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open("garrison/editor");
        opening.onsuccess = () => {
          const counting = opening.result.transaction("images").objectStore("images").count();
          counting.onsuccess = () => resolve(counting.result);
        };
      }),
  );

/** A tap lands on a whole pixel, which is about a thirtieth of an inch. */
async function expectToCover(designer: Designer, southWest: Inches, northEast: Inches) {
  const [from, to] = [
    await designer.visitor.pixelOf(southWest),
    await designer.visitor.pixelOf(northEast),
  ];
  const near = (pixels: number) => expect.closeTo(pixels, -1);
  await expect
    .poll(() => designer.picture.boundingBox())
    .toEqual({
      x: near(from.x),
      y: near(to.y),
      width: near(to.x - from.x),
      height: near(from.y - to.y),
    });
}

test("a picture is scaled by two points, outlives a reload, and is not in the file", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  const before = await designer.save();
  const mark = async (...points: Inches[]) => {
    await author.press("Scale by two points");
    for (const point of points) await author.pointAt(point);
  };
  await author.press("Picture");
  await designer.layPicture(300, 100);
  await expectToCover(designer, [0, 6], [36, 18]);

  await mark([6, 12], [30, 12]);
  await designer.field("From A to B on the table (″)").fill("1 ft");
  await author.page.keyboard.press("Enter");
  await expectToCover(designer, [3, 9], [21, 15]);
  await author.drag([10, 12], [14, 14]);
  await expectToCover(designer, [7, 11], [25, 17]);
  await author.press("Undo");

  await mark([3, 9], [21, 9]);
  await author.press("Where they lie");
  for (const [label, inches] of Object.entries({
    "A east": 20,
    "A north": 0,
    "B east": 20,
    "B north": 24,
  })) {
    await designer.fill(`${label} (″)`, inches);
  }
  await author.press("Scale the picture");
  await designer.field("Opacity").fill("30");
  await author.page.reload();
  await expectToCover(designer, [12, 0], [20, 24]);
  await expect(designer.picture).toHaveAttribute("opacity", "0.3");
  expect(await designer.save()).toBe(before);
  await designer.field("Hidden").check();
  await expect(designer.picture).toHaveCount(0);
});

test("a picture goes with the last draft that has it, and comes back with it", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  await author.press("Picture");
  await designer.layPicture(30, 20);
  await expect.poll(() => imagesStored(author.page)).toBe(1);
  await author.page.reload();
  await author.press("Drafts");
  await author.press("Copy");
  await author.press("Drafts");
  await author.press("Delete", designer.drafts.last());
  await author.press("Close");
  await author.page.reload();
  await expect(designer.picture).toBeVisible();

  await author.press("Drafts");
  await author.press("Delete");
  await expect.poll(() => imagesStored(author.page)).toBe(0);
  await author.press("Bring back");
  await expect.poll(() => imagesStored(author.page)).toBe(1);
  await expect(designer.picture).toBeVisible();
});

test("a file that is no picture, or is too large, is refused by name", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  await author.press("Picture");
  await designer.choosePicture("notes.png", Buffer.from("Bring dice."));
  await expect(author.page.getByRole("alert")).toContainText("notes.png is not a picture");
  // A buffer of this size would take seconds to hand to the browser.
  const scan = test.info().outputPath("scan.png");
  await writeFile(scan, Buffer.alloc(20_000_001));
  await author.page.getByLabel("Choose a picture").setInputFiles(scan);
  await expect(author.page.getByRole("alert")).toContainText("scan.png is too large");
  await expect(designer.picture).toHaveCount(0);
});

test("the maps of scenarios are painted in the editor as on the front page", async ({ visit }) => {
  const author = await visit();
  const map = author.page.getByRole("img", { name: "Map of Plancenoit" });
  const paints = () =>
    map.evaluate((svg) =>
      [...svg.querySelectorAll("rect, polygon, polyline")].map((shape) => {
        const { fill, stroke } = getComputedStyle(shape);
        return `${fill} ${stroke}`.replace(/url\(.*?\)/g, "pattern");
      }),
    );
  const onFrontPage = await paints();
  expect(onFrontPage).not.toEqual([]);
  await Designer.start(author);
  await expect(author.page.getByRole("button", { name: "Empty brigade table" })).toBeVisible();
  await expect.poll(paints).toEqual(onFrontPage);
});
