// Turns taps and drags on the map into a general's move (B20). The server takes him as far as he can go.
import { batch } from "@preact/signals";
import { touchedId, type Drag, type MapTouch } from "../../drawing/gestures";
import { boxAt, ORIGIN, roundedSpot, shifted, type Spot } from "../../model/geometry";
import { detailsOf, orderOf } from "../../model/orders";
import type { View } from "../../model/view";
import { generalsOption } from "../groups";
import type { OrderComposer } from "../order-composer";
import { draftDrag, type TroopTool } from "./troop-tool";

/** The command whose general the draft moves, or 0. */
export const generalInHand = (composer: OrderComposer) =>
  detailsOf(composer.draft.value?.order, "moveGeneral")?.command ?? 0;

/** The side's own general under a touch, or 0. */
export function touchedGeneral(composer: OrderComposer, view: View, touch: MapTouch): number {
  const general = view.general(touchedId(touch, "general") ?? 0);
  return general && general.side === composer.side ? general.command : 0;
}

/** Drafts the suggested move of a general, and says whether he has one. */
export function selectGeneral(composer: OrderComposer, command: number): boolean {
  const option = generalsOption(composer, command);
  if (!option) return false;
  batch(() => {
    composer.select(0);
    composer.choose(option);
  });
  return true;
}

export function selectNextGeneral(composer: OrderComposer): void {
  const able = composer.advice.sideOptions.value.flatMap(
    ({ order }) => detailsOf(order, "moveGeneral")?.command ?? [],
  );
  selectGeneral(composer, able[(able.indexOf(generalInHand(composer)) + 1) % able.length] ?? 0);
}

function sendGeneral(composer: OrderComposer, command: number, to: Spot): void {
  composer.propose({
    order: orderOf({ case: "moveGeneral", value: { command, to: roundedSpot(to) } }),
    option: generalsOption(composer, command),
  });
}

/** One who cannot ride can still be dragged, for the server to say why not. */
export function generalDrag(composer: OrderComposer, command: number, breadth: number): Drag {
  composer.select(0);
  return draftDrag(composer, (spot) => {
    composer.pointedAt.value = boxAt(spot, breadth);
    sendGeneral(composer, command, spot);
  });
}

export class GeneralTool implements TroopTool {
  /** `others` acts on gestures that are not for the general. */
  constructor(
    private readonly composer: OrderComposer,
    private readonly view: View,
    private readonly others: TroopTool,
  ) {}

  tap(touch: MapTouch): void {
    const { composer, view } = this;
    if (touch.thing === "ghost") return;
    const general = touchedGeneral(composer, view, touch);
    const own = view.part(touchedId(touch, "part") ?? 0)?.side === composer.side;
    if (!touch.near && general === generalInHand(composer)) composer.select(0);
    else if (!touch.near && (general || own)) this.others.tap?.(touch);
    else {
      composer.pointedAt.value = boxAt(touch.spot, touch.breadth);
      sendGeneral(composer, generalInHand(composer), touch.spot);
    }
  }

  grab(touch: MapTouch): Drag | undefined {
    const { composer } = this;
    return touch.thing === "ghost"
      ? generalDrag(composer, generalInHand(composer), touch.breadth)
      : this.others.grab?.(touch);
  }

  nudge(by: Spot): void {
    const move = detailsOf(this.composer.draft.value?.order, "moveGeneral");
    if (move?.to) sendGeneral(this.composer, move.command, shifted(move.to, ORIGIN, by));
  }

  face(): void {
    // A general has no front.
  }
}
