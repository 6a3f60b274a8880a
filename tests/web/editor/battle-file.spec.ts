// The editor's changes to the keys of a whole battle, without a browser.
import { expect, test } from "@playwright/test";
import type { Scenario } from "@proto/scenario";
import { divideSection } from "../../../clients/web/src/editor/file/divide-section";
import { addUnit, freeName, place, removeEntry } from "../../../clients/web/src/editor/file/edits";
import type { FileEntry } from "../../../clients/web/src/editor/file/entry";
import { layoutOf, type LayoutItem } from "../../../clients/web/src/editor/file/layout";
import { isNameTaken, renameEntry } from "../../../clients/web/src/editor/file/renaming";
import { sketchOf } from "../../../clients/web/src/editor/file/sketch";
import { resizeTable } from "../../../clients/web/src/editor/file/table-size";
import {
  mayHave,
  setTerrainKind,
  setTrace,
  TERRAIN,
  traceBox,
} from "../../../clients/web/src/editor/file/terrain";
import type { Spot } from "../../../clients/web/src/model/geometry";
import {
  BRIGADE_FILE_RULES as RULES,
  STOCK_ARM_NAMES,
  stockArmNamed,
} from "../../../clients/web/src/rule-sets/brigade/editor/arms";
import {
  BATTLE,
  checked,
  edited,
  fileOf,
  replaced,
  STOCK_FILES,
  understood,
} from "../support/scenario-files";

const withItem = (title: string, edit: (item: LayoutItem, file: FileEntry) => void) =>
  edited(BATTLE, (file) => {
    const items = layoutOf(file, () => ({ width: 300, depth: 100 }));
    for (const item of items) if (item.title === title) edit(item, file);
  });

const withPoints = (title: string, change: (points: Spot[]) => Spot[]) =>
  withItem(title, ({ entry, trace }) => trace && setTrace(entry, trace.key, change(trace.points)));

const renamed = (id: string, name: string) =>
  edited(BATTLE, (file) => renameEntry(file, file.findOrMake(id), name, RULES));

const without = (id: string) =>
  edited(BATTLE, (file) => removeEntry(file, file.findOrMake(id), RULES));

test("ground, objectives, commands and arrivals are sketched as the server reads them", () => {
  const facts = ({ terrain, objectives, commands, red, blue }: Scenario) => ({
    terrain: terrain.map(({ kind, path, width, outline, height }) => ({
      kind,
      path,
      width,
      outline,
      height,
    })),
    objectives,
    commands: commands.map(({ name, zones, sections }) => ({ name, zones, sections })),
    arrivals: [red, blue].flatMap((army) =>
      (army?.timetable?.reinforcements ?? [])
        .map((it) => [it.name, it.turn, it.needs, it.edge, it.toCome].join())
        .sort(),
    ),
  });
  for (const text of [BATTLE, ...STOCK_FILES.map((it) => it.text)]) {
    const file = fileOf(text);
    expect(facts(sketchOf(file, layoutOf(file), RULES))).toEqual(facts(understood(text)));
  }
});

test("moving, adding or removing a point leaves the others as they were written", () => {
  const spot = { x: 3300, y: 2650 };
  expect(withPoints("Ridge", (all) => all.with(2, spot))).toBe(
    replaced(BATTLE, ["[34, 23]", "[33, 26.5]"]),
  );
  expect(withPoints("Ridge", (all) => all.toSpliced(3, 0, spot))).toBe(
    replaced(BATTLE, ["[34, 23],\n", "[34, 23],\n  [33, 26.5],\n"]),
  );
  expect(withPoints("Ridge", (all) => all.toSpliced(1, 1))).toBe(
    replaced(BATTLE, ["  [20, 20.0],\n", ""]),
  );
  expect(withPoints("Road", (all) => [spot, ...all])).toBe(
    replaced(BATTLE, ["[[24, 0]", "[[33, 26.5], [24, 0]"]),
  );
});

test("a hedge that is given by its ends keeps them, until it has a third point", () => {
  const spot = { x: 2100, y: 1500 };
  expect(withPoints("Hedge", (all) => all.with(1, spot))).toBe(
    replaced(BATTLE, ["[20, 16]", "[21, 15]"]),
  );
  expect(withPoints("Hedge", (all) => [...all, spot])).toBe(
    replaced(BATTLE, ["from = [12, 18]\nto = [20, 16]", "path = [[12, 18], [20, 16], [21, 15]]"]),
  );
});

test("troops that are moved keep their facing as it was written", () => {
  const moved = (facing: number) =>
    withItem("Hussars", (item, file) =>
      place(file, item, { ...item.box, centre: { x: 1700, y: 2400 }, facing }),
    );
  expect(moved(180)).toBe(replaced(BATTLE, ["[16, 24]", "[17, 24]"]));
  expect(moved(90)).toBe(replaced(BATTLE, ['[16, 24], facing = "south"', "[17, 24], facing = 90"]));
});

test("a rectangle becomes the outline of its corners", () => {
  const [, , , woods] = understood(
    withItem("Woods", ({ entry }) => traceBox(entry, "outline")),
  ).terrain;
  expect(woods?.outline.map(({ x, y }) => [x, y])).toEqual([
    [900, 1400],
    [900, 1000],
    [300, 1000],
    [300, 1400],
  ]);
});

