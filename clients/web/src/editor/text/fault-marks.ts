// Problems and warnings, written out beneath their lines so that nothing needs hovering over.
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet } from "@codemirror/view";

export interface Fault {
  line: number;
  text: string;
  kind: "problem" | "warning";
}

class FaultNote extends WidgetType {
  constructor(private readonly fault: Fault) {
    super();
  }

  override eq({ fault }: FaultNote): boolean {
    return fault.text === this.fault.text && fault.kind === this.fault.kind;
  }

  toDOM(): HTMLElement {
    const note = document.createElement("div");
    note.className = `fault-note ${this.fault.kind}`;
    note.textContent = `${this.fault.kind === "problem" ? "✕" : "!"} ${this.fault.text}`;
    return note;
  }
}

function marksOf(faults: Fault[], text: Text): DecorationSet {
  const marks = faults
    .filter(({ line }) => line > 0)
    .flatMap((fault) => {
      const { from, to } = text.line(Math.min(fault.line, text.lines));
      return [
        Decoration.line({ class: `faulty-line ${fault.kind}` }).range(from),
        Decoration.widget({ widget: new FaultNote(fault), block: true, side: 1 }).range(to),
      ];
    });
  return Decoration.set(marks, true);
}

export const showFaults = StateEffect.define<Fault[]>();

/** The marks move with their lines until the next check replaces them. */
export const faultMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const faults = effects.findLast((effect) => effect.is(showFaults));
    return faults ? marksOf(faults.value, newDoc) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
