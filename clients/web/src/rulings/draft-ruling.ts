// A ruling as it is being filled in. A form never changes its target: each answer is written down as
// soon as it is on show, along with how its target then stood.
import type { MatchInfo } from "@proto/update";
import { touchedId, type MapTouch } from "../drawing/gestures";
import { INCH, ORIGIN, roundedSpot, type Box, type Spot } from "../model/geometry";
import type { View } from "../model/view";
import type {
  Choices,
  Destination,
  FormFields,
  NumberBounds,
  RulingForm,
  RulingKind,
  TargetState,
} from "../rule-sets/interface/ruling-form";
import {
  generalChoices,
  generalState,
  partChoices,
  partState,
  sectionChoices,
  sectionState,
  touchedPart,
  touchedSection,
} from "./targets";

/** What has been entered in a form, by each field's label. */
type Answers = Partial<Record<string, string>>;

/** A target as it stood when it was chosen, with its name in the list. */
interface ChosenTarget extends TargetState {
  name: string;
}

/** It is plain JSON, so that it can be kept across a reload. */
export interface DraftRuling {
  /** The chosen form's title; the first form's by default. */
  title?: string;
  answers?: Answers;
  /** By each field's label. */
  targets?: Partial<Record<string, ChosenTarget>>;
  /** The label of the field that the umpire has asked to pick on the map. */
  picking?: string;
  reason?: string;
}

export interface Field {
  label: string;
  /** Empty until there is an answer. */
  value: string;
  /** With neither of these, the field takes a line of text. */
  choices?: Choices;
  bounds?: NumberBounds;
  isTarget?: boolean;
  /** How the target stands now, if it is still on offer. */
  target?: ChosenTarget;
  /** The answers that a touch of the map gives, if any. */
  pick?: (touch: MapTouch) => Answers | undefined;
}

/** A target that is not as it was chosen. Without `now`, it has gone. */
export interface ChangedTarget {
  label: string;
  then?: ChosenTarget;
  now?: ChosenTarget;
}

export const LABELS = {
  troops: "Troops",
  general: "General",
  section: "Section",
  to: "To",
  x: "Inches from the west",
  y: "Inches from the south",
};

export const answersAt = ({ x, y }: Spot): Answers => ({
  [LABELS.x]: (x / INCH).toFixed(1),
  [LABELS.y]: (y / INCH).toFixed(1),
});

/** The answers that send troops to wherever the map was touched. */
export const destinationAt = (view: View, touch: MapTouch): Answers => {
  const section = touchedSection(view, touch);
  const standing = sectionChoices(view).some(([id]) => id === section);
  return { [LABELS.to]: String(standing ? section : 0), ...answersAt(touch.spot) };
};

const answerOf = (label: string, id?: number) => (id ? { [label]: String(id) } : undefined);

/** Notes each field that a form asks for, and gives the form the draft's answer to it. */
class FieldCollector implements FormFields {
  readonly fields: Field[] = [];

  constructor(
    private readonly view: View,
    private readonly answers: Answers,
  ) {}

  choice<Value extends number>(label: string, choices: Choices<Value>, standard = choices[0]?.[0]) {
    return this.choose({ label }, choices, standard)?.[0];
  }

  target<Value extends number>(
    label: string,
    choices: Choices<Value>,
    stateOf: (value: Value) => TargetState,
    standard?: Value,
    pick?: Field["pick"],
  ) {
    const chosen = this.choose({ label, isTarget: true, pick }, choices, standard);
    const field = this.fields.at(-1);
    if (chosen && field) field.target = { name: chosen[1], ...stateOf(chosen[0]) };
    return chosen?.[0];
  }

  number(label: string, standard: number, bounds: NumberBounds = {}) {
    const value = this.answers[label] ?? String(standard);
    this.fields.push({ label, value, bounds: { least: 0, most: 9999, step: 1, ...bounds } });
    return Number(value);
  }

  text(label: string) {
    const value = this.answers[label] ?? "";
    this.fields.push({ label, value });
    return value;
  }

  part() {
    const { view } = this;
    const stateOf = (id: number) => partState(view, id);
    const pick = (touch: MapTouch) => answerOf(LABELS.troops, touchedPart(view, touch));
    const id = this.target(LABELS.troops, partChoices(view, view.parts), stateOf, undefined, pick);
    return view.part(id ?? 0);
  }

  section() {
    const { view } = this;
    const choices = sectionChoices(view);
    const pick = (touch: MapTouch) =>
      answerOf(LABELS.section, choices.find(([id]) => id === touchedSection(view, touch))?.[0]);
    return this.target(LABELS.section, choices, (id) => sectionState(view, id), undefined, pick);
  }

  destination(start: Pick<Box, "centre" | "facing">): Destination | undefined {
    const { view } = this;
    const section = this.target(
      LABELS.to,
      [[0, "The open"], ...sectionChoices(view)],
      (id) => sectionState(view, id),
      undefined,
      (touch) => destinationAt(view, touch),
    );
    if (section === undefined) return undefined;
    if (section) return { place: { case: "section", value: section } };
    const at = this.inches(start.centre ?? ORIGIN);
    const facing = this.number("Facing", start.facing, { most: 360 });
    return { place: { case: "at", value: at }, facing };
  }

