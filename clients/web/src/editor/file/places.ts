// The three ways in which a file gives a rectangle, and where openings lie on one.
import { Face } from "@proto/basics";
import {
  ahead,
  bearing,
  centreOf,
  clamp,
  compass,
  contains,
  distance,
  faceSpot,
  INCH,
  midway,
  outwardOf,
  whole,
  type Box,
  type Spot,
} from "../../model/geometry";
import { inInches, pairOf, type Entry } from "./entry";

/** No more than this is drawn, whatever a file says. */
export const LONGEST = 288 * INCH;
/** Two sections are drawn as joined across a crack this wide. */
const CRACK = 10;

export const FACES = [Face.FRONT, Face.RIGHT, Face.REAR, Face.LEFT];
export const EDGES = ["north", "east", "south", "west"];
const WALLS = ["front", "right", "rear", "left"];
const COMPASS = "north,north east,east,south east,south,south west,west,north west".split(",");

function givenBox(entry: Entry): Box | undefined {
  const [from, to] = [entry.point("from"), entry.point("to")];
  if (from && to) {
    const centre = whole(midway(from, to));
    const width = entry.length("width");
    return width === undefined
      ? { centre, width: Math.abs(to.x - from.x), depth: Math.abs(to.y - from.y), facing: 0 }
      : { centre, width, depth: Math.ceil(distance(from, to)), facing: bearing(from, to) };
  }
  const [centre, size] = [entry.point("at"), entry.point("size")];
  const degrees = entry.number("angle") ?? 45 * Math.max(COMPASS.indexOf(entry.word("angle")), 0);
  return centre && size && { centre, width: size.x, depth: size.y, facing: compass(degrees) };
}

export function boxOf(entry: Entry): Box | undefined {
  const box = givenBox(entry);
  return (
    box && { ...box, width: clamp(box.width, 1, LONGEST), depth: clamp(box.depth, 1, LONGEST) }
  );
}

const spelt = (box?: Box) =>
  box && [...pairOf(centreOf(box)), box.width, box.depth, box.facing].join();

function setEnds(entry: Entry, box: Box): void {
  const centre = centreOf(box);
  const strip = entry.has("width");
  const end = (way: number) =>
    strip
      ? ahead(centre, box.facing, (way * box.depth) / 2)
      : { x: centre.x + (way * box.width) / 2, y: centre.y + (way * box.depth) / 2 };
  entry.set("from", pairOf(end(-1)));
  entry.set("to", pairOf(end(1)));
  if (strip) entry.set("width", inInches(box.width));
}

/** Keeps to the way in which the file gave it, while that can say it exactly. */
export function setBox(entry: Entry, box: Box): void {
  if (entry.has("from")) {
    setEnds(entry, box);
    if (spelt(boxOf(entry)) === spelt(box)) return;
    for (const key of ["from", "to", "width"]) entry.set(key);
  }
  entry.set("at", pairOf(centreOf(box)));
  entry.set("size", pairOf({ x: box.width, y: box.depth }));
  entry.set("angle", compass(box.facing) || undefined);
}

/** A place on a wall. Seen from inside, `offset` is to the right of its middle. */
export interface Post {
  face: Face;
  offset: number;
}

export const wallWord = (face: Face) => WALLS[face - Face.FRONT] ?? "";

const wallLength = (box: Box, face: Face) =>
  face === Face.FRONT || face === Face.REAR ? box.width : box.depth;

export const postSpot = (box: Box, { face, offset }: Post, beyond = 0) =>
  ahead(faceSpot(box, face, beyond), outwardOf(box, face) + 90, offset);

export function faceOf(opening: Entry, box: Box): Face {
  const edge = EDGES.indexOf(opening.word("wall"));
  const turns = edge < 0 ? WALLS.indexOf(opening.word("wall")) : (edge * 90 - box.facing) / 90;
  return FACES[(Math.ceil(turns - 0.5) + 4) % 4] ?? Face.FRONT;
}

/** Openings with no offset are spread evenly along their wall. */
export function postOf(opening: Entry, section: Entry, box: Box): Post {
  const face = faceOf(opening, box);
  const loose = section
    .list("openings")
    .filter((other) => other.has("wall") && !other.has("offset") && faceOf(other, box) === face);
  const place = loose.findIndex(({ table }) => table === opening.table);
  const spread = (wallLength(box, face) * (2 * place + 1 - loose.length)) / (2 * loose.length);
  return { face, offset: opening.length("offset") ?? (place < 0 ? 0 : spread) };
}

export function setPost(opening: Entry, box: Box, { face, offset }: Post): void {
  if (!opening.has("wall") || faceOf(opening, box) !== face) opening.set("wall", wallWord(face));
  opening.set("offset", inInches(offset));
}

/** The nearest place on a wall, to a tenth of an inch and clear of the corners. */
export function postNear(box: Box, spot: Spot, faces: Face[] = FACES): Post {
  const posts = faces.map((face) => {
    const middle = faceSpot(box, face);
    const right = ahead({ x: 0, y: 0 }, outwardOf(box, face) + 90, 1);
    const along = (spot.x - middle.x) * right.x + (spot.y - middle.y) * right.y;
    const most = Math.max(wallLength(box, face) / 2 - 0.4 * INCH, 0);
    return { face, offset: clamp(Math.round(along / 10) * 10, -most, most) };
  });
  const away = (post: Post) => distance(postSpot(box, post), spot);
  return posts.reduce((best, post) => (away(post) < away(best) ? post : best));
}

export const opensInto = (box: Box, post: Post, other?: Box) =>
  contains(other, postSpot(box, post, CRACK));

/** The middle of the longest stretch of wall that lies against another section. */
export function sharedPost(box: Box, other?: Box): Post | undefined {
  const stretches = FACES.map((face) => {
    const length = wallLength(box, face);
    return Array.from({ length: Math.ceil(length / CRACK) }, (_, index) => ({
      face,
      offset: (index + 0.5) * CRACK - length / 2,
    })).filter((post) => opensInto(box, post, other));
  });
  const longest = stretches.reduce((best, each) => (each.length > best.length ? each : best));
  return longest[longest.length >> 1];
}
