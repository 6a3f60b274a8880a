import { Terrain_Kind } from "@proto/scenario";
import { parse } from "smol-toml";
import { Designer } from "../support/designer";
import { expect, TABLET, test } from "../support/fixtures";
import { fromNotepad } from "../support/scenario-files";
import type { Visitor } from "../support/visitor";

const HAND_WRITTEN = `# Typed in Notepad.
Title = "Château d’Été"
RULES = "Brigade"
table = ["24in", 18.0]
turns = 4
Sections = [{ Name = "Moulin", from = [10, 8], to = [14, 11], colour = "ochre" }]
[Red]
home = "North"
zone = { from = [0, 14], to = [24, 18] }
sections = "moulin"
units = { name = "Grenadiers" }
[Blue]
home = "south"
zone = { from = [0, 0], to = [24, 4] }
units = [{ name = "Line" }]
[House-Rules]
Garrison_Bonus = 3
`;

/** The second turn comes only if the computer has deployed and played the whole of its first. */
async function standIdleForATurn(player: Visitor): Promise<void> {
  await player.ready();
  await player.endPhase();
  await expect(player.page.getByRole("heading", { level: 1 })).toContainText("Turn 2");
  await expect(player.prompt).toContainText("Your turn");
}

test("a scenario is drawn, saved, opened again unchanged and played against the computer", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  await designer.fill("Title", "The long street");
  await designer.draw("Road", [18, 0], [18, 24]);
  await designer.draw("Woods", [3, 8], [9, 12]);
  await designer.draw("Blue exit", [30, 23], [34, 24]);
  await designer.draw("Building", [20, 12], [29, 15]);
  await designer.fill("Name", "Terrace");
  await designer.fill("Angle (°)", 20);
  await author.page.getByRole("group", { name: "red" }).getByLabel("may deploy here").check();
  await designer.fill("Sections", 3);
  await author.press("Divide into");
  await designer.draw("Objective", [24.5, 13.5]);
  await author.openTab("Armies");
  await author.press("Red");
  await designer.fill("Briefing", 'Hold the "Terrace".\nAt all costs.');
  await author.press("Add a unit");
  await designer.fill("Name", "Guns");
  await designer.field("Arm").selectOption("battery");
  await author.openTab("Rules");
  await designer.fill("Find a house rule", "garrison bonus");
  await author.page.getByLabel(/^Garrison bonus/).fill("3");
  const saved = await designer.save();

  const scenario = await designer.playable();
  expect(scenario).toMatchObject({
    title: "The long street",
    terrain: [
      { kind: Terrain_Kind.ROAD, shape: { centre: { x: 1800, y: 1200 }, depth: 2400 } },
      { kind: Terrain_Kind.WOODS, shape: { centre: { x: 600, y: 1000 }, width: 600, depth: 400 } },
    ],
    sections: [0, 1, 0].map((redPoints) => ({
      building: "Terrace",
      redPoints,
      shape: { facing: 20 },
    })),
    red: { sections: [1, 2, 3], briefing: 'Hold the "Terrace".\nAt all costs.' },
    blue: { exit: { area: { width: 400 }, points: 1 } },
    units: [{}, { name: "Guns", rules: { value: { battery: true } } }, {}],
  });
  expect(scenario.houseRules.find(({ name }) => name === "garrison_bonus")?.value).toBe(3);
  await author.page.goto("about:blank");

  const player = await visit();
  const second = await Designer.start(player);
  await second.open("the-long-street.toml", Buffer.from(saved));
  expect(await second.playable()).toEqual(scenario);
  expect(await second.save()).toBe(saved);

  await player.press("Play");
  await player.press("The computer");
  await player.press("Create the match");
  await expect(player.section("Terrace 2")).toBeVisible();
  await standIdleForATurn(player);
  await expect(player.log).toContainText("Attackers");
});

test("a skirmish is drawn by touch, with openings and a profile of its own", async ({ visit }) => {
  const author = await visit(TABLET);
  const designer = await Designer.start(author, "Empty skirmish table");
  await designer.draw("Building", [10, 10], [22, 14]);
  await expect(designer.problems).toContainText("divide a longer building");
  await designer.draw("Window", [20, 14]);
  await designer.field("Kind").selectOption("slit");
  await author.press("Back to its section");
  await author.press("Divide into");

  await author.openTab("Armoury");
  await author.press("Add a profile");
  await designer.field("Like").selectOption("orc");
  await designer.fill("WS", 5);
  await author.openTab("Armies");
  await author.press(/^Defenders/);
  await designer.field("Profile").selectOption("New profile");
  await designer.field("Weapon").selectOption("crossbow");
  await author.openTab("Armoury");
  await author.press(/^New profile/);
  await designer.fill("Name", "Black orc");

  const { sections, openings, units } = await designer.playable();
  expect(sections.map(({ name, shape }) => [name, shape?.width])).toEqual([
    ["House 1", 600],
    ["House 2", 600],
  ]);
  expect(openings.map(({ name }) => name).sort()).toEqual([
    "House 1 doorway",
    "north slit",
    "south door",
  ]);
  expect(openings.find(({ name }) => name === "north slit")).toMatchObject({
    section: 2,
    at: { x: 2000, y: 1400 },
  });
  expect(units[0]?.rules.value).toMatchObject({
    name: "Black orc",
    weaponSkill: 5,
    toughness: 4,
    weapon: { name: "crossbow" },
  });
});

