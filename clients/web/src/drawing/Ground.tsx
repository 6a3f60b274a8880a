import { Terrain_Kind, type Scenario, type Terrain } from "@proto/scenario";
import { useId } from "preact/hooks";
import { centreOf, INCH, pointOn, wholeTable, type Box, type Spot } from "../model/geometry";
import { distanceToLegs, encloses, sidesOf } from "../model/polygons";
import { boxesOf } from "../model/terrain";
import { Hill } from "./Hill";
import { Obstacle, OBSTACLES } from "./Obstacle";
import {
  centredRect,
  coveringRect,
  disc,
  scatteredSpots,
  seededRandom,
  svgPoints,
  transformOf,
  translateTo,
} from "./svg";

/** The table and its terrain. Roads come last, so that each is seen to make its gaps and bridges. */
export function Ground({ scenario }: { scenario: Scenario }) {
  const id = useId();
  const table = { x: 0, y: -scenario.depth, width: scenario.width, height: scenario.depth };
  const all = (...kinds: Terrain_Kind[]) =>
    scenario.terrain.filter(({ kind }) => kinds.includes(kind));
  const patches = (kind: Terrain_Kind) =>
    all(kind)
      .flatMap((piece) => boxesOf(piece).map((box) => ({ box, outline: piece.outline })))
      .map((patch, seed) => ({ ...patch, seed }));
  const water = all(Terrain_Kind.WATER);
  const streams = all(Terrain_Kind.STREAM);
  const wet = [...streams, ...water];
  const roads = all(Terrain_Kind.ROAD);
  return (
    <g class="ground">
      <clipPath id={`${id}table`}>
        <rect {...table} />
      </clipPath>
      <clipPath id={`${id}water`}>{wet.map(bridged)}</clipPath>
      <rect class="table-edge" {...table} />
      <g clip-path={`url(#${id}table)`}>
        <Meadow scenario={scenario} />
        {all(Terrain_Kind.HILL)
          .sort((a, b) => a.height - b.height)
          .map((piece, index) => (
            <Hill key={index} piece={piece} />
          ))}
        {patches(Terrain_Kind.ROUGH).map((patch) => (
          <Rough key={patch.seed} {...patch} />
        ))}
        <g class="bank">{layer(wet, 16, true)}</g>
        <g class="shallows">{layer(wet, 0, true)}</g>
        <g class="current">
          {streams.map(({ path }, index) => (
            <polyline key={index} points={svgPoints(path)} />
          ))}
        </g>
        <g class="water">{layer(water, -22, true)}</g>
        {patches(Terrain_Kind.WATER).map((patch) => (
          <Ripples key={patch.seed} {...patch} />
        ))}
        {patches(Terrain_Kind.WOODS).map((patch) => (
          <Woods key={patch.seed} {...patch} />
        ))}
        {all(...OBSTACLES).map((piece, index) => (
          <Obstacle key={index} piece={piece} />
        ))}
        <g class="verge">{layer(roads, 7)}</g>
        <g class="road">{layer(roads, 0)}</g>
        <g clip-path={`url(#${id}water)`}>
          {wet.length > 0 && roads.flatMap(boxesOf).map((box, at) => <Bridge key={at} box={box} />)}
        </g>
      </g>
    </g>
  );
}

/** Whether a piece of terrain is long and thin, as a river is and a pond is not. */
const isLong = ({ width, depth }: Box) => Math.max(width / depth, depth / width) > 2.5;

/** One shape for each piece. Drawn outlines first and fillings after, overlapping pieces merge. */
function layer(pieces: Terrain[], grown: number, round = false) {
  return pieces.map(({ path, width, outline, shape }, index) => {
    const line = Math.max((path.length > 0 ? width : 0) + 2 * grown, 0);
    if (path.length > 0)
      return <polyline key={index} points={svgPoints(path)} stroke-width={line} />;
    if (outline.length > 0)
      return <polygon key={index} points={svgPoints(outline)} stroke-width={line} />;
    const corner = Math.max(grown, 0) + (round && shape && !isLong(shape) ? 0.7 * INCH : 0);
    return shape && <rect key={index} rx={corner} {...coveringRect(shape, grown)} />;
  });
}

/** The ground on which a road is a bridge over a piece. A clip takes no notice of strokes. */
function bridged(piece: Terrain) {
  if (piece.outline.length > 0) return <polygon points={svgPoints(piece.outline)} />;
  return [
    ...boxesOf(piece).map((box) => <rect rx={30} {...coveringRect(box, 30)} />),
    ...piece.path.map(({ x, y }) => <circle cx={x} cy={-y} r={piece.width / 2 + 30} />),
  ];
}

