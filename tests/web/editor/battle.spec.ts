// Drawing a whole battle, which the server must read as it was meant.
import { Edge } from "@proto/basics";
import { BrigadeArm, General_Grade, Morale } from "@proto/brigade";
import { Terrain_Kind } from "@proto/scenario";
import { Designer } from "../support/designer";
import { expect, PHONE, test } from "../support/fixtures";
import { BATTLE, replaced } from "../support/scenario-files";
import type { Inches } from "../support/visitor";

const spots = (...points: Inches[]) => points.map(([x, y]) => ({ x: 100 * x, y: 100 * y }));

test("paths and outlines are drawn and reshaped point by point, each as one step to undo", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  const { keyboard, mouse } = author.page;
  await designer.trace("Hill", [4, 8], [14, 8], [9, 11], [30, 20]);
  await keyboard.press("Control+z");
  await author.pointAt([14, 16]);
  const last = await author.pixelOf([4, 16]);
  await mouse.dblclick(last.x, last.y);
  await designer.fill("Height (storeys)", 2);
  await designer.trace("Road", [20, 0], [22, 10], [20, 24]);
  await keyboard.press("Enter");
  await designer.fill("Width (″)", "4 cm");
  await author.drag([22, 10], [24, 10]);
  await author.drag([22, 17], [26, 18]);
  await author.pointAt([20, 0]);
  await keyboard.press("Delete");
  await author.drag([24.5, 12], [25.5, 12]);
  await designer.draw("Objective", [28, 6], [32, 9]);
  await designer.fill("Name", "Junction");
  await designer.fill("Points for Blue", 3);
  await designer.trace("Hedge", [2, 6], [8, 5], [16, 6]);
  await author.press("Finish");

  const ground = [
    {
      kind: Terrain_Kind.HILL,
      height: 2,
      outline: spots([4, 8], [14, 8], [9, 11], [14, 16], [4, 16]),
    },
    { kind: Terrain_Kind.ROAD, width: 157, path: spots([25, 10], [27, 18], [21, 24]) },
  ];
  expect(await designer.playable()).toMatchObject({
    terrain: [...ground, { kind: Terrain_Kind.HEDGE, path: spots([2, 6], [8, 5], [16, 6]) }],
    objectives: [
      { name: "Junction", redPoints: 1, bluePoints: 3, shape: { width: 400, depth: 300 } },
    ],
  });
  await author.press("Undo");
  expect(await designer.playable()).toMatchObject({ terrain: ground });
});

test("a path is drawn and reshaped by keyboard alone", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty skirmish table");
  await author.page.getByRole("button", { name: "Wall", exact: true }).press("Enter");
  const drawing = "Enter ArrowRight ArrowRight Enter ArrowUp ArrowUp Enter Enter";
  for (const key of `${drawing} n ArrowLeft ArrowLeft a ArrowDown n Delete Escape ArrowUp`.split(
    " ",
  )) {
    await author.page.keyboard.press(key);
  }
  expect((await designer.playable()).terrain).toMatchObject([
    { kind: Terrain_Kind.WALL, path: spots([17, 12.5], [18, 12], [19, 13.5]) },
  ]);
});

test("an army gets a command with a general, troops that are set up, and an arrival", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  await designer.fill("More at dusk", 2);
  await designer.draw("Building", [28, 14]);
  await author.openTab("Arms");
  await author.press("Add an arm");
  await designer.fill("Name", "Uhlans");
  await designer.choose("Like", "Lancers");
  await expect(designer.field("Move (″)")).toHaveAttribute("placeholder", "12");
  await designer.fill("Move (″)", 14);

  await author.openTab("Armies");
  await author.press("Add a command");
  await designer.fill("Name", "I Corps");
  await designer.fill("General", "The Duke");
  await designer.choose("Grade", "Gifted");
  await author.press("Draw a zone");
  await author.drag([2, 14], [12, 18]);
  await author.press("Back to its command");
  await author.press("Add a unit to it");
  await designer.fill("Name", "1st Foot");
  await designer.fill("Casualties", 2);
  await designer.choose("Morale", "Shaken");
  await author.press("Add several");
  await author.page.getByLabel("Their names").fill("2nd Foot\n\n Horse \n");
  await author.press("Add 2 units");
  await author.press(/^Horse/);
  await designer.choose("Arm", "Uhlans");
  await designer.choose("Starts", "Arriving later");
  await designer.fill("Arrives in turn", 3);
  await designer.fill("Needs on a D6", 4);
  await author.press("Draw its entry");
  await author.drag([35, 8], [35, 16]);
  await author.press("Back to its unit");
  await author.press("Place each in turn");
  await author.pointAt([28, 14]);
  await author.drag([16, 12], [20, 12]);
  await author.press("Select");
  await author.drag([16, 12], [18, 13]);

  const worn = { command: 1, rules: { value: { casualties: 2, morale: Morale.SHAKEN } } };
  expect(await designer.playable()).toMatchObject({
    extraTurns: 2,
    commands: [
      {
        name: "I Corps",
        general: { name: "The Duke", grade: General_Grade.GIFTED },
        zones: [{ centre: { x: 700, y: 1600 } }],
      },
    ],
    units: [
      { name: "Defenders" },
      { name: "1st Foot", ...worn },
      { name: "2nd Foot", ...worn },
      { name: "Horse", rules: { value: { arm: BrigadeArm.LANCERS, changes: { move: 1400 } } } },
      { name: "Attackers" },
    ],
    red: {
      timetable: {
        setUps: [
          { unit: 1, place: { case: "section", value: 1 } },
          { unit: 2, place: { value: { x: 1800, y: 1300 } }, facing: 90 },
        ],
        reinforcements: [{ units: [4], turn: 3, needs: 4, edge: Edge.EAST, entry: { depth: 800 } }],
      },
    },
  });
  await expect(author.section("House")).toContainText("Defenders");
});

