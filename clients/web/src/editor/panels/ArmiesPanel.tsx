import { sideClass, SIDES } from "../../model/sides";
import { capitalised, counted } from "../../model/words";
import { Emblem } from "../../ui/Army";
import { Choice } from "../../ui/Choice";
import { useBench, type Bench } from "../bench";
import { freeName } from "../file/edits";
import { same, type Entry } from "../file/entry";
import { armyName, armyOf, isSkirmish } from "../file/layout";
import { EDGES } from "../file/places";
import { CHARACTERISTICS, named, namesIn, shelved } from "./armoury";
import { EntryList } from "./EntryList";
import { FlagKey, NameKey, NumberKey, ProseKey, Row, TextKey, WordKey } from "./fields";

export function ArmiesPanel() {
  const bench = useBench();
  const { file } = bench;
  const side = bench.side.value;
  const army = armyOf(file, side);
  const skirmish = isSkirmish(file);
  const addUnit = (whole: Entry) =>
    whole.reach(army.id).add("units", {
      name: freeName(whole, skirmish ? "Unit" : "Brigade"),
      ...(skirmish && { models: 10 }),
    });
  return (
    <div class="form" key={side}>
      <Choice
        label="Army"
        value={side}
        choices={SIDES.map((it) => ({
          value: it,
          label: <Emblem side={it}>{armyName(file, it)}</Emblem>,
        }))}
        onChange={(chosen) => (bench.side.value = chosen)}
      />
      <Row>
        <TextKey
          of={army}
          name="name"
          label="Army’s name"
          standard={capitalised(sideClass(side))}
        />
        <WordKey of={army} name="home" label="Home edge" words={EDGES} />
      </Row>
      <ProseKey of={army} name="briefing" hint="Only this side and the umpire will read this." />
      {!skirmish && (
        <FlagKey of={army} name="established" label="Garrisons start established" standard />
      )}
      <EntryList
        title="Roster"
        entries={army.list("units")}
        summaryOf={(unit) => (skirmish ? skirmishSummary(bench, unit) : brigadeSummary(unit))}
        formOf={(unit) =>
          skirmish ? <SkirmishUnit unit={unit} /> : <Brigade unit={unit} army={army} />
        }
        adding="Add a unit"
        add={addUnit}
      />
    </div>
  );
}

const worth = (unit: Entry) => counted(unit.number("points") ?? 1, "point");

const brigadeSummary = (unit: Entry) =>
  `${unit.flag("battery") ? "battery, " : ""}class ${unit.text("class").toUpperCase() || "B"}, ${worth(unit)}`;

/** The server's count, which for a war machine's crew may be a house rule's. */
const modelsIn = ({ checker }: Bench, unit: Entry) =>
  checker.verdict.value?.scenario?.units.find(({ name }) => same(name, unit.name))?.models;

function skirmishSummary(bench: Bench, unit: Entry): string {
  const models = unit.number("models") ?? modelsIn(bench, unit) ?? 1;
  const troops = `${models} × ${unit.text("profile") || "man"}`;
  return [troops, unit.word("weapon"), worth(unit)].filter(Boolean).join(", ");
}

const Brigade = ({ unit, army }: { unit: Entry; army: Entry }) => (
  <>
    <NameKey of={unit} />
    <Row>
      <WordKey of={unit} name="class" words={["A", "B", "C"]} standard="B" />
      <NumberKey of={unit} name="points" standard={1} />
    </Row>
    <div class="ticks">
      <FlagKey of={unit} name="battery" />
      <FlagKey
        of={unit}
        name="established"
        label="Starts established"
        standard={army.flag("established", true)}
      />
    </div>
  </>
);

function SkirmishUnit({ unit }: { unit: Entry }) {
  const bench = useBench();
  const profile = named(shelved(bench, "profiles"), unit.text("profile") || "man");
  return (
    <>
      <NameKey of={unit} />
      <Row>
        <WordKey of={unit} name="profile" words={namesIn(bench, "profiles")} standard="man" />
        <NumberKey of={unit} name="models" standard={modelsIn(bench, unit)} />
        <NumberKey of={unit} name="points" standard={1} />
      </Row>
      <dl class="characteristics">
        {CHARACTERISTICS.map((key) => (
          <div key={key}>
            <dt>{key.toUpperCase()}</dt>
            <dd>{profile?.text(key)}</dd>
          </div>
        ))}
      </dl>
      <Row>
        <WordKey
          of={unit}
          name="weapon"
          words={["none", ...namesIn(bench, "weapons")]}
          standard="none"
        />
        <WordKey of={unit} name="armour" words={["none", "light", "heavy"]} standard="none" />
      </Row>
      <div class="ticks">
        <FlagKey of={unit} name="shield" />
        <FlagKey of={unit} name="skirmisher" label="Skirmishers" />
        <FlagKey of={unit} name="ram" label="Battering ram" />
      </div>
    </>
  );
}
