import { expect, test } from "@playwright/test";
import { renameInProse } from "../../../clients/web/src/editor/file/references";
import {
  renameBuilding,
  renameEntry,
  setBuilding,
} from "../../../clients/web/src/editor/file/renaming";
import { SKIRMISH_FILE_RULES as RULES } from "../../../clients/web/src/rule-sets/skirmish/editor/file-rules";
import { COMMENTED, edited, replaced, understood } from "../support/scenario-files";

const renamed = (text: string, id: string, name: string) =>
  edited(text, (file) => renameEntry(file, file.findOrMake(id), name, RULES));

test("a section's mentions are renamed where they stand", () => {
  expect(renamed(COMMENTED, "sections/0", "Keep")).toBe(
    replaced(COMMENTED, ['= "Mill" ', '= "Keep" '], ['"mill"', '"Keep"'], ['["Mill"', '["Keep"']),
  );
});

test("a building is renamed in each of its sections, and where an army names it", () => {
  const before = replaced(COMMENTED, ['["Mill", "Store"]', '"AUBRY"']);
  expect(edited(before, (file) => renameBuilding(file, "Aubry", "Farm", RULES))).toBe(
    replaced(before, ['"Aubry"', '"Farm"'], ['"aubry"', '"Farm"'], ['"AUBRY"', '"Farm"']),
  );
});

test("a building that is named after a section follows it, and stays whole", () => {
  const before = replaced(
    COMMENTED,
    ['building = "Aubry"\n', ""],
    ['"aubry"', '"Mill"'],
    ['["Mill", "Store"]', '["Mill"]'],
  );
  const after = renamed(before, "sections/0", "Keep");
  expect(after).toBe(before.replace(/"mill"/gi, '"Keep"'));
  expect(understood(after).red?.sections).toEqual([1, 2]);
});

test("a mention of a building stays when only its namesake section is renamed", () => {
  const before = COMMENTED.replace(/"aubry"/gi, '"Mill"').replace('["Mill", "Store"]', '["Mill"]');
  const after = renamed(before, "sections/0", "Keep");
  expect(after).toBe(replaced(before, ['"Mill"      #', '"Keep"      #'], ['"mill"', '"Keep"']));
});

test("a section that leaves a building may still be deployed in", () => {
  const before = replaced(COMMENTED, ['["Mill", "Store"]', '["Aubry"]']);
  const after = edited(before, (file) =>
    setBuilding(file, file.findOrMake("sections/1"), "Yard", RULES),
  );
  expect(understood(after).red?.sections).toEqual([1, 2]);
});

test("a profile is followed by its units and by the profiles below that are like it", () => {
  const before = replaced(COMMENTED, [
    "t = 4\n",
    't = 4\n[[profiles]]\nname = "son"\nlike = "MILLER"\n',
  ]);
  expect(renamed(before, "profiles/0", "baker")).toBe(before.replace(/"miller"/gi, '"baker"'));
});

test("a profile that replaced the stock man is followed by units that name none", () => {
  const before = replaced(COMMENTED, ['"miller"', '"man"\nlike = "man"'], ['"Miller"', '"orc"']);
  const { units } = understood(renamed(before, "profiles/0", "levy"));
  expect(units.map(({ rules }) => rules.value)).toMatchObject([
    { name: "orc" },
    { name: "levy", toughness: 4 },
  ]);
});

test("weapons and structures are followed too", () => {
  const before = replaced(
    COMMENTED,
    ["models = 8", 'models = 8\nweapon = "sling"'],
    ["points   = 3", 'structure = "cob"'],
    ["# The end.", '[[weapons]]\nname = "sling"\n[[structures]]\nname = "cob"'],
  );
  expect(renamed(renamed(before, "weapons/0", "dart"), "structures/0", "turf")).toBe(
    before.replaceAll('"sling"', '"dart"').replaceAll('"cob"', '"turf"'),
  );
});

test("in prose, only the whole name is changed", () => {
  expect(edited(COMMENTED, (file) => renameInProse(file, "Mill", "Old Mill"))).toBe(
    replaced(COMMENTED, ["the Mill until", "the Old Mill until"]),
  );
});