test("on a phone, a skirmish gets an outline and a unit at a fixed place", async ({ visit }) => {
  const author = await visit(PHONE);
  const designer = await Designer.start(author, "Empty skirmish table");
  await designer.trace("Woods", [4, 10], [14, 10], [10, 18], [4, 10]);
  await author.drag([10, 18], [6, 18]);
  await author.openTab("Armies");
  await author.press(/^Defenders/);
  await author.press("Place on the map");
  await author.pointAt([24, 14]);
  expect(await designer.playable()).toMatchObject({
    terrain: [{ kind: Terrain_Kind.WOODS, outline: spots([4, 10], [14, 10], [6, 18]) }],
    red: { timetable: { setUps: [{ place: { value: { x: 2400, y: 1400 } }, facing: 180 }] } },
  });
});

test("an outline that crosses itself is marked on the map and on its line, and is mended there", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.withFile(author, replaced(BATTLE, ["[12, 29]", "[30, 10]"]));
  await expect(designer.problems).toContainText(/crosses.* itself/);
  await expect(author.page.locator(".faulty polygon")).toHaveCount(1);
  await author.press(/^Line /);
  await expect(designer.faultyLines).toContainText("outline");
  await author.openTab("Scenario");
  await author.press("Problem 1");
  await expect(designer.field("Name")).toHaveValue("Ridge");
  await author.drag([30, 10], [12, 29]);
  await designer.playable();
  expect(await designer.save()).toBe(BATTLE);
});

test("a fault in a garrison is marked on its section, and leads to its unit", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.withFile(
    author,
    replaced(BATTLE, ['in = "farm"', 'in = "farm", arm = "lancers"']),
  );
  await author.press("Problem 1");
  await expect(designer.field("Name")).toHaveValue("Jagers");
  await designer.choose("Arm", "Infantry");
  expect(await designer.save()).toBe(BATTLE);
});

test("a file whose new keys hold nonsense opens, and each of its forms can be shown", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.withFile(
    author,
    replaced(
      BATTLE,
      ["[[24, 0], [22, 12], [26, 20], [24, 36]]", '[[24, 0], "far", [1e9]]'],
      ['facing = "south"', 'facing = "up", casualties = "some"'],
      ["arrives = 2", "arrives = -2.5, arrives_on = [], entry = 7"],
      ['{ name = "The Count" }', '"The Count"'],
      ['like = "light-cavalry"', 'like = "camels"'],
      ['"right-wing"', '"Left wing"'],
    ),
  );
  await expect(designer.problems).toContainText("Left wing");
  const rows = designer.problems.getByRole("listitem");
  for (const row of await rows.all()) {
    await row.getByRole("button").first().click();
    await expect(designer.field("Name")).toBeVisible();
  }
  await author.openTab("Armies");
  await author.press(/^Jagers/);
  await designer.choose("Command", "Right wing");
  await expect(designer.problems).not.toContainText("Left wing");
});

test("an empty table takes its zones with it as its size is typed", async ({ visit }) => {
  const designer = await Designer.start(await visit(), "Empty brigade table");
  for (const [label, size] of Object.entries({ width: "6 ft", depth: "48" })) {
    await designer.field(`Table ${label} (″)`).selectText();
    await designer.page.keyboard.type(size);
  }
  const text = await designer.save();
  expect(text).toContain("zone = { from = [0, 44], to = [72, 48] }");
  expect(text).toContain("zone = { from = [0, 0], to = [72, 4] }");
});

test("a double click lays one point of a new path, and places one unit", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  // However slow the machine, no time passes between the two clicks.
  await author.page.clock.setFixedTime(Date.now());
  async function doubleClick(place: Inches) {
    const { x, y } = await author.pixelOf(place);
    await author.page.mouse.dblclick(x, y);
  }
  await designer.trace("Road");
  await doubleClick([4, 8]);
  await author.pointAt([10, 10]);
  await doubleClick([20, 8]);
  await author.openTab("Armies");
  await author.press("Add a unit");
  await author.press("Place each in turn");
  await doubleClick([10, 16]);
  await author.pointAt([20, 16]);
  expect(await designer.playable()).toMatchObject({
    terrain: [{ path: spots([4, 8], [10, 10], [20, 8]) }],
    red: {
      timetable: { setUps: spots([10, 16], [20, 16]).map((value) => ({ place: { value } })) },
    },
  });
});

test("a list of new units says beforehand which names are taken", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  await author.openTab("Armies");
  await author.press("Add several");
  await author.page.getByLabel("Their names").fill("Attackers\n1/6th\n1/6th");
  await expect(author.page.getByRole("form").getByRole("status").locator("p")).toHaveText([
    "“Attackers” is taken, so this one will be “Attackers 2”.",
    "“1/6th” is taken, so this one will be “2/6th”.",
  ]);
  await author.press("Add 3 units");
  const { units } = await designer.playable();
  expect(units.slice(1, 4).map(({ name }) => name)).toEqual(["Attackers 2", "1/6th", "2/6th"]);
});
