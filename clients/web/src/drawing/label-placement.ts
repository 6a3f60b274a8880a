// Chooses a form and a place for each label, so that none covers another or hides troops.
// Everything here is in pixels, with y upward as on the table.
import {
  centreOf,
  clamp,
  contains,
  extentOf,
  ORIGIN,
  overlap,
  pointOn,
  type Box,
  type Size,
  type Spot,
} from "../model/geometry";

/** Labels in order of importance. An earlier one has first choice of the room. */
const RANKS = [
  "note",
  "reading",
  "garrison",
  "selected",
  "button",
  "post",
  "objective",
  "general",
  "ready",
  "troops",
  "section",
  "scenery",
] as const;
export type Rank = (typeof RANKS)[number];

/**
 * How a label stands to its subject: on a building, astride a length of wall, along a piece of
 * terrain, on or around open ground, beside troops, at a spot, or straight out from one.
 */
type Stance = "on" | "astride" | "along" | "around" | "beside" | "at" | "out";

export interface LabelWish {
  subject: Box;
  stance: Stance;
  rank: Rank;
  /** The size of each form that the label can take, fullest first. */
  sizes: Size[];
}

export interface LabelPlace {
  form: number;
  box: Box;
}

interface Surroundings {
  troops: Box[];
  /** What names keep within. It does not change with panning, so that they hold still. */
  table: Box;
  /** What is in sight, which notes and readings keep within. */
  frame: Box;
}

const GAP_PX = 2;
/** How far a label may stick out from its building, which it would otherwise hide. */
const OVERHANG_PX = { width: 40, depth: 6 };
/** How far from its subject a label may go in search of room, in steps. */
const STEPS_AWAY: Partial<Record<Rank, number>> = {
  note: 16,
  reading: 4,
  garrison: 1,
  selected: 2,
  button: 1,
  post: 1,
  objective: 2,
  general: 1,
};
const STEPS_OUT = 4;
const STEP_PX = 14;

const COMPASS = [
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
] as const;

export const isOnBuilding = ({ stance }: Pick<LabelWish, "stance">) =>
  stance === "on" || stance === "astride";

const followsFrame = ({ rank }: LabelWish) => rank === "note" || rank === "reading";

/**
 * Spots at which a label would touch the subject's bounds, or stand `away` from them. A name keeps
 * level with its troops, since at a corner it might be their neighbours'.
 */
function spotsAround(wish: LabelWish, { width, depth }: Size, away: number): Spot[] {
  const { subject, stance } = wish;
  const { x, y } = centreOf(subject);
  const reach = extentOf(subject);
  const named = stance === "beside" && !followsFrame(wish);
  // A name goes behind its troops, where the enemy is least likely to be, and a note above the finger.
  const upward = followsFrame(wish) || Math.cos((subject.facing * Math.PI) / 180) < -0.1;
  return COMPASS.map(([east, north]) => {
    const flush = named && north !== 0;
    const across = flush ? Math.abs(reach.x - width / 2) : reach.x + width / 2 + GAP_PX + away;
    return {
      x: x + east * across,
      y: y + (upward ? -north : north) * (reach.y + depth / 2 + GAP_PX + away),
    };
  });
}

/** Spots within the subject, the best first. */
function spotsWithin({ subject, stance }: LabelWish): Spot[] {
  const { width, depth } = subject;
  if (stance === "beside") return [];
  if (stance === "at") return [centreOf(subject)];
  if (stance === "on" || stance === "around") {
    const shifts = [[0, 0], ...COMPASS] as const;
    return shifts.map(([x, y]) => pointOn(subject, { x: (x * width) / 5, y: (y * depth) / 5 }));
  }
  // The middle of a road is usually the middle of a town, so its name goes toward one end.
  const long = Math.max(width / depth, depth / width) > 2.5;
  return (long ? [-0.36, 0.36, -0.2, 0.2, 0] : [0, -0.2, 0.2]).map((share) =>
    pointOn(subject, width > depth ? { x: share * width, y: 0 } : { x: 0, y: share * depth }),
  );
}

function fitsOn(building: Box, { width, depth }: Size): boolean {
  const { x, y } = extentOf(building);
  return width <= 2 * x + OVERHANG_PX.width && depth <= 2 * y + OVERHANG_PX.depth;
}

