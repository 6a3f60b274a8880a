import { create } from "@bufbuild/protobuf";
import { signal } from "@preact/signals";
import { RectSchema, Role } from "@proto/basics";
import type { Part } from "@proto/position";
import type { Layers } from "../map/Board";
import { touched, type Drag, type Tool, type Touch } from "../map/gestures";
import { Troops } from "../map/Troops";
import type { LiveMatch } from "../match/live";
import { INCH, type Spot } from "../model/geometry";
import type { Table } from "../model/table";
import { roughFootprint } from "../model/troops";
import { RolePicker } from "../ui/Army";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Rules";
import { MOVE_TROOPS } from "./forms";
import { RulingDialog, type Begun } from "./RulingDialog";

/** What the umpire has in hand. Dragging troops begins a ruling that moves them. */
export class Umpire implements Tool {
  /** Whose view of the table is on show. */
  readonly lens = signal(Role.UMPIRE);
  readonly begun = signal<Begun | undefined>(undefined);
  private readonly carried = signal<Part | undefined>(undefined);

  constructor(readonly match: LiveMatch) {}

  layers(table: Table): Layers {
    const part = this.carried.value;
    return {
      tool: this,
      over: part && <Troops part={part} unit={table.unit(part.unit)} look="ghost" />,
    };
  }

  grab(touch: Touch): Drag | undefined {
    const table = this.match.table.value;
    const part = table?.part(touched(touch, "part") ?? 0);
    if (!table || !part) return undefined;
    const { width, depth } =
      part.footprint ?? roughFootprint(table.unit(part.unit), part.models, 0);
    const cancel = () => (this.carried.value = undefined);
    const move = (centre: Spot) => {
      const footprint = create(RectSchema, {
        centre,
        width,
        depth,
        facing: part.footprint?.facing,
      });
      this.carried.value = { ...part, footprint };
    };
    const drop = (spot: Spot) => {
      cancel();
      const answers = {
        Troops: String(part.id),
        To: String(table.sectionAt(spot)?.id ?? 0),
        "Inches from the west": (spot.x / INCH).toFixed(1),
        "Inches from the south": (spot.y / INCH).toFixed(1),
      };
      this.begun.value = { form: MOVE_TROOPS, answers };
    };
    return { move, drop, cancel };
  }
}

export function UmpirePanel({
  umpire: { match, lens, begun },
  table,
}: {
  umpire: Umpire;
  table: Table;
}) {
  const { run, busy, complaint } = useAction();
  const paused = match.paused.value;
  const togglePause = () =>
    run(() =>
      match.act({ case: "ruling", value: { kind: { case: "pause", value: { paused: !paused } } } }),
    );
  return (
    <>
      <div class="scroll">
        <RolePicker
          label="See the table as"
          scenario={table.scenario}
          roles={[Role.UMPIRE, Role.RED, Role.BLUE]}
          value={lens.value}
          onChange={(role) => (lens.value = role)}
        />
      </div>
      <footer>
        <Problem complaint={complaint} />
        <button type="button" disabled={busy} onClick={togglePause}>
          <Icon name={paused ? "play" : "pause"} /> {paused ? "Resume" : "Pause"}
        </button>
        <button type="button" onClick={() => (begun.value = {})}>
          <Icon name="flag" /> Make a ruling…
        </button>
      </footer>
      {begun.value && (
        <RulingDialog
          match={match}
          table={table}
          begun={begun.value}
          onClose={() => (begun.value = undefined)}
        />
      )}
    </>
  );
}
