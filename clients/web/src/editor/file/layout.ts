// What a file puts on the table, whether or not the server would accept it.
import { create } from "@bufbuild/protobuf";
import { Side } from "@proto/basics";
import { ScenarioSchema, Terrain_Kind, type Scenario } from "@proto/scenario";
import { Opening_Kind } from "@proto/skirmish";
import { clamp, INCH, outwardOf, type Box } from "../../model/geometry";
import { sideClass, SIDES } from "../../model/sides";
import { capitalised } from "../../model/words";
import { folded, same, type Entry } from "./entry";
import { boxOf, EDGES, LONGEST, postOf, postSpot, sharedPost } from "./places";

/** Something on the map that can be picked. */
export interface Thing {
  kind: "terrain" | "zone" | "exit" | "section" | "opening";
  entry: Entry;
  box: Box;
  title: string;
}

export const TERRAIN: Record<string, Terrain_Kind> = {
  woods: Terrain_Kind.WOODS,
  rough: Terrain_Kind.ROUGH,
  water: Terrain_Kind.WATER,
  road: Terrain_Kind.ROAD,
};

export const OPENINGS: Record<string, Opening_Kind> = {
  door: Opening_Kind.DOOR,
  "barred door": Opening_Kind.DOOR,
  gate: Opening_Kind.DOOR,
  window: Opening_Kind.WINDOW,
  "upper window": Opening_Kind.UPPER_WINDOW,
  slit: Opening_Kind.SLIT,
  doorway: Opening_Kind.DOORWAY,
};

const OPENING_SIZE = { width: 0.9 * INCH, depth: 0.6 * INCH };

export const isSkirmish = (file: Entry) => file.word("rules") === "skirmish";

export const armyOf = (file: Entry, side: Side) => file.child(sideClass(side));

export const armyName = (file: Entry, side: Side) =>
  armyOf(file, side).name || capitalised(sideClass(side));

export const unitsOf = (file: Entry) => SIDES.flatMap((side) => armyOf(file, side).list("units"));

export const sectionNamed = (file: Entry, name: string) =>
  file.list("sections").find((section) => same(section.name, name));

/** Whether a name is a section's own, or its building's. */
export const answersTo = (section: Entry, name: string) =>
  same(section.name, name) || (section.has("building") && same(section.text("building"), name));

export const mayDeployIn = (army: Entry, section: Entry) =>
  army.texts("sections").some((name) => answersTo(section, name));

export function pointsOf(section: Entry, side: Side): number {
  const [bySide] = section.list("points");
  return (bySide ? bySide.number(sideClass(side)) : section.number("points")) ?? 0;
}

export function tableOf(file: Entry) {
  const { x, y } = file.point("table") ?? { x: 36 * INCH, y: 24 * INCH };
  return { width: clamp(x, INCH, LONGEST), depth: clamp(y, INCH, LONGEST) };
}

function placed(kind: Thing["kind"], entries: Entry[], titleOf: (entry: Entry) => string): Thing[] {
  return entries.flatMap((entry) => {
    const box = boxOf(entry);
    return box ? { kind, entry, box, title: titleOf(entry) } : [];
  });
}

export function openingsOf(file: Entry, section: Entry, box: Box): Thing[] {
  return section.list("openings").map((entry) => {
    const far = entry.word("kind") === "doorway" && sectionNamed(file, entry.text("to"));
    const post = (far ? sharedPost(box, boxOf(far)) : undefined) ?? postOf(entry, section, box);
    return {
      kind: "opening",
      entry,
      box: { ...OPENING_SIZE, centre: postSpot(box, post), facing: outwardOf(box, post.face) },
      title: capitalised(entry.name || `${entry.word("wall")} ${entry.word("kind")}`.trim()),
    };
  });
}

/** From the lowest to the uppermost. */
export function thingsOf(file: Entry): Thing[] {
  const marked = (kind: "zone" | "exit") =>
    SIDES.flatMap((side) =>
      placed(kind, armyOf(file, side).list(kind), () => `${armyName(file, side)}: ${kind}`),
    );
  const sections = placed("section", file.list("sections"), ({ name }) => name);
  return [
    ...marked("zone"),
    ...placed("terrain", file.list("terrain"), (it) => it.name || capitalised(it.word("kind"))),
    ...marked("exit"),
    ...sections,
    ...sections.flatMap(({ entry, box }) => openingsOf(file, entry, box)),
  ];
}

/** As much of a scenario as the map needs in order to draw it. */
export function sketchOf(file: Entry, things: Thing[]): Scenario {
  const all = (kind: Thing["kind"]) => things.filter((thing) => thing.kind === kind);
  const sections = all("section");
  const sectionId = (opening: Entry) =>
    sections.findIndex(({ entry }) => opening.id.startsWith(`${entry.id}/`)) + 1;
  const army = (side: Side) => {
    const entry = armyOf(file, side);
    const [area] = entry.list("exit").map(boxOf);
    return {
      name: armyName(file, side),
      home: EDGES.indexOf(entry.word("home")) + 1,
      zones: entry.list("zone").flatMap((zone) => boxOf(zone) ?? []),
      sections: sections.flatMap((it, index) => (mayDeployIn(entry, it.entry) ? index + 1 : [])),
      exit: { area },
    };
  };
  return create(ScenarioSchema, {
    title: file.text("title"),
    ...tableOf(file),
    red: army(Side.RED),
    blue: army(Side.BLUE),
    terrain: all("terrain").map(({ entry, box }) => ({
      kind: TERRAIN[entry.word("kind")] ?? Terrain_Kind.ROUGH,
      name: entry.name,
      shape: box,
    })),
    sections: sections.map(({ entry, box }, index) => ({
      id: index + 1,
      name: entry.name,
      shape: box,
      storeys: Math.max(entry.number("storeys") ?? 1, 1),
      redPoints: pointsOf(entry, Side.RED),
      bluePoints: pointsOf(entry, Side.BLUE),
      ...(isSkirmish(file) && {
        plain: entry.flag("plain", file.flag("plain_buildings")),
        skirmish: {
          structure: { name: folded(entry.text("structure") || "timber-house").replace(" ", "-") },
          roofless: entry.flag("roofless"),
          parapet: entry.flag("parapet"),
        },
      }),
    })),
    openings: all("opening").map(({ entry, box, title }, index) => ({
      id: index + 1,
      name: title,
      kind: OPENINGS[entry.word("kind")],
      section: sectionId(entry),
      at: box.centre,
      facing: box.facing,
    })),
  });
}
