// The selection and the draft order in words, for a screen reader.
import type { Option, Preview } from "@proto/advice";
import { describeSpot } from "../descriptions/places";
import { describePart } from "../descriptions/troops";
import { inches, percent, sentences } from "../model/format";
import { endsPhase, moveOf } from "../model/orders";
import type { View } from "../model/view";
import type { OrderComposer } from "./order-composer";
import { listedOptions } from "./OrdersPanel";

/** Those that have a number key. */
const MOST_OPTIONS = 9;

function describeOptions(options: Option[]): string {
  const numbered = options.slice(0, MOST_OPTIONS).map(({ label }, at) => `${at + 1}, ${label}`);
  const more = options.length - numbered.length;
  return sentences(...numbered, more > 0 && `and ${more} more in the list`);
}

function describePreview({ summary, assumptions, odds }: Preview): string {
  const chances = odds.map(
    ({ label, chances }) =>
      `${label}: ${chances.map((it) => `${it.outcome} ${percent(it.probability)}`).join(", ")}`,
  );
  return sentences(summary, ...assumptions.map((it) => `Assumed, not known: ${it}`), ...chances);
}

/** The selected troops, and what they can do. In deployment `view` has the draft's troops in it. */
export function spokenSelection(composer: OrderComposer, view: View): string {
  const part = view.part(composer.selected.value);
  if (!part) return "";
  if (view.deploying) return sentences(describePart(view, part));
  const advice = composer.partOptions.value;
  if (!advice) return "";
  return sentences(
    describePart(view, part),
    advice.reach.length > 0 && `They can go ${inches(advice.allowance)}`,
    describeOptions(advice.options),
  );
}

/** The answers to a question, if there is a choice. */
export function spokenAnswers(composer: OrderComposer): string {
  const options = composer.answering.value ? listedOptions(composer) : [];
  return options.length > 1 ? describeOptions(options) : "";
}

/** What the draft would do. A refusal is left to the panel, whose alert says it. */
export function spokenDraft(composer: OrderComposer, view: View): string {
  const draft = composer.draft.value;
  const { order, preview } = composer.previewed.value ?? {};
  if (view.deploying || !draft || order !== draft.order || !preview || preview.refusal) return "";
  const to = moveOf(order)?.to;
  return sentences(
    draft.option && endsPhase(draft.option) ? `${draft.option.label}?` : describePreview(preview),
    to && `ends ${describeSpot(to)}`,
    "Enter confirms",
  );
}
