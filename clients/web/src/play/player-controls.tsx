import type { Part } from "@proto/position";
import type { ComponentChildren } from "preact";
import { focusOrders } from "../browser/focus";
import { DeploymentTool } from "../deployment/deployment-tool";
import { DeploymentPanel } from "../deployment/DeploymentPanel";
import { placementsOf, viewWithPlacements } from "../deployment/placements";
import type { MapLayers } from "../map/TableMap";
import type { View } from "../model/view";
import { DraftDrawing, DraftLabels, GestureRefusal, Reach } from "../orders/DraftMarks";
import { TURN_STEP } from "../orders/MoveEditor";
import type { OrderComposer } from "../orders/order-composer";
import { OrderTool } from "../orders/order-tool";
import { listedOptions, OrdersPanel } from "../orders/OrdersPanel";
import type { TroopTool } from "../orders/troop-tool";
import { arrowKeys, type Keys } from "../ui/keys";

/** Everything that a player's seat adds to the screen. */
export interface PlayerControls {
  /** The view to draw, which in deployment has the draft's troops in it. */
  view: View;
  layers: MapLayers;
  panel: ComponentChildren;
  keys: Keys;
}

/** `catchUp` brings the map back to the present, if it is showing the past. */
export function playerControls(
  composer: OrderComposer,
  live: View,
  catchUp?: () => void,
): PlayerControls {
  const draft = composer.draft.value;
  const arranging = live.deploying && draft !== undefined;
  const view = arranging
    ? viewWithPlacements(live, placementsOf(draft.order), composer.preview.value)
    : live;
  const tool = live.deploying ? new DeploymentTool(composer, view) : new OrderTool(composer, view);
  const props = { composer, view, tool };
  const selected = composer.selected.value;
  const ready = arranging ? view.parts.map(({ id }) => id) : composer.ready.value;
  const acting = !live.deploying && composer.awaited.value && !composer.answering.value;
  const partClass = ({ id, side }: Part) => {
    if (id === selected) return "selected";
    if (!acting || side !== composer.side) return "";
    return ready.includes(id) ? "ready" : "spent";
  };
  const part = view.part(selected);
  const own = part && part.side === composer.side ? part : undefined;
  return {
    view,
    layers: {
      tool,
      inHand: own && { id: own.id, spot: view.spotOf(own), dragged: composer.dragging.value },
      partClass,
      under: <Reach composer={composer} />,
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

function keysOf(composer: OrderComposer, view: View, tool: TroopTool, ready: number[]): Keys {
  const part = view.part(composer.selected.value);
  const turn = (by: number) => {
    const facing = (tool.footprint ?? part?.footprint)?.facing;
    if (facing !== undefined) tool.face(facing + by);
  };
  const idle = !composer.busy.value;
  const own = part && part.side === composer.side;
  const composing: Keys = {
    ...Object.fromEntries(
      listedOptions(composer).map((option, index) => [
        index + 1,
        () => idle && !view.deploying && composer.choose(option),
      ]),
    ),
    ...(own && arrowKeys((by) => tool.nudge(by))),
    n: () => composer.selectNext(ready),
    p: () => composer.selectNext(ready, -1),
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