function Meadow({ scenario }: { scenario: Scenario }) {
  const box = wholeTable(scenario);
  const random = seededRandom(box.width + box.depth);
  const swards = scatteredSpots(box, 11 * INCH, random).map(({ x, y }) => ({
    transform: `translate(${x} ${y}) rotate(${random() * 180})`,
    rx: (4 + random() * 5) * INCH,
    ry: (3 + random() * 3) * INCH,
  }));
  const tufts = scatteredSpots(box, 2.4 * INCH, random)
    .filter(() => random() < 0.55)
    .map(({ x, y }) => `M${x | 0} ${y | 0}l-7-12m14 12v-17m7 17l7-12`);
  const sward = useId();
  return (
    <g transform={translateTo(centreOf(box))}>
      <radialGradient id={sward}>
        <stop class="sward" offset="0" stop-opacity="0.5" />
        <stop class="sward" offset="1" stop-opacity="0" />
      </radialGradient>
      <rect class="grass" {...centredRect(box)} />
      {swards.map((patch, index) => (
        <ellipse key={index} fill={`url(#${sward})`} {...patch} />
      ))}
      <path class="tufts" d={tufts.join("")} />
    </g>
  );
}

interface Patch {
  box: Box;
  /** If it has corners, the box only bounds it. */
  outline?: Spot[];
  seed: number;
}

/** Spots that fill a patch, in the frame of its box, and no nearer than `inset` to its outline. */
function spotsOn({ box, outline = [] }: Patch, spacing: number, random: () => number, inset = 15) {
  const spots = scatteredSpots(box, spacing, random);
  if (outline.length === 0) return spots;
  const sides = sidesOf(outline);
  return spots.filter(({ x, y }) => {
    const spot = pointOn(box, { x, y: -y });
    return encloses(outline, spot) && distanceToLegs(sides, spot) >= inset;
  });
}

const Floor = ({ box, outline = [], corner }: Patch & { corner: number }) =>
  outline.length > 0 ? (
    <polygon class="floor" points={svgPoints(outline)} />
  ) : (
    <rect class="floor" rx={corner} {...coveringRect(box)} />
  );

export function Rough(patch: Patch) {
  const random = seededRandom(patch.seed + 1);
  const marks = spotsOn(patch, 0.75 * INCH, random);
  const stones = marks.filter(() => random() < 0.35);
  const scrub = marks.filter((mark) => !stones.includes(mark));
  return (
    <g class="rough">
      <Floor {...patch} corner={35} />
      <g transform={transformOf(patch.box)}>
        <path
          class="scrub"
          d={scrub.map(({ x, y }) => `M${x | 0} ${y | 0}m-14-9l9 17m5 0v-22m5 22l9-17`).join("")}
        />
        <path
          class="stones"
          d={stones.map(({ x, y }) => disc(x, y, 6 + Math.round(random() * 7))).join("")}
        />
      </g>
    </g>
  );
}

function Woods(patch: Patch) {
  const random = seededRandom(patch.seed + 7);
  const trees = spotsOn(patch, 0.95 * INCH, random).map((spot) => ({
    ...spot,
    radius: 42 + Math.round(random() * 18),
    tone: Math.floor(random() * 3),
  }));
  const crowns = (of: typeof trees, shift: number, share: number) =>
    of.map(({ x, y, radius }) => disc(x + shift, y + shift, Math.round(radius * share))).join("");
  return (
    <g class="woods">
      <Floor {...patch} corner={45} />
      <g transform={transformOf(patch.box)}>
        <path class="shade" d={crowns(trees, 14, 1)} />
        {[0, 1, 2].map((tone) => {
          const alike = trees.filter((tree) => tree.tone === tone);
          return (
            <g key={tone}>
              <path class={`crown tone-${tone}`} d={crowns(alike, 0, 1)} />
              <path class="sunlit" d={crowns(alike, -11, 0.55)} />
            </g>
          );
        })}
      </g>
    </g>
  );
}

function Ripples({ box, outline, seed }: Patch) {
  const inner = { ...box, width: box.width - 0.7 * INCH, depth: box.depth - 0.7 * INCH };
  const spots = spotsOn({ box: inner, outline, seed }, 1.5 * INCH, seededRandom(seed + 3), 35);
  const waves = spots.map(({ x, y }) => `M${(x - 24) | 0} ${y | 0}q12-11 24 0t24 0`);
  return <path class="ripples" transform={transformOf(box)} d={waves.join("")} />;
}

/** Planks along a whole road, of which only those over water are seen. */
function Bridge({ box }: { box: Box }) {
  const length = Math.max(box.width, box.depth);
  const breadth = Math.min(box.width, box.depth);
  const along = `h${length}`;
  return (
    <g class="bridge" transform={`${transformOf(box)} rotate(${box.width < box.depth ? 90 : 0})`}>
      <rect {...centredRect({ width: length, depth: breadth })} />
      <path class="planks" d={`M${-length / 2} 0${along}`} stroke-width={breadth} />
      <path
        class="rails"
        d={`M${-length / 2} ${-breadth / 2}${along}M${-length / 2} ${breadth / 2}${along}`}
      />
    </g>
  );
}
