import type { Part } from "@proto/position";
import type { ComponentChildren } from "preact";
import { focusOrders } from "../browser/focus";
import { DeploymentTool } from "../deployment/deployment-tool";
import { DeploymentPanel } from "../deployment/DeploymentPanel";
import { isSetUp, viewWithPlacements } from "../deployment/placements";
import { OnTable } from "../drawing/MapFrame";
import type { MapLayers } from "../map/TableMap";
import type { LiveMatch } from "../match/live-match";
import { detailsOf, placementsOf } from "../model/orders";
import type { View } from "../model/view";
import { addNextToGroup, movableTogether, pickedSoFar, selectNextCommand } from "../orders/groups";
import { ArrivalTool } from "../orders/map/arrival-tool";
import { DraftLabels, GestureRefusal } from "../orders/map/DraftLabels";
import { DraftDrawing, Reach } from "../orders/map/DraftMarks";
import { generalInHand, GeneralTool, selectNextGeneral } from "../orders/map/general-tool";
import { GroupTool } from "../orders/map/group-tool";
import { OrderTool } from "../orders/map/order-tool";
import type { TroopTool } from "../orders/map/troop-tool";
import type { OrderComposer } from "../orders/order-composer";
import { TURN_STEP } from "../orders/panel/MoveEditor";
import { listedOptions } from "../orders/panel/OptionList";
import { OrdersPanel } from "../orders/panel/OrdersPanel";
import { arrowKeys, type Keys } from "../ui/keys";

/** Everything that a player's seat adds to the screen. */
interface PlayerControls {
  /** The view to draw, which in deployment has the draft's troops in it. */
  view: View;
  layers: MapLayers;
  panel: ComponentChildren;
  keys: Keys;
}

/** The look that tells team-mates' troops from the player's own. */
export const teamLook = (match: LiveMatch, { unit }: Part) =>
  match.teamMateWith(unit) ? "mates" : "";

/** The table with the draft's troops on it, and those that the team has placed so far. */
function deploymentView({ draft, match, preview, side }: OrderComposer, live: View): View {
  const placed = match.lineup.value?.team.placements ?? [];
  if (!draft.value)
    return match.lineup.value && live.awaits(side) ? viewWithPlacements(live, placed) : live;
  const others = placed.filter(({ unit }) => !match.commands(unit));
  return viewWithPlacements(live, [...placementsOf(draft.value.order), ...others], preview.value);
}

/** `catchUp` brings the map back to the present, if it is showing the past. */
export function playerControls(
  composer: OrderComposer,
  live: View,
  catchUp?: () => void,
): PlayerControls {
  const draft = composer.draft.value;
  const arranging = live.deploying && draft !== undefined;
  const view = live.deploying ? deploymentView(composer, live) : live;
  const tool = toolFor(composer, view);
  const props = { composer, view, tool };
  const selected = composer.selected.value;
  const group = composer.group.value;
  const ready = arranging
    ? placementsOf(draft.order).map((_, index) => index + 1)
    : composer.advice.ready.value;
  const acting =
    !live.deploying && composer.advice.awaited.value && !composer.advice.answering.value;
  const target = draft?.option?.target?.kind;
  const partClass = (part: Part) => {
    const { id, side } = part;
    if (id === selected) return "selected";
    if (group?.parts.includes(id)) return "grouped";
    if (target?.case === "part" && target.value === id) return "targeted";
    if (arranging && isSetUp(view, part)) return "fixed";
    const look = teamLook(composer.match, part);
    if (!acting || side !== composer.side) return look;
    return ready.includes(id) ? "ready" : look || "spent";
  };
  const part = view.part(selected);
  return {
    view,
    layers: {
      tool,
      inHand: inHandOf(composer, view, tool),
      generals: group?.generals ?? (part && [view.unit(part.unit).command]),
      partClass,
      under: (
        <OnTable table={view.scenario}>
          <Reach composer={composer} />
        </OnTable>
      ),
      over: <DraftDrawing {...props} />,
      labels: (
        <>
          {!live.deploying && <DraftLabels {...props} />}
          <GestureRefusal {...props} />
        </>
      ),
    },
    panel:
      tool instanceof DeploymentTool ? (
        <DeploymentPanel {...props} tool={tool} />
      ) : (
        <OrdersPanel {...props} catchUp={catchUp} />
      ),
    keys: keysOf(composer, view, tool, ready),
  };
}

function toolFor(composer: OrderComposer, view: View): TroopTool {
  if (view.deploying) return new DeploymentTool(composer, view);
  const group = composer.group.value;
  if (group) return new GroupTool(composer, view, group);
  if (detailsOf(composer.draft.value?.order, "arrive")) return new ArrivalTool(composer, view);
  const tool = new OrderTool(composer, view);
  return generalInHand(composer) ? new GeneralTool(composer, view, tool) : tool;
}

/** What taps are giving orders to. Only a single part has an id that is a number. */
function inHandOf(composer: OrderComposer, view: View, tool: TroopTool): MapLayers["inHand"] {
  const dragged = composer.dragging.value;
  const general = generalInHand(composer);
  const part = view.part(composer.selected.value);
  const group = composer.group.value;
  if (group) {
    const first = view.part(group.parts[0] ?? 0);
    return { id: `group ${first?.id}`, spot: first && view.spotOf(first), dragged, several: true };
  }
  if (general) return { id: `general ${general}`, spot: view.general(general)?.at, dragged };
  if (tool instanceof ArrivalTool)
    return { id: `arrival ${composer.arriving.value}`, spot: tool.footprint?.centre, dragged };
  return part && part.side === composer.side
    ? { id: part.id, spot: view.spotOf(part), dragged }
    : undefined;
}

function keysOf(composer: OrderComposer, view: View, tool: TroopTool, ready: number[]): Keys {
  const part = view.part(composer.selected.value);
  const turn = (by: number) => {
    const facing = (tool.footprint ?? part?.footprint)?.facing;
    if (facing !== undefined) tool.face(facing + by);
  };
  const takeNext = (by: number) =>
    tool instanceof ArrivalTool ? tool.takeNext(by) : composer.selectNext(ready, by);
  const idle = !composer.busy.value;
  const mayGroup = idle && movableTogether(composer, view).length > 1;
  const composing: Keys = {
    ...Object.fromEntries(
      listedOptions(composer).map((option, index) => [
        index + 1,
        () => idle && !view.deploying && composer.choose(option),
      ]),
    ),
    ...(inHandOf(composer, view, tool) && arrowKeys((by) => tool.nudge(by))),
    n: ({ shiftKey }) => (shiftKey && mayGroup ? addNextToGroup(composer, view) : takeNext(1)),
    p: () => takeNext(-1),
    m: () => mayGroup && composer.selectGroup(pickedSoFar(composer, view)),
    c: () => mayGroup && selectNextCommand(composer, view),
    g: () => idle && selectNextGeneral(composer),
    q: () => turn(-TURN_STEP),
    e: () => turn(TURN_STEP),
    f: () => composer.proposeEnding(),
  };
  return {
    // A deployment takes many steps, so there the focus keeps its place in the list.
    ...(view.deploying ? composing : focusingOrders(composing)),
    Enter: ({ repeat }) => !repeat && composer.confirm(),
    Escape: () => composer.cancel(),
  };
}

/** After any of these keys Enter confirms, and does not press whichever button had the focus. */
function focusingOrders(keys: Keys): Keys {
  return Object.fromEntries(
    Object.entries(keys).map(([key, act]) => [
      key,
      (event: KeyboardEvent) => {
        act?.(event);
        focusOrders();
      },
    ]),
  );
}
