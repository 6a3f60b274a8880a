import { INCH } from "../../model/geometry";
import { sideClass, SIDES } from "../../model/sides";
import { capitalised } from "../../model/words";
import { useBench } from "../bench";
import { inInches, pairOf } from "../file/entry";
import { isSkirmish, tableOf } from "../file/layout";
import { Amount, FlagKey, NumberKey, ProseKey, Row, TextKey, WordKey } from "./fields";

export function ScenarioPanel() {
  const bench = useBench();
  const { file } = bench;
  const { width, depth } = tableOf(file);
  const resize = (x: number, y: number) => bench.set(file, "table", pairOf({ x, y }));
  return (
    <div class="form">
      <TextKey of={file} name="title" />
      <ProseKey of={file} name="description" hint="Everyone may read this." />
      <Row>
        <Amount
          label="Table width (″)"
          value={inInches(width)}
          onChange={(x) => resize(x * INCH, depth)}
        />
        <Amount
          label="Table depth (″)"
          value={inInches(depth)}
          onChange={(y) => resize(width, y * INCH)}
        />
      </Row>
      <Row>
        <NumberKey of={file} name="turns" />
        <WordKey
          of={file}
          name="first"
          label="Moves first"
          words={SIDES.map(sideClass)}
          standard="red"
        />
      </Row>
      {isSkirmish(file) && (
        <FlagKey of={file} name="plain_buildings" label="Buildings are only difficult ground" />
      )}
      <p class="quiet">
        {capitalised(file.word("rules") || "no")} rules. Draw with the tools beneath the map, then
        fill in the armies. This browser keeps the draft as you work.
      </p>
    </div>
  );
}
