// The selection and the draft order in words, for a screen reader.
import type { Option, Preview } from "@proto/advice";
import type { Order } from "@proto/order";
import { generalName } from "../../descriptions/generals";
import { describeSpot } from "../../descriptions/places";
import { describePart, partName } from "../../descriptions/troops";
import { inches, percent, sentences } from "../../model/format";
import type { Spot } from "../../model/geometry";
import { detailsOf, endsPhase, moveOf } from "../../model/orders";
import type { View } from "../../model/view";
import { generalInHand } from "../map/general-tool";
import type { OrderComposer } from "../order-composer";
import { listedOptions } from "./OptionList";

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

const arrivingPlacement = ({ draft, arriving }: OrderComposer) =>
  detailsOf(draft.value?.order, "arrive")?.placements[arriving.value];

/** A group, a general or an arriving unit, if one is in hand. */
function spokenOthers(composer: OrderComposer, view: View): string {
  const group = composer.group.value;
  if (group) {
    const names = [
      ...group.parts.flatMap((id) => view.part(id) ?? []).map((part) => partName(view, part)),
      ...group.generals.map((command) => generalName(view, command)),
    ];
    return sentences(`Picked to move together: ${names.join(", ") || "nobody yet"}`);
  }
  const general = view.general(generalInHand(composer));
  if (general?.at)
    return sentences(`${generalName(view, general.command)}, ${describeSpot(general.at)}`);
  const arriving = arrivingPlacement(composer);
  return arriving ? sentences(`Marching on, and in hand: ${view.unit(arriving.unit).name}`) : "";
}

/** Where the draft leaves whatever is in hand. */
function endOf(composer: OrderComposer, order: Order, preview: Preview): Spot | undefined {
  const place = arrivingPlacement(composer)?.place;
  if (place?.case === "at") return place.value;
  if (order.kind.case === "moveGeneral") return preview.generals[0]?.at;
  const pivot = detailsOf(order, "moveTogether")?.parts[0];
  return pivot
    ? preview.parts.find(({ id }) => id === pivot)?.footprint?.centre
    : moveOf(order)?.to;
}

/** The selected troops, and what they can do. In deployment `view` has the draft's troops in it. */
export function spokenSelection(composer: OrderComposer, view: View): string {
  const part = view.part(composer.selected.value);
  if (!part) return spokenOthers(composer, view);
  if (view.deploying) return sentences(describePart(view, part));
  const advice = composer.advice.partOptions.value;
  if (!advice) return "";
  return sentences(
    describePart(view, part),
    advice.reach.length > 0 && `They can go ${inches(advice.allowance)}`,
    describeOptions(advice.options),
  );
}

/** The answers to a question, if there is a choice. */
export function spokenAnswers(composer: OrderComposer): string {
  const options = composer.advice.answering.value ? listedOptions(composer) : [];
  return options.length > 1 ? describeOptions(options) : "";
}

/** What the draft would do. A refusal is left to the panel, whose alert says it. */
export function spokenDraft(composer: OrderComposer, view: View): string {
  const draft = composer.draft.value;
  const { order, preview } = composer.previewer.latest.value ?? {};
  if (view.deploying || !draft || order !== draft.order || !preview || preview.refusal) return "";
  const to = endOf(composer, draft.order, preview);
  return sentences(
    draft.option && endsPhase(draft.option) ? `${draft.option.label}?` : describePreview(preview),
    to && `ends ${describeSpot(to)}`,
    "Enter confirms",
  );
}
