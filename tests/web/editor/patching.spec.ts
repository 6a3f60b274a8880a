// A change to the tables changes the text there and nowhere else.
import { expect, test } from "@playwright/test";
import { parse } from "smol-toml";
import { boxOf } from "../../../clients/web/src/editor/file/boxes-and-walls";
import { divideSection } from "../../../clients/web/src/editor/file/divide-section";
import { addSection, removeEntry, reshape } from "../../../clients/web/src/editor/file/edits";
import { FileEntry } from "../../../clients/web/src/editor/file/entry";
import { entryOnLine } from "../../../clients/web/src/editor/file/lines";
import { shifted } from "../../../clients/web/src/editor/map/picking";
import { divideBroken } from "../../../clients/web/src/editor/toml/broken";
import { TomlText } from "../../../clients/web/src/editor/toml/document";
import { listOf, type TomlValue } from "../../../clients/web/src/editor/toml/values";
import { SKIRMISH_FILE_RULES as RULES } from "../../../clients/web/src/rule-sets/skirmish/editor/file-rules";
import { COMMENTED, edited, replaced, STOCK_FILES } from "../support/scenario-files";

const BOX = { centre: { x: 2500, y: 1000 }, width: 400, depth: 300, facing: 0 };
const placeOf = (entry: FileEntry) => boxOf(entry) ?? BOX;

const move = (id: string) => (file: FileEntry) =>
  reshape(file.findOrMake(id), shifted(placeOf(file.findOrMake(id)), { x: 100, y: 0 }));
const remove = (id: string) => (file: FileEntry) => removeEntry(file, file.findOrMake(id));

const CASES: Record<string, [(file: FileEntry) => unknown, ...[string, string][]]> = {
  "a value keeps its key's spelling, its quotes and its comment": [
    (file) => file.set("title", "Aubry"),
    ["'The mill at Aubry'", "'Aubry'"],
  ],
  "long text keeps its line breaks": [
    (file) => file.set("description", `${file.text("description").replace("few", "dozen")}\nGo.`),
    ["few", "dozen"],
    ['bounds."""', 'bounds.\nGo."""'],
  ],
  "a moved section keeps the unit of its size": [move("sections/0"), ["[12, 14]", "[13, 14]"]],
  "a moved wood keeps its compass point": [move("terrain/1"), ["[5, 12]", "[6, 12]"]],
  "a moved road is still given by its ends": [
    move("terrain/0"),
    ["[18, 0], to = [18, 24]", "[19, 0], to = [19, 24]"],
  ],
  "dotted keys stay dotted": [move("blue/0/zone/0"), ["[0, 0]", "[1, 0]"], ["[36, 4]", "[37, 4]"]],
  "a new key goes above the next heading's comment": [
    (file) => file.findOrMake("sections/1").set("storeys", 2),
    ['to = "mill" }]\n', 'to = "mill" }]\nstoreys = 2\n'],
  ],
  "a new row has a line of its own": [
    (file) => file.add("terrain", { kind: "rough", at: [1, 2] }),
    ['"north-east" },\n', '"north-east" },\n  { kind = "rough", at = [1, 2] },\n'],
  ],
  "a removed row takes only its own comments": [
    remove("terrain/0"),
    ["  # The lane runs past the door.\n", ""],
    ['  { kind = "road",  from = [18, 0], to = [18, 24], width = 2 },  # cobbled\n', ""],
  ],
  "a new section follows the last": [
    (file) => addSection(file, BOX, RULES),
    [
      "\n# Tougher",
      '\n[[sections]]\nname = "House"\nat = [25, 10]\nsize = [4, 3]\nopenings = [\n  { kind = "door", wall = "south" },\n]\n\n# Tougher',
    ],
  ],
  "a removed section takes only its own comments": [
    remove("sections/0"),
    [COMMENTED.slice(COMMENTED.indexOf("# The objective"), COMMENTED.indexOf("# Built")), ""],
    ['openings = [{ kind = "doorway", to = "mill" }]\n', ""],
    ['"Mill", "Store"', '"Store"'],
  ],
  "a new table goes at the end": [
    (file) => file.findOrMake("house_rules/0").set("garrison_bonus", 3),
    ["# The end.\n", "# The end.\n\n[house_rules]\ngarrison_bonus = 3\n"],
  ],
};

for (const [name, [edit, ...changes]] of Object.entries(CASES)) {
  test(name, () => {
    expect(edited(COMMENTED, edit)).toBe(replaced(COMMENTED, ...changes));
  });
}