test("grips size and turn, each drag is one step to undo, and the draft outlives a reload", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  const shape = async () => (await designer.playable()).sections[0]?.shape;
  await designer.draw("Building", [10, 10], [14, 13]);
  await author.drag([14, 13], [16, 14]);
  await author.drag([12, 11], [17, 11]);
  const moved = { centre: { x: 1800, y: 1200 }, width: 600, depth: 400, facing: 0 };
  expect(await shape()).toMatchObject(moved);

  const east = await author.pixelOf([26, 12]);
  await author.page.locator("[data-thing^=turn]").hover();
  await author.page.mouse.down();
  await author.page.mouse.move(east.x, east.y, { steps: 5 });
  await author.page.mouse.up();
  expect(await shape()).toMatchObject({ ...moved, facing: 90 });

  await author.press("Undo");
  await author.page.keyboard.press("Control+z");
  expect(await shape()).toMatchObject({ ...moved, centre: { x: 1300, y: 1200 } });
  await author.press("Redo");
  await author.page.reload();
  expect(await shape()).toMatchObject(moved);
});

test("a complaint is marked on the map, leads to its cause and goes once that is mended", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  await designer.draw("Building", [10, 10]);
  await designer.draw("Building", [12, 11]);
  await expect(designer.problems).toContainText('"House 2": it overlaps "House"');
  await expect(author.page.getByRole("button", { name: "Play", exact: true })).toBeDisabled();

  await author.pointAt([30, 12]);
  await author.press("Problem 1");
  await expect(designer.field("Name")).toHaveValue("House 2");
  await designer.fill("East (″)", 20);
  await designer.playable();
  await expect(author.page.getByLabel("Problem 1")).toHaveCount(0);
});

test("a hand-written file keeps every key, even one that is a mistake", async ({ visit }) => {
  const author = await visit();
  const designer = await Designer.start(author);
  await designer.open("chateau.toml", Buffer.from(fromNotepad(HAND_WRITTEN), "utf16le"));
  await expect(author.page.getByText("chateau.toml is not UTF-8")).toBeVisible();
  await expect(designer.problems).toContainText("colour");
  await designer.fill("Title", "Château");
  expect(await designer.save()).toBe(fromNotepad(HAND_WRITTEN.replace(" d’Été", "")));

  await designer.write(HAND_WRITTEN.replace('colour = "ochre"', "storeys = 2"));
  expect((await designer.playable()).sections[0]?.storeys).toBe(2);
});

test("the front page offers the computer, which plays on after a restart", async ({
  visit,
  server,
}) => {
  const player = await visit();
  await player.press(
    "Play the computer",
    player.page.getByRole("article").filter({ hasText: /crossroads/i }),
  );
  await player.press("Create the match");
  await expect(player.prompt).toContainText("Your turn");
  await server.kill();
  await server.start();
  await player.page.reload();
  await standIdleForATurn(player);
});

test("a file in an old Windows encoding opens with its accents", async ({ visit }) => {
  const designer = await Designer.start(await visit());
  const [before = "", after = ""] = HAND_WRITTEN.split("’");
  const apostrophe = Buffer.from([0x92]);
  await designer.open(
    "chateau.toml",
    Buffer.concat([Buffer.from(before, "latin1"), apostrophe, Buffer.from(after, "latin1")]),
  );
  await expect(designer.field("Title")).toHaveValue("Château d’Été");
});

test("no-break spaces read as spaces, in pasted text, in a field and in a saved draft", async ({
  visit,
}) => {
  const author = await visit();
  const designer = await Designer.start(author, "Empty brigade table");
  const plain = await designer.save();
  const unbreakable = (title: string) =>
    `\uFEFF${plain.replace("New scenario", title).replaceAll(" ", "\u00A0")}`;
  const savedTitle = async () => parse(await designer.save()).title;

  await designer.write(unbreakable("From a blog"));
  await expect.poll(savedTitle).toBe("From a blog");

  await author.openTab("Scenario");
  await designer.fill("Title", "In\u00A0a field");
  await expect.poll(savedTitle).toBe("In a field");

  await author.page.evaluate(
    (draft) => localStorage.setItem("garrison/editor/draft", JSON.stringify(draft)),
    unbreakable("Saved long ago").replaceAll("\n", "\r\n"),
  );
  await author.page.goto(new URL("./", author.page.url()).href);
  await Designer.start(author);
  await expect(designer.field("Title")).toHaveValue("Saved long ago");
  expect((await designer.playable()).title).toBe("Saved long ago");
});

test("a length may be typed in any unit, and one that cannot be read changes nothing", async ({
  visit,
}) => {
  const designer = await Designer.start(await visit(), "Empty brigade table");
  await designer.fill("Table width (″)", "120 cm");
  await expect(designer.field("Table width (″)")).toHaveValue("47.24");
  await designer.fill("Table width (″)", "2 yards");
  await expect(designer.field("Table width (″)")).toHaveAccessibleDescription(/Give a length/);
  expect((await designer.playable()).width).toBe(4724);
});

test("the second click of a double click adds no second unit", async ({ visit }) => {
  const author = await visit();
  await Designer.start(author, "The Hamlet");
  await author.openTab("Armies");
  const units = author.page.getByRole("region", { name: "Roster" }).locator(".fold");
  await expect(units).toHaveCount(2);
  await author.press("Add a unit");
  // The new unit's form can put this button under the pointer.
  await author.page.getByRole("button", { name: "Duplicate" }).hover();
  await author.page.mouse.down({ clickCount: 2 });
  await author.page.mouse.up({ clickCount: 2 });
  await author.settled();
  await expect(units).toHaveCount(3);
  await author.press("Duplicate");
  await expect(units).toHaveCount(4);
});
