import { sideClass, SIDES } from "../../model/sides";
import { useBench } from "../bench";
import { parentId, type Entry } from "../file/entry";
import { OPENINGS } from "../file/layout";
import { EDGES, FACES, wallWord } from "../file/places";
import { SIZES } from "./armoury";
import { FlagKey, NumberKey, Row, TextKey, WordKey } from "./fields";

const BARRED = ["barred door", "gate"];

/** The keys that only some kinds have, and those kinds. */
const KINDS_WITH: Record<string, string[]> = {
  passes: ["door", "window", "doorway", ...BARRED],
  upstairs: ["slit"],
  owner: BARRED,
  toughness: BARRED,
  damage_points: BARRED,
};

function changeKind(opening: Entry, kind = ""): void {
  opening.set("kind", kind);
  for (const [key, kinds] of Object.entries(KINDS_WITH)) {
    if (!kinds.includes(kind)) opening.set(key);
  }
}

export function OpeningForm({ opening }: { opening: Entry }) {
  const bench = useBench();
  const kind = opening.word("kind");
  const has = (key: string) => KINDS_WITH[key]?.includes(kind);
  const sections = bench.file.list("sections");
  const section = sections.find(({ id }) => id === parentId(opening.id));
  return (
    <>
      <Row>
        <TextKey of={opening} name="name" standard="Optional" />
        {kind === "doorway" ? (
          <WordKey
            of={opening}
            name="to"
            label="Leads to"
            words={sections.filter((it) => it !== section).map(({ name }) => name)}
          />
        ) : (
          <WordKey
            of={opening}
            name="kind"
            words={Object.keys(OPENINGS).filter((word) => word !== "doorway")}
            onChange={(word) => bench.edit(opening, (it) => changeKind(it, word))}
          />
        )}
      </Row>
      {kind !== "doorway" && (
        <Row>
          <WordKey of={opening} name="wall" words={[...FACES.map(wallWord), ...EDGES]} />
          <NumberKey
            of={opening}
            name="offset"
            label="From its middle (″)"
            step={0.1}
            standard="Spaced evenly"
          />
        </Row>
      )}
      {has("passes") && (
        <WordKey
          of={opening}
          name="passes"
          label="Largest that passes"
          words={SIZES}
          standard="as usual"
        />
      )}
      {has("upstairs") && (
        <FlagKey of={opening} name="upstairs" standard={(section?.number("storeys") ?? 1) > 1} />
      )}
      {has("owner") && (
        <Row>
          <WordKey
            of={opening}
            name="owner"
            label="Opens for"
            words={SIDES.map(sideClass)}
            standard="garrison"
          />
          <NumberKey of={opening} name="toughness" standard="Usual" />
          <NumberKey of={opening} name="damage_points" label="Damage" standard="Usual" />
        </Row>
      )}
    </>
  );
}
