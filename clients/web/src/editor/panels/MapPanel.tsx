import { centreOf, compass, INCH, type Box } from "../../model/geometry";
import { IconButton } from "../../ui/Icon";
import { useBench } from "../bench";
import { reshape } from "../file/edits";
import { inInches, parentId } from "../file/entry";
import { TERRAIN, type Thing } from "../file/layout";
import { EntryActions } from "./EntryList";
import { Amount, NumberKey, Row, TextKey, WordKey } from "./fields";
import { OpeningForm } from "./OpeningForm";
import { SectionForm } from "./SectionForm";
import { Things } from "./Things";

const GROUPS: Record<string, Thing["kind"][]> = {
  Buildings: ["section"],
  Terrain: ["terrain"],
  "Zones and exits": ["zone", "exit"],
};

/** Whatever is selected on the map or, if nothing is, a list of all that is there. */
export function MapPanel() {
  const bench = useBench();
  const thing = bench.thing.value;
  if (!thing) return <Contents />;
  const { entry, kind, title } = thing;
  const above = kind === "opening" ? parentId(entry.id) : "";
  return (
    <div class="form" key={entry.id}>
      <header>
        <IconButton
          icon="back"
          label={above ? "Back to its section" : "Back to the list"}
          onClick={() => (bench.selected.value = above)}
        />
        <h2>{title}</h2>
      </header>
      {kind === "section" && <SectionForm thing={thing} place={<Place thing={thing} />} />}
      {kind === "opening" && <OpeningForm opening={entry} />}
      {kind === "terrain" && (
        <Row>
          <TextKey of={entry} name="name" standard="Optional" />
          <WordKey of={entry} name="kind" words={Object.keys(TERRAIN)} />
        </Row>
      )}
      {kind === "exit" && (
        <NumberKey of={entry} name="points" label="Points for each unit that leaves" />
      )}
      {kind !== "section" && kind !== "opening" && <Place thing={thing} />}
      <EntryActions entry={entry} unique={kind === "exit" || kind === "opening"} />
    </div>
  );
}

function Place({ thing: { entry, box } }: { thing: Thing }) {
  const bench = useBench();
  const change = (changes: Partial<Box>) =>
    bench.edit(entry, (it) => reshape(it, { ...box, ...changes }));
  const { x, y } = centreOf(box);
  const length = (label: string, value: number, changes: (length: number) => Partial<Box>) => (
    <Amount
      label={label}
      step={0.5}
      value={inInches(value)}
      onChange={(inches) => change(changes(Math.round(inches * INCH)))}
    />
  );
  return (
    <Row>
      {length("East (″)", x, (east) => ({ centre: { x: east, y } }))}
      {length("North (″)", y, (north) => ({ centre: { x, y: north } }))}
      {length("Width (″)", box.width, (width) => ({ width }))}
      {length("Depth (″)", box.depth, (depth) => ({ depth }))}
      <Amount
        label="Angle (°)"
        step={5}
        value={box.facing}
        onChange={(degrees) => change({ facing: compass(degrees) })}
      />
    </Row>
  );
}

function Contents() {
  const bench = useBench();
  return (
    <div class="form">
      <p class="quiet">Pick something here or on the map, or draw with a tool beneath the map.</p>
      {Object.entries(GROUPS).map(([title, kinds]) => {
        const things = bench.draft.things.value.filter(({ kind }) => kinds.includes(kind));
        return things.length === 0 ? null : <Things key={title} title={title} things={things} />;
      })}
    </div>
  );
}
