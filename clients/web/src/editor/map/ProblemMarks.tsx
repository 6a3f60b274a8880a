// The server's complaints, where they lie on the map.
import { Label, Pin } from "../../drawing/MapFrame";
import { centreOf, distance, extentOf, type Spot } from "../../model/geometry";
import { isWithin } from "../file/entry";
import { onTable, type LayoutItem } from "../file/layout";
import type { LocatedProblem } from "../state/draft-checker";
import { useEditor, type EditorState } from "../state/editor-state";
import { ItemShape } from "./ItemShape";

/** Each item at fault with its problems, which keep their places in the list. */
function faultyItems({ checker, items }: EditorState) {
  const problems = checker.problems.value.map((problem, index) => ({ ...problem, index }));
  const itemOf = ({ owner = "", at }: LocatedProblem) =>
    items.value.findLast(({ entry }) => isWithin(owner, entry.id)) ??
    items.value.findLast(({ box }) => at && distance(centreOf(box), at) === 0);
  const owners = problems.map(itemOf);
  return [...new Set(owners)].flatMap((item) =>
    item ? { item, problems: problems.filter(({ index }) => owners[index] === item) } : [],
  );
}

/** The spots of a path or an outline that are at fault. Its first point stands for the whole. */
function spotsAtFault({ trace }: LayoutItem, problems: LocatedProblem[]): Spot[] {
  const first = trace?.points[0];
  return problems.flatMap(({ at }) => (first && at && distance(at, first) > 0 ? at : []));
}

export function ProblemOutlines() {
  const editor = useEditor();
  return (
    <g class={editor.checker.current.value ? "faulty" : "faulty stale"}>
      {faultyItems(editor).map(({ item, problems }) => (
        <g key={item.entry.id}>
          <ItemShape item={item} grown={8} />
          {spotsAtFault(item, problems).map((spot, index) => (
            <Pin key={index} spot={spot}>
              <circle r={13} />
            </Pin>
          ))}
        </g>
      ))}
    </g>
  );
}

function cornerOf({ box, trace }: LayoutItem): Spot {
  const { x, y } = centreOf(box);
  const corner = { x: x + extentOf(box).x, y: y + extentOf(box).y };
  return trace?.points.reduce((best, it) => (it.x + it.y > best.x + best.y ? it : best)) ?? corner;
}

/** Each problem's number in the list, at the corner of the item that the problem is about. */
export function ProblemNumbers() {
  const editor = useEditor();
  return (
    <>
      {faultyItems(editor).map(({ item, problems }) => {
        const spot = onTable(editor.file, cornerOf(item));
        return (
          <Label key={item.entry.id} spot={spot} class="faults">
            {problems.map(({ index, ...problem }) => (
              <button
                key={index}
                type="button"
                class="fault-number"
                title={problem.text}
                aria-label={`Problem ${index + 1}`}
                onClick={() => editor.showProblem(problem)}
              >
                {index + 1}
              </button>
            ))}
          </Label>
        );
      })}
    </>
  );
}
