import { INCH } from "../../model/geometry";
import { Icon } from "../../ui/Icon";
import { FieldRow, NumberKey, Select, SpotFields, TextKey, WordKey } from "../fields/fields";
import { inInches } from "../file/entry";
import type { LayoutItem } from "../file/layout";
import {
  FEWEST_POINTS,
  HIGHEST_HILL,
  mayHave,
  MOST_POINTS,
  setTerrainKind,
  TERRAIN,
  terrainKind,
  traceBox,
  type Trace,
} from "../file/terrain";
import { addPoint, putPoint, removePoint } from "../map/points";
import { useEditor } from "../state/editor-state";
import { BoxFields } from "./BoxFields";

const CONVERSIONS = { outline: "Turn into an outline", path: "Turn into a path" };

export function TerrainForm({ item }: { item: LayoutItem }) {
  const editor = useEditor();
  const { entry, trace } = item;
  const kind = entry.word("kind");
  const { pathWidth = INCH } = terrainKind(kind);
  // "river" is only another spelling of "water".
  const kinds = Object.keys(TERRAIN).filter(
    (it) => it !== "river" && (!trace || mayHave(it, trace.key)),
  );
  return (
    <>
      <FieldRow>
        <TextKey of={entry} name="name" standard="Optional" />
        <WordKey
          of={entry}
          name="kind"
          words={kinds}
          onChange={(word = "") => editor.edit(entry, (it) => setTerrainKind(it, word))}
        />
        {kind === "hill" && (
          <NumberKey
            of={entry}
            name="height"
            label="Height (storeys)"
            standard={1}
            min={1}
            max={HIGHEST_HILL}
          />
        )}
        {trace?.key === "path" && (
          <NumberKey
            of={entry}
            name="width"
            label="Width (″)"
            isLength
            standard={inInches(entry.has("width") ? pathWidth : trace.width)}
          />
        )}
      </FieldRow>
      {trace ? (
        <TraceFields item={item} trace={trace} />
      ) : (
        <>
          <BoxFields item={item} />
          <div class="actions">
            {(["outline", "path"] as const).map(
              (key) =>
                mayHave(kind, key) && (
                  <button
                    key={key}
                    type="button"
                    onClick={() => editor.edit(entry, (it) => traceBox(it, key))}
                  >
                    {CONVERSIONS[key]}
                  </button>
                ),
            )}
          </div>
        </>
      )}
    </>
  );
}

/** The place of the point in hand, or else of the whole shape. */
function TraceFields({ item, trace: { key, points } }: { item: LayoutItem; trace: Trace }) {
  const editor = useEditor();
  const index = editor.point.value;
  const spot = points[index ?? -1];
  return (
    <>
      <Select
        label="In hand"
        value={index}
        choices={[
          { value: undefined, label: `The whole ${key}` },
          ...points.map((_, value) => ({ value, label: `Point ${value + 1} of ${points.length}` })),
        ]}
        onChange={(chosen) => editor.pickPoint(chosen)}
      />
      {spot && index !== undefined ? (
        <FieldRow key={index}>
          <SpotFields
            of={item.entry}
            spot={spot}
            onChange={(to) => putPoint(editor, { index, spot: to })}
          />
        </FieldRow>
      ) : (
        <BoxFields item={item} />
      )}
      <div class="actions">
        <button
          type="button"

          disabled={points.length >= MOST_POINTS}
          onClick={() => addPoint(editor)}
        >
          <Icon name="plus" /> Add a point
        </button>
        <button
          type="button"

          disabled={index === undefined || points.length <= FEWEST_POINTS[key]}
          onClick={() => index !== undefined && removePoint(editor, index)}
        >
          <Icon name="minus" /> Remove the point
        </button>
      </div>
    </>
  );
}
