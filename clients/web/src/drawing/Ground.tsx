import { Terrain_Kind, type Scenario } from "@proto/scenario";
import { useId } from "preact/hooks";
import { INCH, type Box } from "../model/geometry";
import {
  centredRect,
  coveringRect,
  disc,
  scatteredSpots,
  seededRandom,
  transformOf,
  translateTo,
} from "./svg";

/** The table and its terrain. */
export function Ground({ scenario }: { scenario: Scenario }) {
  const id = useId();
  const table = { x: 0, y: -scenario.depth, width: scenario.width, height: scenario.depth };
  const shapes = (kind: Terrain_Kind) =>
    scenario.terrain.flatMap((piece) => (piece.kind === kind && piece.shape ? [piece.shape] : []));
  const water = shapes(Terrain_Kind.WATER);
  const roads = shapes(Terrain_Kind.ROAD);
  return (
    <g class="ground">
      <clipPath id={`${id}table`}>
        <rect {...table} />
      </clipPath>
      <clipPath id={`${id}water`}>{layer(water, 30)}</clipPath>
      <rect class="table-edge" {...table} />
      <g clip-path={`url(#${id}table)`}>
        <Meadow scenario={scenario} />
        {shapes(Terrain_Kind.ROUGH).map((box, seed) => (
          <Rough key={seed} box={box} seed={seed} />
        ))}
        <g class="bank">{layer(water, 16, true)}</g>
        <g class="shallows">{layer(water, 0, true)}</g>
        <g class="water">{layer(water, -22, true)}</g>
        {water.map((box, seed) => (
          <Ripples key={seed} box={box} seed={seed} />
        ))}
        {shapes(Terrain_Kind.WOODS).map((box, seed) => (
          <Woods key={seed} box={box} seed={seed} />
        ))}
        <g class="verge">{layer(roads, 7)}</g>
        <g class="road">{layer(roads, 0)}</g>
        <g clip-path={`url(#${id}water)`}>
          {roads.map((box, index) => (
            <Bridge key={index} box={box} />
          ))}
        </g>
      </g>
    </g>
  );
}

/** Whether a piece of terrain is long and thin, as a stream is and a pond is not. */
const isLong = ({ width, depth }: Box) => Math.max(width / depth, depth / width) > 2.5;

/** One rectangle for each box. Drawn outlines first and fillings after, overlapping boxes merge. */
function layer(boxes: Box[], grown: number, round = false) {
  return boxes.map((box, index) => (
    <rect
      key={index}
      rx={Math.max(grown, 0) + (round && !isLong(box) ? 0.7 * INCH : 0)}
      {...coveringRect(box, grown)}
    />
  ));
}

function Meadow({ scenario: { width, depth } }: { scenario: Scenario }) {
  const box = { centre: { x: width / 2, y: depth / 2 }, width, depth, facing: 0 };
  const random = seededRandom(width + depth);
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
    <g transform={translateTo(box.centre)}>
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
  seed: number;
}

export function Rough({ box, seed }: Patch) {
  const random = seededRandom(seed + 1);
  const marks = scatteredSpots(box, 0.75 * INCH, random);
  const stones = marks.filter(() => random() < 0.35);
  const scrub = marks.filter((mark) => !stones.includes(mark));
  return (
    <g class="rough" transform={transformOf(box)}>
      <rect rx={35} {...centredRect(box)} />
      <path
        class="scrub"
        d={scrub.map(({ x, y }) => `M${x | 0} ${y | 0}m-14-9l9 17m5 0v-22m5 22l9-17`).join("")}
      />
      <path
        class="stones"
        d={stones.map(({ x, y }) => disc(x, y, 6 + Math.round(random() * 7))).join("")}
      />
    </g>
  );
}

function Woods({ box, seed }: Patch) {
  const random = seededRandom(seed + 7);
  const trees = scatteredSpots(box, 0.95 * INCH, random).map((spot) => ({
    ...spot,
    radius: 42 + Math.round(random() * 18),
    tone: Math.floor(random() * 3),
  }));
  const crowns = (of: typeof trees, shift: number, share: number) =>
    of.map(({ x, y, radius }) => disc(x + shift, y + shift, Math.round(radius * share))).join("");
  return (
    <g class="woods" transform={transformOf(box)}>
      <rect rx={45} {...centredRect(box)} />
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
  );
}

function Ripples({ box, seed }: Patch) {
  const inner = { ...box, width: box.width - 0.7 * INCH, depth: box.depth - 0.7 * INCH };
  const waves = scatteredSpots(inner, 1.5 * INCH, seededRandom(seed + 3)).map(
    ({ x, y }) => `M${(x - 24) | 0} ${y | 0}q12-11 24 0t24 0`,
  );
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
