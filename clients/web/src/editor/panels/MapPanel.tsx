import { useEffect, useRef } from "preact/hooks";
import { centreOf, INCH, wholeDegrees, type Box } from "../../model/geometry";
import { IconButton } from "../../ui/Icon";
import { EntryActions } from "../fields/EntryList";
import { FieldRow, NumberKey, RequiredNumber, TextKey, WordKey } from "../fields/fields";
import { reshape } from "../file/edits";
import { inInches, parentId } from "../file/entry";
import { TERRAIN, type LayoutItem } from "../file/layout";
import { useEditor } from "../state/editor-state";
import { ItemButtons } from "./ItemButtons";
import { SectionForm } from "./SectionForm";

const GROUPS: Record<string, LayoutItem["kind"][]> = {
  Buildings: ["section"],
  Terrain: ["terrain"],
  "Zones and exits": ["zone", "exit"],
};

/** The Map tab: the selected item's form or, with nothing selected, a list of every item. */
export function MapPanel() {
  const item = useEditor().item.value;
  const panel = useRef<HTMLDivElement>(null);
  // The button that picked an item has gone, and the keyboard must not lose its place with it.
  useEffect(() => {
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [item?.entry.id]);
  return (
    <div
      ref={panel}
      class="picked"
      tabIndex={-1}
      role="group"
      aria-label={item?.title ?? "Everything"}
    >
      {item ? <ItemForm key={item.entry.id} item={item} /> : <AllItems />}
    </div>
  );
}

function ItemForm({ item }: { item: LayoutItem }) {
  const editor = useEditor();
  const { OpeningFields } = editor.ruleSet;
  const { entry, kind, title } = item;
  const above = kind === "opening" ? parentId(entry.id) : "";
  return (
    <div class="form">
      <header>
        <IconButton
          icon="back"
          label={above ? "Back to its section" : "Back to the list"}
          onClick={() => (editor.selected.value = above)}
        />
        <h2>{title}</h2>
      </header>
      {kind === "section" && <SectionForm item={item} place={<BoxFields item={item} />} />}
      {kind === "opening" && OpeningFields && <OpeningFields opening={entry} />}
      {kind === "terrain" && (
        <FieldRow>
          <TextKey of={entry} name="name" standard="Optional" />
          <WordKey of={entry} name="kind" words={Object.keys(TERRAIN)} />
        </FieldRow>
      )}
      {kind === "exit" && (
        <NumberKey of={entry} name="points" label="Points for each unit that leaves" />
      )}
      {kind !== "section" && kind !== "opening" && <BoxFields item={item} />}
      <EntryActions entry={entry} unique={kind === "exit" || kind === "opening"} />
    </div>
  );
}

function BoxFields({ item: { entry, box } }: { item: LayoutItem }) {
  const editor = useEditor();
  const change = (changes: Partial<Box>) =>
    editor.edit(entry, (it) => reshape(it, { ...box, ...changes }));
  const { x, y } = centreOf(box);
  const length = (label: string, value: number, changes: (length: number) => Partial<Box>) => (
    <RequiredNumber
      of={entry}
      label={label}
      step={0.5}
      isLength
      value={inInches(value)}
      onChange={(inches) => change(changes(Math.round(inches * INCH)))}
    />
  );
  return (
    <FieldRow>
      {length("East (″)", x, (east) => ({ centre: { x: east, y } }))}
      {length("North (″)", y, (north) => ({ centre: { x, y: north } }))}
      {length("Width (″)", box.width, (width) => ({ width }))}
      {length("Depth (″)", box.depth, (depth) => ({ depth }))}
      <RequiredNumber
        of={entry}
        label="Angle (°)"
        step={5}
        value={box.facing}
        onChange={(degrees) => change({ facing: wholeDegrees(degrees) })}
      />
    </FieldRow>
  );
}

function AllItems() {
  const editor = useEditor();
  return (
    <div class="form">
      <p class="quiet">Pick something here or on the map, or draw with a tool beneath the map.</p>
      {Object.entries(GROUPS).map(([title, kinds]) => {
        const items = editor.draft.items.value.filter(({ kind }) => kinds.includes(kind));
        return items.length === 0 ? null : <ItemButtons key={title} title={title} items={items} />;
      })}
    </div>
  );
}