test("every piece of terrain can be made each kind that its form offers", () => {
  for (const [word, { kind }] of Object.entries(TERRAIN)) {
    const changed: number[] = [];
    const text = edited(BATTLE, (file) => {
      // Water in their place would be no fault of the change.
      file.findOrMake("red/0/units/1").set("at", [44, 30]);
      for (const [index, { entry, trace }] of layoutOf(file)
        .filter((it) => it.kind === "terrain")
        .entries()) {
        if (trace && !mayHave(word, trace.key)) continue;
        setTerrainKind(entry, word);
        changed.push(index);
      }
    });
    const { terrain } = understood(text);
    expect(changed.map((index) => terrain[index]?.kind)).toEqual(changed.map(() => kind));
  }
});

test("renaming a section, a command or an arm renames its mentions, and no other army's", () => {
  expect(renamed("sections/0", "Grange")).toBe(BATTLE.replace(/"farm"/gi, '"Grange"'));
  expect(renamed("sections/1", "Church")).toBe(BATTLE.replace(/"chapel"/gi, '"Church"'));
  expect(renamed("arms/0", "tatars")).toBe(BATTLE.replace(/"cossacks"/gi, '"tatars"'));
  expect(renamed("red/0/commands/1", "Rear")).toBe(
    replaced(
      BATTLE,
      ['"Reserve", arrives = 2', '"Rear", arrives = 2'],
      ['s", command = "Reserve"', 's", command = "Rear"'],
    ),
  );
});

test("a command's name need only be free in its own army, and an objective's among units too", () => {
  const file = fileOf(BATTLE);
  const taken = (id: string, name: string) => isNameTaken(file, file.findOrMake(id), name);
  expect(taken("red/0/commands/1", "right wing")).toBe(true);
  expect(taken("blue/0/commands/0", "right wing")).toBe(false);
  expect(taken("objectives/0", "Guard")).toBe(true);
  expect(taken("sections/0", "Crest")).toBe(true);
});

test("removing a section, a command or an arm leaves no mention of it", () => {
  expect(without("sections/0")).not.toMatch(/farm/i);
  expect(understood(without("sections/1")).commands[0]?.sections).toEqual([]);
  expect(understood(without("red/0/commands/1")).units.map(({ command }) => command)).toEqual([
    1, 0, 0, 0, 2,
  ]);
  expect(without("arms/0")).toContain('{ name = "Don Horse", arm = "light-cavalry",');
});

test("a divided section keeps its garrison, and its command may deploy in every part", () => {
  const divided = (title: string) =>
    understood(
      withItem(title, ({ entry, box }, file) => divideSection(file, entry, box, 2, RULES)),
    );
  expect(divided("Farm").red?.timetable?.setUps[0]?.place).toEqual({ case: "section", value: 1 });
  expect(divided("Chapel").commands[0]?.sections).toEqual([2, 3]);
});

test("each key of an arm stands in for a house rule that the server has, and is one that it reads", () => {
  const houseRules = understood(BATTLE).houseRules.map(({ name }) => name);
  const text = edited(BATTLE, (file) => {
    for (const like of STOCK_ARM_NAMES) {
      const { keys } = stockArmNamed(like);
      expect(houseRules).toEqual(expect.arrayContaining(Object.values(keys).filter(Boolean)));
      const arm = file.add("arms", { name: `Our ${like}`, like });
      for (const key of Object.keys(keys)) arm.set(key, 5);
    }
  });
  expect(checked(text).problems).toEqual([]);
});

test("a new unit keeps its name unless a unit, a section or an objective has it", () => {
  const file = fileOf(BATTLE);
  const added = ["Reserve", "Cossacks", "Guard", "Crest"].map(
    (name) => addUnit(file, file.child("red"), name, {}).name,
  );
  expect(added).toEqual(["Reserve", "Cossacks", "Guard 2", "Crest 2"]);
});

test("the name after an ordinal is the next ordinal", () => {
  const after = (name: string) => freeName(fileOf(BATTLE), name, [name]);
  const names = ["1st Line", "2nd Line", "10th Foot", "12th Foot", "20th Foot", "1/6th", "Guard"];
  expect(names.map(after)).toEqual([
    "2nd Line",
    "3rd Line",
    "11th Foot",
    "13th Foot",
    "21st Foot",
    "2/6th",
    "Guard 2",
  ]);
});

test("zones, entries and exits keep to their edges when the table changes size", () => {
  const table = (width: number, depth: number) => `title = "Edges"
rules = "brigade"
table = [${width}, ${depth}]
turns = 6
sections = [{ name = "Mill", from = [32, 10], to = [36, 13] }]

[red]
home = "north"
zone = [{ from = [0, ${depth - 4}], to = [${width}, ${depth}] }, { at = [9, 12], size = [4, 2] }]
exit = { at = [${width - 1}, 6], size = [4, 2], angle = 90, points = 1 }
units = [{ name = "Foot", arrives = 2, entry = { at = [10, ${depth - 1}], size = [12, 2] } }]

[blue]
home = "south"
zone = { from = [0, 0], to = [${width}, 4] }
units = [{ name = "Horse" }]
`;
  const resized = (text: string, x: number, y: number) =>
    edited(text, (file) => resizeTable(file, { x, y }));
  expect(resized(table(36, 24), 7200, 4800)).toBe(table(72, 48));
  expect(resized(table(36, 24), 4725, 2400)).toBe(table(47.25, 24));
  expect(resized(table(47.25, 48), 3600, 2400)).toBe(table(36, 24));
});