/** Spots on a line across a wall, since farther along it a label would be the next section's. */
function spotsAstride({ subject, rank }: LabelWish, size: Size, lastForm: boolean): Spot[] {
  const reach = extentOf({ ...size, facing: subject.facing });
  if (!lastForm && (2 * reach.x > subject.width + GAP_PX || !fitsOn(subject, size))) return [];
  const clear = subject.depth / 2 + reach.y + GAP_PX;
  const off = lastForm && rank !== "section" ? [-reach.y, -clear, clear] : [];
  return [0, -subject.depth / 5, ...off].map((y) => pointOn(subject, { x: 0, y }));
}

function* spotsFor(wish: LabelWish, size: Size, lastForm: boolean): Generator<Spot> {
  const { subject, stance, rank } = wish;
  if (stance === "out") {
    for (let step = 0; step <= STEPS_OUT; step++)
      yield pointOn(subject, { x: 0, y: step * STEP_PX });
    return;
  }
  if (stance === "astride") {
    yield* spotsAstride(wish, size, lastForm);
    return;
  }
  if (stance === "on" && !lastForm) {
    if (fitsOn(subject, size)) yield* spotsWithin(wish);
    return;
  }
  yield* spotsWithin(wish);
  if (stance === "along" || rank === "section") return;
  for (let step = 0; step <= (STEPS_AWAY[rank] ?? 0); step++) {
    yield* spotsAround(wish, size, step * STEP_PX);
  }
}

/** A box of a size, as near a spot as it can be within bounds. */
function boxWithin(bounds: Box, { x, y }: Spot, { width, depth }: Size): Box {
  const middle = bounds.centre ?? ORIGIN;
  const slack = {
    x: Math.max(bounds.width - width, 0) / 2,
    y: Math.max(bounds.depth - depth, 0) / 2,
  };
  const centre = {
    x: clamp(x, middle.x - slack.x, middle.x + slack.x),
    y: clamp(y, middle.y - slack.y, middle.y + slack.y),
  };
  return { centre, width, depth, facing: 0 };
}

/** A place for each label, or nothing for one that must be dropped. */
export function placeLabels(
  wishes: LabelWish[],
  { troops, table, frame }: Surroundings,
): (LabelPlace | undefined)[] {
  const places = new Map<LabelWish, LabelPlace>();
  const buildings = wishes.filter(isOnBuilding).map(({ subject }) => subject);

  const find = (wish: LabelWish, form: number, keptClear: Box[]): LabelPlace | undefined => {
    const size = wish.sizes[form];
    if (!size?.width) return undefined;
    const lastForm = form === wish.sizes.length - 1;
    const atSpot = wish.stance === "at" || wish.stance === "out";
    // A name over someone else's building would seem to belong to it.
    const strays = isOnBuilding(wish) ? !lastForm : !atSpot && !followsFrame(wish);
    const foreign = strays ? buildings.filter((building) => building !== wish.subject) : [];
    const others = [...places].flatMap(([other, { box }]) => (other === wish ? [] : box));
    for (const spot of spotsFor(wish, size, lastForm)) {
      const offItsWall = wish.stance === "astride" && !contains(wish.subject, spot);
      if (offItsWall && buildings.some((building) => contains(building, spot))) continue;
      const box = boxWithin(followsFrame(wish) ? frame : table, spot, size);
      const clearOf = (boxes: Box[], gap: number) => !boxes.some((it) => overlap(box, it, gap));
      if (clearOf(others, 1) && clearOf(keptClear, 0.5) && clearOf(foreign, -3))
        return { form, box };
    }
    return undefined;
  };

  /** Gives a label the first of some forms that has room, and says whether any had. */
  const settle = (wish: LabelWish, forms: number[], keptClear = troops) =>
    forms.some((form) => {
      const place = find(wish, form, keptClear);
      if (place) places.set(wish, place);
      return place;
    });
  const fullestFirst = ({ sizes }: LabelWish) => [...sizes.keys()];

  // Every label gets its shortest form before any gets a longer, and scenery gets what is left.
  const ranked = wishes.toSorted((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  const main = ranked.filter(({ rank }) => rank !== "scenery");
  for (const wish of main) {
    const forms = wish.rank === "selected" ? fullestFirst(wish) : fullestFirst(wish).reverse();
    // A note answers a gesture, so it is shown even on a map that is full of troops.
    if (!settle(wish, forms) && wish.rank === "note") settle(wish, forms, []);
  }
  for (const wish of ranked) settle(wish, fullestFirst(wish));
  return wishes.map((wish) => places.get(wish));
}
