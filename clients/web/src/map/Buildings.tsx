import type { Section } from "@proto/scenario";
import { Opening_Kind, type Opening } from "@proto/skirmish";
import { useMemo } from "preact/hooks";
import { ORIGIN, type Box } from "../model/geometry";
import { sideClass } from "../model/sides";
import type { Table } from "../model/table";
import { Rough } from "./Ground";
import { Holes, Quarter, Roof, Rubble, Walled, type Roofing } from "./Roofs";
import { at, centred, covering, frameOf } from "./svg";

const ROOFING: Partial<Record<string, Roofing>> = {
  hut: "thatch",
  "timber-house": "tile",
  "stone-house": "slate",
  tower: "slate",
};

/** Sections, with their openings and whatever harm has come to them. */
export function Buildings({ table }: { table: Table }) {
  const { sections, openings } = table.scenario;
  const harm = JSON.stringify([table.all("damage"), table.all("barrier")]);
  return useMemo(() => {
    const standing = (id: number) => id > 0 && !table.damage(id)?.fallen;
    return (
      <g class="buildings">
        {sections.map(
          (section) => standing(section.id) && <Shadow key={section.id} section={section} />,
        )}
        {sections.map(
          ({ id, shape }) => shape && <Building key={id} table={table} id={id} shape={shape} />,
        )}
        {openings
          .filter(({ section, leadsTo }) => standing(section) || standing(leadsTo))
          .map((opening) => (
            <Gap key={opening.id} table={table} opening={opening} />
          ))}
      </g>
    );
  }, [table.scenario, harm]);
}

function Shadow({ section: { shape, storeys, plain, skirmish } }: { section: Section }) {
  if (!shape || plain) return null;
  const length = skirmish && !skirmish.roofless ? 8 + 11 * Math.min(storeys, 4) : 9;
  return (
    <g transform={`translate(${length / 2} ${length / 2})`}>
      <rect class="shade" rx={length} {...covering(shape, length / 2)} />
    </g>
  );
}

function Building({ table, id, shape }: { table: Table; id: number; shape: Box }) {
  const { skirmish, plain } = table.section(id);
  const { fallen, pointsLost = 0 } = table.damage(id) ?? {};
  if (plain) {
    return (
      <g class="plain-building">
        <Rough box={shape} seed={id} />
        <g transform={frameOf(shape)}>
          <Roof size={{ width: shape.width * 0.7, depth: shape.depth * 0.7 }} roofing="shingle" />
        </g>
      </g>
    );
  }
  const top = () => {
    if (!skirmish) return <Quarter size={shape} seed={id} />;
    if (skirmish.roofless || skirmish.parapet) {
      return <Walled size={shape} battlements={skirmish.parapet} />;
    }
    const roofing = ROOFING[skirmish.structure?.name ?? ""] ?? "shingle";
    return <Roof size={shape} roofing={roofing} chimney={roofing !== "thatch"} />;
  };
  return (
    <g transform={frameOf(shape)} data-thing={`section:${id}`}>
      {fallen ? (
        <Rubble size={shape} seed={id} />
      ) : (
        <>
          {top()}
          <Holes size={shape} seed={id} count={Math.min(pointsLost, 12)} />
          <rect class="wall" {...centred(shape)} />
        </>
      )}
    </g>
  );
}

/** An opening, drawn across its wall with the outside at the top. */
function Gap({ table, opening }: { table: Table; opening: Opening }) {
  const barrier = table.barrier(opening.id);
  const shape = () => {
    switch (opening.kind) {
      case Opening_Kind.WINDOW:
        return <path class="window" d="M-28-11h56v22h-56zM0-11v22" />;
      case Opening_Kind.UPPER_WINDOW:
        return <path class="window" d="M-22 10L0-20 22 10z" />;
      case Opening_Kind.SLIT:
        return <path class="slit" d="M-6-18h12v12h12v12h-12v12h-12v-12h-12v-12h12z" />;
      case Opening_Kind.DOORWAY:
        return <path class="door" d="M-36-13h72v26h-72z" />;
      default:
        return <path class="door" d="M-38 12v-14a38 32 0 0 1 76 0v14z" />;
    }
  };
  return (
    <g transform={`${at(opening.at ?? ORIGIN)} rotate(${opening.facing})`}>
      <title>{opening.name}</title>
      {shape()}
      {barrier && (
        <path
          class={`bar ${sideClass(barrier.owner)}`}
          d={barrier.broken ? "M-46-6l30-22M46-6l-24-26" : "M-48-8h96M-22-26v36M22-26v36"}
        />
      )}
    </g>
  );
}
