import { Side } from "@proto/basics";
import { Morale } from "@proto/brigade";
import type { Part } from "@proto/position";
import type { Unit } from "@proto/scenario";
import { useMemo } from "preact/hooks";
import { INCH, type Box } from "../model/geometry";
import { sideClass } from "../model/sides";
import { baseOf, brigadeOf, isBattery, isRunning, profileOf, skirmishOf } from "../model/troops";
import { Fighter } from "./Fighter";
import { centred, disc, frameOf, scatter } from "./svg";

interface Props {
  part: Part;
  unit: Unit;
  /** "selected", "ready", "ghost" and so on, for the style sheet. */
  look?: string;
  thing?: string;
}

/** Troops in the open. */
export function Troops({ part, unit, look = "", thing = `part:${part.id}` }: Props) {
  const box = part.footprint;
  const figures = useMemo(
    () => box && <Figures part={part} unit={unit} box={box} />,
    [unit, part.models, JSON.stringify(part.rules), box?.width, box?.depth],
  );
  if (!box) return null;
  const loose = skirmishOf(part)?.files === 0 || isRunning(part);
  return (
    <g
      class={`troops ${sideClass(part.side)} ${loose ? "loose" : "formed"} ${look}`}
      transform={frameOf(box)}
      style={{ "--facing": box.facing }}
      data-thing={thing}
    >
      <rect class="halo" rx={22} {...centred(box, 16)} />
      <rect class="tray" rx={loose ? 30 : 7} {...centred(box)} />
      {!loose && <path class="front" d={`M-26 ${-box.depth / 2}l26-28 26 28z`} />}
      {figures}
    </g>
  );
}

function Figures({ part, unit, box }: { part: Part; unit: Unit; box: Box }) {
  if (isBattery(unit)) return <Gun size={box.width} />;
  if (!profileOf(unit)) return <Ranks part={part} box={box} />;
  if (skirmishOf(part)?.machine) return <Gun size={Math.min(box.width, box.depth)} />;
  return <Models part={part} unit={unit} box={box} />;
}

/** How far men stray from their places, as morale goes. */
const STRAGGLE: Partial<Record<Morale, number>> = {
  [Morale.DISORDERED]: 13,
  [Morale.SHAKEN]: 24,
  [Morale.ROUTING]: 55,
};

/** A brigade: three ranks either side of its colours. */
function Ranks({ part, box }: { part: Part; box: Box }) {
  const random = scatter(part.unit);
  const straggle = STRAGGLE[brigadeOf(part)?.morale ?? Morale.FORMED] ?? 0;
  const shake = () => (random() - 0.5) * straggle;
  const men = [-1, 0, 1].flatMap((rank) =>
    [-5, -4, -3, -2, 2, 3, 4, 5].map((file) =>
      disc(
        (file - Math.sign(file) * 0.25) * (box.width / 11.4) + shake(),
        rank * (box.depth / 3.6) + shake(),
        9,
      ),
    ),
  );
  return (
    <>
      <path class="men" d={men.join("")} />
      <path class="colours" d={part.side === Side.RED ? "M0-28L24 0 0 28-24 0z" : disc(0, 0, 21)} />
    </>
  );
}

const Gun = ({ size }: { size: number }) => (
  <g class="gun" transform={`scale(${size / INCH})`}>
    <path class="carriage" d="M-27-24v34M27-24v34M-27-7h54M0 0v38" />
    <path class="barrel" d="M-6-42h12l4 48a10 10 0 0 1-20 0z" />
    <path class="men" d={disc(-30, 32, 8) + disc(30, 32, 8)} />
  </g>
);

/** A skirmish part, model by model. Red stand on square bases and blue on round ones. */
function Models({ part, unit, box }: { part: Part; unit: Unit; box: Box }) {
  const base = baseOf(unit);
  const files = Math.max(1, Math.round(box.width / base));
  const loose = skirmishOf(part)?.files === 0 || isRunning(part);
  const random = scatter(part.unit);
  const shake = (most: number) => (loose && part.models > 1 ? (random() - 0.5) * most : 0);
  const places = Array.from({ length: part.models }, (_, index) => {
    const x = ((index % files) + 0.5) * base - box.width / 2 + shake(base * 0.26);
    const y = (Math.floor(index / files) + 0.5) * base - box.depth / 2 + shake(base * 0.26);
    return `translate(${x} ${y}) rotate(${shake(24)}) scale(${(base / INCH) * (loose ? 0.88 : 1)})`;
  });
  return (
    <>
      {places.map((place, index) => (
        <Fighter key={index} unit={unit} transform={place} />
      ))}
      {skirmishOf(part)?.ram && (
        <path class="ram" d={`M0 ${-box.depth / 2 - 25}v${Math.max(box.depth, 2 * INCH)}`} />
      )}
    </>
  );
}
