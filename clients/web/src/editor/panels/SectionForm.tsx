import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { sideClass, SIDES } from "../../model/sides";
import { Emblem } from "../../ui/Army";
import { useBench, type Bench } from "../bench";
import { divide } from "../file/division";
import { allowDeployment, keepingBillets, setPoints } from "../file/edits";
import { same, type Entry } from "../file/entry";
import { armyName, armyOf, isSkirmish, mayDeployIn, openingsOf, pointsOf } from "../file/layout";
import type { Thing } from "../file/layout";
import { namesIn, SIZES } from "./armoury";
import { FlagKey, NameKey, NumberInput, NumberKey, Row, TextKey, Tick, WordKey } from "./fields";
import { houseRuleValue } from "./HouseRules";
import { Things } from "./Things";

const MOST_PARTS = 24;

export function SectionForm({ thing, place }: { thing: Thing; place: ComponentChildren }) {
  const bench = useBench();
  const { file } = bench;
  const { entry: section, box } = thing;
  const setBuilding = (name?: string) =>
    bench.edit(section, (it, whole) => keepingBillets(whole, () => it.set("building", name)));
  return (
    <>
      <Row>
        <NameKey of={section} />
        <TextKey
          of={section}
          name="building"
          label="Part of"
          standard="Stands alone"
          onChange={setBuilding}
        />
      </Row>
      {place}
      <Divider thing={thing} />
      <Stakes section={section} />
      {isSkirmish(file) ? (
        <Fabric section={section} />
      ) : (
        <NumberKey of={section} name="storeys" standard={1} />
      )}
      {section.has("openings") && (
        <Things title="Openings" things={openingsOf(file, section, box)} />
      )}
    </>
  );
}

function Divider({ thing: { entry, box } }: { thing: Thing }) {
  const bench = useBench();
  const chosen = useSignal<number | undefined>(undefined);
  const longest = houseRuleValue(bench, "longest_section") ?? Infinity;
  const wanted = chosen.value ?? Math.ceil(Math.max(box.width, box.depth) / longest);
  const count = Math.min(Math.max(Math.round(wanted), 2), MOST_PARTS);
  return (
    <div class="divider">
      <button
        type="button"
        onClick={() => bench.edit(entry, (it, file) => divide(file, it, box, count))}
      >
        Divide into
      </button>
      <label>
        <NumberInput
          value={count}
          min={2}
          max={MOST_PARTS}
          onChange={(it) => (chosen.value = it)}
        />{" "}
        sections
      </label>
    </div>
  );
}

/** What it is worth to each side, and who may start in it. */
function Stakes({ section }: { section: Entry }) {
  const bench = useBench();
  const { file } = bench;
  return (
    <div class="stakes">
      {SIDES.map((side) => (
        <div key={side} role="group" aria-label={sideClass(side)}>
          <Emblem side={side}>{armyName(file, side)}</Emblem>
          <label>
            <NumberInput
              min={0}
              value={pointsOf(section, side)}
              onChange={(points = 0) =>
                bench.edit(section, (it) =>
                  setPoints(it, (each) => (each === side ? points : pointsOf(section, each))),
                )
              }
            />{" "}
            points
          </label>
          <Tick
            checked={mayDeployIn(armyOf(file, side), section)}
            onChange={(may) =>
              bench.edit(section, (it, all) => allowDeployment(all, side, it, may))
            }
          >
            may deploy here
          </Tick>
        </div>
      ))}
    </div>
  );
}

/** The section as the server last understood it, with whatever the file leaves to the rules. */
const understood = ({ checker }: Bench, section: Entry) =>
  checker.verdict.value?.scenario?.sections.find(({ name }) => same(name, section.name))?.skirmish;

function Fabric({ section }: { section: Entry }) {
  const bench = useBench();
  const known = understood(bench, section);
  const plain = bench.file.flag("plain_buildings");
  return (
    <>
      <Row>
        <WordKey
          of={section}
          name="structure"
          words={namesIn(bench, "structures")}
          standard="timber-house"
        />
        <WordKey
          of={section}
          name="largest"
          label="Largest that fits"
          words={SIZES}
          standard="man"
        />
      </Row>
      <Row>
        <NumberKey of={section} name="storeys" standard={1} />
        <NumberKey of={section} name="capacity" standard={known?.capacity} />
        <NumberKey of={section} name="toughness" standard={known?.structure?.toughness} />
        <NumberKey
          of={section}
          name="damage_points"
          label="Damage"
          standard={known?.structure?.damagePoints}
        />
      </Row>
      <div class="ticks">
        <FlagKey of={section} name="roofless" />
        <FlagKey of={section} name="parapet" />
        <FlagKey of={section} name="plain" label="Only difficult ground" standard={plain} />
        {section.flag("parapet") && (
          <Tick
            checked={section.flag("bears_machine", known?.bearsMachine)}
            onChange={(bears) => bench.set(section, "bears_machine", bears)}
          >
            Bears a war machine
          </Tick>
        )}
      </div>
    </>
  );
}