  general() {
    const { view } = this;
    const pick = (touch: MapTouch) => answerOf(LABELS.general, touchedId(touch, "general"));
    const stateOf = (command: number) => generalState(view, command);
    return this.target(LABELS.general, generalChoices(view), stateOf, undefined, pick);
  }

  spot(start: Spot): Spot {
    const spot = this.inches(start);
    const first = this.fields.at(-2);
    if (first) first.pick = (touch) => answersAt(touch.spot);
    return spot;
  }

  private inches({ x, y }: Spot): Spot {
    return roundedSpot({
      x: this.number(LABELS.x, x / INCH, { step: 0.01 }) * INCH,
      y: this.number(LABELS.y, y / INCH, { step: 0.01 }) * INCH,
    });
  }

  private choose<Value extends number>(
    field: Omit<Field, "value">,
    choices: Choices<Value>,
    standard?: Value,
  ) {
    const value = this.answers[field.label] ?? String(standard ?? "");
    this.fields.push({ ...field, value, choices });
    return choices.find(([choice]) => String(choice) === value);
  }
}

/** What is wrong with a field's answer, if anything. */
function faultOf({ label, value, choices, bounds }: Field): string | undefined {
  const name = `“${label}”`;
  if (value.trim() === "") {
    if (choices?.length === 0) return `${name} has nothing to choose from.`;
    return `${name} needs ${choices ? "a choice" : bounds ? "a number" : "some text"}.`;
  }
  if (!bounds) return undefined;
  const { least = 0, most = Infinity, step } = bounds;
  const number = Number(value);
  if (step === 1 && !Number.isInteger(number)) return `${name} must be a whole number.`;
  if (number > most) return `${name} must be at most ${most}.`;
  return number >= least ? undefined : `${name} must be at least ${least}.`;
}

/** A draft's form, filled in against the table as it stands in one view. */
export class FilledForm {
  readonly fields: Field[];
  readonly changed: ChangedTarget[];
  /** A sentence for each answer that is missing or wrong. */
  readonly faults: string[];
  /** The ruling, once it is complete and for as long as every target is as it was chosen. */
  readonly kind: RulingKind;

  constructor(
    readonly form: RulingForm,
    readonly draft: DraftRuling,
    view: View,
    info: MatchInfo,
  ) {
    const collector = new FieldCollector(view, draft.answers ?? {});
    const kind = form.fill(collector, view, info);
    this.fields = collector.fields;
    this.changed = this.fields.flatMap(({ label, value, isTarget, target: now }) => {
      const then = draft.targets?.[label];
      const same = now && (!then || (then.words === now.words && then.detail === now.detail));
      return !isTarget || value === "" || same ? [] : [{ label, then, now }];
    });
    this.faults = this.fields.flatMap((field) => faultOf(field) ?? []);
    if (form.needsReason && !draft.reason?.trim()) this.faults.push("This ruling needs a reason.");
    this.kind = this.faults.length === 0 && this.changed.length === 0 ? kind : undefined;
  }

  /** The field that a tap on the map answers. */
  get picking(): Field | undefined {
    const pickable = this.fields.filter(({ pick }) => pick);
    return (
      pickable.find(({ label }) => label === this.draft.picking) ??
      pickable.find(({ target }) => !target) ??
      pickable.at(-1)
    );
  }

  /** The draft with everything on show written down, so that none of it can change with the table. */
  settled(): DraftRuling {
    const { answers, targets } = this.draft;
    const shown = this.fields.filter(({ value }) => value !== "");
    const aimed = this.fields.filter(({ target }) => target);
    return {
      ...this.draft,
      answers: {
        ...Object.fromEntries(shown.map(({ label, value }) => [label, value])),
        ...answers,
      },
      targets: {
        ...Object.fromEntries(aimed.map(({ label, target }) => [label, target])),
        ...targets,
      },
    };
  }

  /** The draft with a field answered. The fields after a target were about the old one, and start afresh. */
  answered(field: Field, given: Answers): DraftRuling {
    if (!field.isTarget) return { ...this.draft, answers: { ...this.draft.answers, ...given } };
    const earlier = this.fields.slice(0, this.fields.indexOf(field)).map(({ label }) => label);
    const kept = <Value>(byLabel: Partial<Record<string, Value>> = {}) =>
      Object.fromEntries(Object.entries(byLabel).filter(([label]) => earlier.includes(label)));
    const same = given[field.label] === field.value && field.target;
    const answers = { ...(same ? this.draft.answers : kept(this.draft.answers)), ...given };
    return { ...this.draft, answers, targets: kept(this.draft.targets), picking: undefined };
  }

  /** The draft with its changed targets taken as they now stand. Any that has gone still holds it up. */
  acceptingChanges(): DraftRuling {
    const renewed = this.changed.flatMap(({ label, now }) => (now ? [[label, now] as const] : []));
    return { ...this.draft, targets: { ...this.draft.targets, ...Object.fromEntries(renewed) } };
  }
}
