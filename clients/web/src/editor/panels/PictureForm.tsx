import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { centreOf, distance, INCH, type Box, type Spot } from "../../model/geometry";
import { failureOf } from "../../net/connection";
import { Choice } from "../../ui/Choice";
import { FileButton } from "../../ui/FileButton";
import { useAction } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { FailureNote } from "../../ui/RuleLink";
import type { LaidPicture } from "../drafts/draft-store";
import { Field, FieldRow, NumberInput, Tick } from "../fields/fields";
import { typingRuns } from "../fields/typing";
import { inInches } from "../file/entry";
import { tableSizeOf } from "../file/layout";
import { ToolButton } from "../map/ToolButton";
import type { DrawTool } from "../state/draw-tool";
import { useEditor, type EditorState } from "../state/editor-state";
import { useImage } from "../map/PictureLayer";
import { fitted, markAt, scaledApart, scaledOnto, spotOfMark } from "../picture/scaling";

export function PictureForm() {
  const { picture } = useEditor();
  const opening = useAction();
  const laid = picture.laid.value;
  return (
    <>
      {laid ? (
        <LaidPictureFields laid={laid} />
      ) : (
        <p>Lay a map or a photograph on the table, scale it by two points, and trace over it.</p>
      )}
      <FailureNote failure={opening.failure} />
      <div class="actions">
        <FileButton onChoose={(file) => opening.run(() => picture.open(file))}>
          {laid ? "Choose another picture" : "Choose a picture"}
        </FileButton>
        {laid && (
          <button type="button" onClick={() => picture.remove()}>
            <Icon name="close" /> Remove
          </button>
        )}
      </div>
      <p class="quiet">It stays in this browser with the draft, and is no part of the scenario.</p>
    </>
  );
}

function LaidPictureFields({ laid }: { laid: LaidPicture }) {
  const editor = useEditor();
  const { picture } = editor;
  const { box } = laid;
  const image = useImage(laid.image);
  const currentRun = useMemo(typingRuns, []);
  const [first, second] = picture.marks.value;
  const { x, y } = centreOf(box);
  const move = (changes: Partial<Box>) =>
    picture.change({ box: { ...box, ...changes } }, currentRun());
  if (image === null) {
    return <p class="note">This browser no longer has {laid.fileName}. Choose it again.</p>;
  }
  return (
    <>
      <p class="quiet picture-name">
        {laid.fileName}, {inInches(box.width)}″ × {inInches(box.depth)}″. Drag it to move it.
      </p>
      {!picture.isKept.value && (
        <p class="note" role="alert">
          This browser’s storage is full or switched off, so the picture will go with this page.
        </p>
      )}
      {first && second ? (
        <ScaleFields key={JSON.stringify(box)} box={box} marks={[first, second]} />
      ) : (
        <div class="actions">
          <ToolButton tool={markingTool(editor)} onTaken={() => (picture.marks.value = [])} />
          <button type="button" onClick={() => move(fitted(box, tableSizeOf(editor.file)))}>
            <Icon name="fit" /> Fit it to the table
          </button>
        </div>
      )}
      <FieldRow>
        <Length label="East (″)" value={x} onChange={(to) => move({ centre: { x: to, y } })} />
        <Length label="North (″)" value={y} onChange={(to) => move({ centre: { x, y: to } })} />
        <Field label="Angle (°)">
          <NumberInput
            required
            field="picture/angle"
            label="Angle (°)"
            value={Number(box.facing.toFixed(2))}
            onChange={(facing = 0) => move({ facing })}
          />
        </Field>
      </FieldRow>
      <div class="fade">
        <Field label="Opacity">
          <input
            type="range"
            min={10}
            max={100}
            step={5}
            value={Math.round(laid.opacity * 100)}
            onInput={({ currentTarget }) =>
              picture.change({ opacity: currentTarget.valueAsNumber / 100 }, currentRun())
            }
          />
        </Field>
        <Tick checked={laid.hidden} onChange={(hidden) => picture.change({ hidden })}>
          Hidden
        </Tick>
      </div>
    </>
  );
}

const markingTool = (editor: EditorState): DrawTool => ({
  name: "Scale by two points",
  icon: "M3 16L16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  hint: "Tap two points of the picture, far apart: the ends of its scale, or two corners of its table.",
  takeSpot(spot) {
    const { laid, marks } = editor.picture;
    if (laid.value) marks.value = [...marks.value, markAt(laid.value.box, spot)];
    if (!laid.value || marks.value.length === 2) editor.takeUp();
  },
});

interface LengthProps {
  label: string;
  value: number;
  onChange: (length: number) => void;
}

const Length = ({ label, value, onChange }: LengthProps) => (
  <Field label={label}>
    <NumberInput
      required
      isLength
      step={0.5}
      field={`picture/${label}`}
      label={label}
      value={inInches(value)}
      onChange={(inches = 0) => onChange(inches * INCH)}
    />
  </Field>
);

const WAYS = [
  { value: "apart", label: "How far apart" },
  { value: "onto", label: "Where they lie" },
];

/** Asks what the two marks stand for. Until that is typed, the fields show how they now lie. */
function ScaleFields({ box, marks }: { box: Box; marks: [Spot, Spot] }) {
  const { picture, notice } = useEditor();
  const way = useSignal("apart");
  const typedLength = useSignal<number | undefined>(undefined);
  const typedA = useSignal<Spot | undefined>(undefined);
  const typedB = useSignal<Spot | undefined>(undefined);
  const [nowA, nowB] = [spotOfMark(box, marks[0]), spotOfMark(box, marks[1])];
  const length = typedLength.value ?? distance(nowA, nowB);
  const [a, b] = [typedA.value ?? nowA, typedB.value ?? nowB];

  function scale(event: Event) {
    event.preventDefault();
    if ((event.currentTarget as Element).querySelector("[aria-invalid=true]")) return;
    try {
      const scaled =
        way.value === "apart" ? scaledApart(box, marks, length) : scaledOnto(box, marks, [a, b]);
      picture.change({ box: scaled });
      picture.marks.value = [];
      notice.value = "";
    } catch (error) {
      notice.value = failureOf(error).text;
    }
  }

  const place = (name: string, { x, y }: Spot, typed: typeof typedA) => (
    <>
      <Length
        label={`${name} east (″)`}
        value={x}
        onChange={(to) => (typed.value = { x: to, y })}
      />
      <Length
        label={`${name} north (″)`}
        value={y}
        onChange={(to) => (typed.value = { x, y: to })}
      />
    </>
  );
  return (
    <form class="scaling" aria-label="Scale by two points" onSubmit={scale}>
      <Choice label="Say" value={way.value} choices={WAYS} onChange={(it) => (way.value = it)} />
      <FieldRow key={way.value}>
        {way.value === "apart" ? (
          <Length
            label="From A to B on the table (″)"
            value={length}
            onChange={(to) => (typedLength.value = to)}
          />
        ) : (
          <>
            {place("A", a, typedA)}
            {place("B", b, typedB)}
          </>
        )}
      </FieldRow>
      <div class="actions">
        <button type="submit" class="primary">
          Scale the picture
        </button>
        <button type="button" onClick={() => (picture.marks.value = [])}>
          Cancel
        </button>
      </div>
    </form>
  );
}
