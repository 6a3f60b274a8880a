import type { Side } from "@proto/basics";
import type { ComponentChildren } from "preact";
import { sideClass, SIDES } from "../../model/sides";
import { Emblem } from "../../ui/Roles";
import { NumberInput } from "../fields/fields";
import { setPoints } from "../file/edits";
import type { FileEntry } from "../file/entry";
import { armyName, pointsOf } from "../file/layout";
import { useEditor } from "../state/editor-state";

interface Props {
  of: FileEntry;
  /** What else goes in a side's row. */
  beside?: (side: Side) => ComponentChildren;
}

/** What a section or an objective is worth to each side. */
export function PointsFields({ of, beside }: Props) {
  const editor = useEditor();
  const { file } = editor;
  return (
    <div class="stakes">
      {SIDES.map((side) => (
        <div key={side} role="group" aria-label={sideClass(side)}>
          <Emblem side={side}>{armyName(file, side)}</Emblem>
          <label>
            <NumberInput
              field={`${of.id}/${sideClass(side)} points`}
              label={`Points for ${armyName(file, side)}`}
              min={0}
              value={pointsOf(of, side)}
              onChange={(points = 0) =>
                editor.edit(of, (it) =>
                  setPoints(it, (each) => (each === side ? points : pointsOf(of, each))),
                )
              }
            />{" "}
            points
          </label>
          {beside?.(side)}
        </div>
      ))}
    </div>
  );
}
