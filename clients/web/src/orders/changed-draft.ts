// An order is never given for troops, or against a target, other than those that the player chose.
import { equals } from "@bufbuild/protobuf";
import { PartSchema, type Part } from "@proto/position";
import { partName } from "../descriptions/troops";
import type { DraftOrder, Group } from "../model/orders";
import type { View } from "../model/view";

interface Composing {
  selected: number;
  group?: Group;
  draft?: DraftOrder;
  answering: boolean;
  inTeam: boolean;
}

/** The troops that a draft is aimed at, if it is aimed at troops in the open. */
function targetedPart({ order, option }: DraftOrder): number {
  const details = order.kind.value;
  const named = details && "target" in details ? details.target : undefined;
  const kind = (named ?? option?.target)?.kind;
  return kind?.case === "part" ? kind.value : 0;
}

const placeOf = ({ unit, section, footprint }: Part) =>
  [unit, section, footprint?.centre?.x, footprint?.centre?.y].join();

/** A sentence that says why the draft or the selection must be dropped, if it must. */
export function changeUnder(
  { selected, group, draft, answering, inTeam }: Composing,
  before: View,
  after: View,
) {
  if (answering) {
    // The question may have been answered from another device, and followed by one of the same
    // kind. Neither the umpire's points and turns nor a sighting can alter it.
    const [then, now] = [before, after].map(({ pieces }) =>
      JSON.stringify(
        pieces.filter(({ kind }) => kind.case !== "adjustments" && kind.case !== "sighting"),
      ),
    );
    return then === now ? undefined : "The table has changed, and the question may be another.";
  }
  // An id can pass to other troops of the same unit, so any difference counts.
  for (const id of [selected, ...(group?.parts ?? []), draft ? targetedPart(draft) : 0]) {
    const [then, now] = [before.part(id), after.part(id)];
    if (!then) continue;
    if (!now) return `${partName(before, then)}: gone since you chose.`;
    // Team-mates shoot at the same troops all the time, and the preview shows what that alters.
    if (draft && (inTeam ? placeOf(then) !== placeOf(now) : !equals(PartSchema, then, now)))
      return `${partName(before, then)}: changed since you chose.`;
  }
  return undefined;
}
