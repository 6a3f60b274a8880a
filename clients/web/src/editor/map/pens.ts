// The things that can be drawn, and what each puts in the file.
import { Side } from "@proto/basics";
import { bearing, distance, INCH, midway, whole, type Box, type Spot } from "../../model/geometry";
import { sideClass, SIDES } from "../../model/sides";
import { capitalised } from "../../model/words";
import { addSection, raisePoints } from "../file/edits";
import { inInches, pairOf, type Entry } from "../file/entry";
import { armyOf, thingsOf } from "../file/layout";
import { opensInto, postNear, postSpot, setBox, setPost } from "../file/places";
import { thingAt } from "./picking";

export interface Pen {
  name: string;
  /** A line drawing 24 units square. */
  icon: string;
  hint: string;
  side?: Side;
  skirmishOnly?: boolean;
  /** Draws between the two ends of a drag. */
  draw?: (file: Entry, from: Spot, to: Spot) => Entry;
  /** How far each way a tap counts as a drag. */
  reach?: Spot;
  /** For a pen that adds to what is there, and so stays in hand. */
  mark?: (file: Entry, spot: Spot) => Entry | undefined;
}

const THINNEST = INCH / 2;
const STRIP_WIDTH = 2 * INCH;

const between = (from: Spot, to: Spot): Box => ({
  centre: whole(midway(from, to)),
  width: Math.max(Math.abs(to.x - from.x), THINNEST),
  depth: Math.max(Math.abs(to.y - from.y), THINNEST),
  facing: 0,
});

function placing(entry: Entry, box: Box): Entry {
  setBox(entry, box);
  return entry;
}

const patch = (name: string, kind: string, icon: string): Pen => ({
  name,
  icon,
  hint: "Drag from corner to corner, or tap.",
  reach: { x: 3 * INCH, y: 2 * INCH },
  draw: (file, from, to) => placing(file.add("terrain", { kind }), between(from, to)),
});

const strip = (name: string, kind: string, icon: string): Pen => ({
  name,
  icon,
  hint: "Drag from end to end. Lay several for a bend.",
  reach: { x: 6 * INCH, y: 0 },
  draw(file, from, to) {
    const ends = { from: pairOf(from), to: pairOf(to), width: inInches(STRIP_WIDTH) };
    const entry = file.add("terrain", { kind, ...ends });
    if (distance(from, to) >= THINNEST) return entry;
    return placing(entry, { ...between(from, to), width: STRIP_WIDTH, facing: bearing(from, to) });
  },
});

function addOpening(file: Entry, spot: Spot, kind: string): Entry | undefined {
  const sections = thingsOf(file).filter((thing) => thing.kind === "section");
  const walls = sections.map((section) => ({ ...section, post: postNear(section.box, spot) }));
  const away = ({ box, post }: (typeof walls)[number]) => distance(postSpot(box, post), spot);
  const [wall] = walls.filter((it) => away(it) < 1.5 * INCH).sort((a, b) => away(a) - away(b));
  if (!wall) return undefined;
  const far = sections.find(({ box }) => opensInto(wall.box, wall.post, box));
  if (far && kind === "door") {
    return wall.entry.add("openings", { kind: "doorway", to: far.entry.name });
  }
  const opening = wall.entry.add("openings", { kind });
  setPost(opening, wall.box, wall.post);
  return opening;
}

function markObjective(file: Entry, spot: Spot): Entry | undefined {
  const sections = thingsOf(file).filter((thing) => thing.kind === "section");
  const section = thingAt(sections, spot)?.entry;
  if (section) raisePoints(section);
  return section;
}

const zone = (side: Side): Pen => ({
  name: `${capitalised(sideClass(side))} zone`,
  icon: "M3 9V5h4M10 5h4M17 5h4v4M21 15v4h-4M14 19h-4M7 19H3v-4",
  hint: "Drag over the ground on which this side may deploy.",
  side,
  reach: { x: 4 * INCH, y: 2 * INCH },
  draw: (file, from, to) =>
    placing(file.reach(armyOf(file, side).id).add("zone", {}), between(from, to)),
});

const exit = (side: Side): Pen => ({
  name: `${capitalised(sideClass(side))} exit`,
  icon: "M10 4H4v16h6M10 12h11M17 8l4 4-4 4",
  hint: "Drag over the place by which this side scores for leaving. A side has one exit.",
  side,
  reach: { x: 3 * INCH, y: INCH / 2 },
  draw(file, from, to) {
    const entry = placing(file.reach(armyOf(file, side).child("exit").id), between(from, to));
    if (!entry.has("points")) entry.set("points", 1);
    return entry;
  },
});

export const PENS: Pen[] = [
  {
    name: "Building",
    icon: "M3 12l9-8 9 8M6 10v10h12V10",
    hint: "Drag from corner to corner, or tap. Draw a long building whole, then divide it.",
    reach: { x: 2 * INCH, y: 1.5 * INCH },
    draw: (file, from, to) => addSection(file, between(from, to)),
  },
  {
    name: "Door",
    icon: "M6 21V10a6 6 0 0 1 12 0v11zM14 14v1",
    hint: "Tap a wall. Between two sections it makes a doorway.",
    skirmishOnly: true,
    mark: (file, spot) => addOpening(file, spot, "door"),
  },
  {
    name: "Window",
    icon: "M5 5h14v14H5zM12 5v14M5 12h14",
    hint: "Tap a wall. The panel can make it a slit or an upper window.",
    skirmishOnly: true,
    mark: (file, spot) => addOpening(file, spot, "window"),
  },
  {
    name: "Objective",
    icon: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.6L12 17l-5.7 3.5 1.5-6.6L3 9.6 9.3 9z",
    hint: "Tap a building to make it worth one more point.",
    mark: markObjective,
  },
  patch("Woods", "woods", "M12 3l5 7h-3l5 7H5l5-7H7zM12 17v4"),
  patch("Rough", "rough", "M3 19l5-9 4 6 3-4 6 7zM16 7V4M13 8l-1-2M19 8l1-2"),
  patch("Pond", "water", "M12 3q7 8 7 12a7 6 0 0 1-14 0q0-4 7-12"),
  strip("Stream", "water", "M3 9q3-4 6 0t6 0 6 0M3 16q3-4 6 0t6 0 6 0"),
  strip("Road", "road", "M8 3L4 21M16 3l4 18M12 4v3M12 11v3M12 18v3"),
  ...SIDES.map(zone),
  ...SIDES.map(exit),
];
