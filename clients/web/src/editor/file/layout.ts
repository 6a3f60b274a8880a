// The layout that a file describes, whether or not the server would accept it.
import { create } from "@bufbuild/protobuf";
import { Side } from "@proto/basics";
import { ScenarioSchema, Terrain_Kind, type Scenario } from "@proto/scenario";
import { capitalised } from "../../model/format";
import { clamp, INCH, outwardOf, type Box } from "../../model/geometry";
import { sideClass, SIDES } from "../../model/sides";
import { boxOf, EDGES, LONGEST, sharedWallPlace, wallPlaceOf, wallSpot } from "./boxes-and-walls";
import type { FileEntry } from "./entry";
import type { FileRules } from "./file-rules";
import { nameMeant, sameName } from "./names";

/** One piece of the layout, which can be picked on the map. */
export interface LayoutItem {
  kind: "terrain" | "zone" | "exit" | "section" | "opening";
  entry: FileEntry;
  box: Box;
  title: string;
}

export const TERRAIN: Record<string, Terrain_Kind> = {
  woods: Terrain_Kind.WOODS,
  rough: Terrain_Kind.ROUGH,
  water: Terrain_Kind.WATER,
  road: Terrain_Kind.ROAD,
};

const OPENING_SIZE = { width: 0.9 * INCH, depth: 0.6 * INCH };

export const armyOf = (file: FileEntry, side: Side) => file.child(sideClass(side));

export const armyName = (file: FileEntry, side: Side) =>
  armyOf(file, side).name || capitalised(sideClass(side));

export const unitsOf = (file: FileEntry) =>
  SIDES.flatMap((side) => armyOf(file, side).list("units"));

/** The entry that a name refers to. */
export function entryNamed(entries: FileEntry[], typed: string): FileEntry | undefined {
  const meant = nameMeant(
    typed,
    entries.map(({ name }) => name),
  );
  return entries.find(({ name }) => name === meant);
}

const namesOf = (section: FileEntry) =>
  section.has("building") ? [section.name, section.text("building")] : [section.name];

/** The sections that a name refers to, by their own name or their building's. */
export function sectionsCalled(file: FileEntry, typed: string): FileEntry[] {
  const sections = file.list("sections");
  const meant = nameMeant(typed, sections.flatMap(namesOf));
  if (meant === undefined) return [];
  return sections.filter((section) => namesOf(section).some((name) => sameName(name, meant)));
}

export const deploymentSections = (file: FileEntry, army: FileEntry) =>
  army.texts("sections").flatMap((name) => sectionsCalled(file, name));

export const includesEntry = (entries: FileEntry[], entry: FileEntry) =>
  entries.some(({ id }) => id === entry.id);

export function pointsOf(section: FileEntry, side: Side): number {
  const [bySide] = section.list("points");
  return (bySide ? bySide.number(sideClass(side)) : section.number("points")) ?? 0;
}

export function tableSizeOf(file: FileEntry) {
  const { x, y } = file.point("table") ?? { x: 36 * INCH, y: 24 * INCH };
  return { width: clamp(x, INCH, LONGEST), depth: clamp(y, INCH, LONGEST) };
}

function placed(
  kind: LayoutItem["kind"],
  entries: FileEntry[],
  titleOf: (entry: FileEntry) => string,
): LayoutItem[] {
  return entries.flatMap((entry) => {
    const box = boxOf(entry);
    return box ? { kind, entry, box, title: titleOf(entry) } : [];
  });
}

export function openingsOf(file: FileEntry, section: FileEntry, box: Box): LayoutItem[] {
  return section.list("openings").map((entry) => {
    const far =
      entry.word("kind") === "doorway" && entryNamed(file.list("sections"), entry.text("to"));
    const place =
      (far ? sharedWallPlace(box, boxOf(far)) : undefined) ?? wallPlaceOf(entry, section, box);
    return {
      kind: "opening",
      entry,
      box: { ...OPENING_SIZE, centre: wallSpot(box, place), facing: outwardOf(box, place.face) },
      title: capitalised(entry.name || `${entry.word("wall")} ${entry.word("kind")}`.trim()),
    };
  });
}

/** Every item of a file's layout, from the lowest on the map to the uppermost. */
export function layoutOf(file: FileEntry): LayoutItem[] {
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
export function sketchOf(file: FileEntry, items: LayoutItem[], rules: FileRules): Scenario {
  const all = (kind: LayoutItem["kind"]) => items.filter((item) => item.kind === kind);
  const sections = all("section");
  const sectionId = (opening: FileEntry) =>
    sections.findIndex(({ entry }) => opening.id.startsWith(`${entry.id}/`)) + 1;
  const army = (side: Side) => {
    const entry = armyOf(file, side);
    const [area] = entry.list("exit").map(boxOf);
    const allowed = deploymentSections(file, entry);
    return {
      name: armyName(file, side),
      home: EDGES.indexOf(entry.word("home")) + 1,
      zones: entry.list("zone").flatMap((zone) => boxOf(zone) ?? []),
      sections: sections.flatMap((it, index) =>
        includesEntry(allowed, it.entry) ? index + 1 : [],
      ),
      exit: { area },
    };
  };
  return create(ScenarioSchema, {
    title: file.text("title"),
    rules: file.word("rules"),
    ...tableSizeOf(file),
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
      ...rules.sketchSection?.(file, entry),
    })),
    openings: all("opening").map(({ entry, box, title }, index) => ({
      id: index + 1,
      name: title,
      ...rules.sketchOpening?.(entry),
      section: sectionId(entry),
      at: box.centre,
      facing: box.facing,
    })),
  });
}