const commentsIn = (text: string): string[] => text.match(/# .*/g) ?? [];

test("a divided section keeps its comments", () => {
  const divided = edited(COMMENTED, (file) => {
    const mill = file.findOrMake("sections/0");
    divideSection(file, mill, placeOf(mill), 2, RULES);
  });
  expect(commentsIn(divided)).toEqual(commentsIn(COMMENTED));
  expect(divided).toContain(
    '# The objective.\n[[sections]]\nname     = "Mill 1"      # two floors',
  );
});

test("a zone under a heading of its own can be joined by a second", () => {
  const text = "[red.zone] # left\nat = [1, 1]\n\n# Them\n[blue]";
  expect(edited(text, (file) => file.findOrMake("red/0").add("zone", { at: [2, 2] }))).toBe(
    "[[red.zone]] # left\nat = [1, 1]\n\n[[red.zone]]\nat = [2, 2]\n\n# Them\n[blue]",
  );
});

function seeded(seed: number) {
  return <Item>(items: readonly Item[]) =>
    items[(seed = (seed * 48271) % 2147483647) % items.length] as Item;
}

const AWKWARD = [
  '"""',
  "\\",
  "\n",
  " ",
  "\t",
  "\r",
  "#",
  "é",
  "城",
  "'",
  "\u007f",
  "[ ",
  " ]",
  "$&",
];

test("any text and any key come back as they were written, in any kind of string", () => {
  const pick = seeded(1);
  for (let length = 1; length < 120; length += 3) {
    const text = Array.from({ length }, () => pick(AWKWARD)).join("");
    const table = { a: text, b: text, c: text, d: text, [text]: [{ [text]: [text, 1.5] }] };
    const before = `a = "x"\nb = 'x'\nc = """\nx \\\ny"""\nd = '''x'''\n`;
    expect(parse(edited(before, (file) => Object.assign(file.table, table)))).toEqual(table);
  }
});

const ODD_LAYOUTS = `a.b.c = 1 # a
list = [1, # one
  2
  , 3 # three
]
rows = [{x=1},{x=1}, # twins
        {x=2, y.z=3}]
spread = {
  p = 1, # p
  q = [ [1, 2], [3, 4] ],
}
[implied.inner] # inner
k = "item0"
  [[deep]]
  n = 1
    [[deep.er]]
    n = 2
    [deep.one]
    n = 3
[other]
[[deep]]
n = 4`;

const entriesOf = (entry: FileEntry): FileEntry[] => [
  entry,
  ...Object.keys(entry.table).flatMap((key) => entry.list(key).flatMap(entriesOf)),
];

test("after any run of changes, another parser reads the text as the tables", () => {
  const pick = seeded(7);
  const values: (() => TomlValue)[] = [
    () => 7,
    () => "two\nlines",
    () => [1.5, "x"],
    () => ({ k: true }),
    () => [{ k: [{ j: 1 }] }],
  ];
  for (const start of [COMMENTED, ODD_LAYOUTS, ...STOCK_FILES.slice(0, 2).map((it) => it.text)]) {
    for (let round = 0; round < 12; round++) {
      let text = start;
      for (let step = 0; step < 4; step++) {
        let wanted: unknown;
        text = edited(text, (file) => {
          for (let change = pick([1, 2, 3]); change > 0; change--) {
            const entry = pick(entriesOf(file));
            const key = pick([...Object.keys(entry.table), "new key"]);
            const list = listOf(entry.get(key));
            pick([
              () => entry.set(key, pick(values)()),
              () => entry.set(key),
              () => entry.add(key, { added: step }),
              () =>
                entry.set(
                  key,
                  list.filter(() => pick([true, true, false])),
                ),
            ])();
          }
          wanted = file.table;
        });
        expect(parse(text)).toEqual(wanted);
      }
    }
  }
});

test("adding a key or a row anywhere loses no comment", () => {
  for (const start of [COMMENTED, ODD_LAYOUTS]) {
    for (const { id, table } of entriesOf(new FileEntry(new TomlText(start).table))) {
      const lists = Object.keys(table).filter((key) => Array.isArray(table[key]));
      const text = edited(start, (file) => {
        file.findOrMake(id).set("added", 1);
        for (const key of lists) file.findOrMake(id).add(key, { added: 1 });
      });
      expect(commentsIn(text), id).toEqual(commentsIn(start));
    }
  }
});

test("each line belongs to its entry", () => {
  const ownerOf = (words: string) =>
    entryOnLine(
      new TomlText(COMMENTED),
      COMMENTED.split("\n").findIndex((it) => it.includes(words)) + 1,
    );
  expect(
    ["turns", "woods", "points", "only way", "family", "zone.to", "hungry"].map(ownerOf),
  ).toEqual([
    "",
    "terrain/1",
    "sections/0",
    "sections/0/openings/0",
    "red/0/units/0",
    "blue/0/zone/0",
    "blue/0/units/0",
  ]);
});

test("a broken text is divided into its faults and what can still be read", () => {
  const { parts, rest } = divideBroken(
    replaced(COMMENTED, ["turns = 6", "turns = six"], ["in\n]", "in\n"], ["[blue]", "[blue"]),
  );
  expect(parts.map(({ text }) => text.trim().split(/\s/)[0])).toEqual([
    "turns",
    "openings",
    "[blue",
  ]);
  expect(rest?.table.sections).toHaveLength(2);
  expect(rest?.table.red).toMatchObject({ home: "north" });
});
