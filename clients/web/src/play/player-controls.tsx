import type { Part } from "@proto/position";
import type { ComponentChildren } from "preact";
import { DeploymentTool } from "../deployment/deployment-tool";
import { DeploymentPanel } from "../deployment/DeploymentPanel";
import { placementsOf, viewWithPlacements } from "../deployment/placements";
import type { MapLayers } from "../map/TableMap";
import { INCH } from "../model/geometry";
import { endsPhase } from "../model/orders";
import type { View } from "../model/view";
import { DraftDrawing, DraftLabels, Reach } from "../orders/DraftMarks";
import { TURN_STEP } from "../orders/MoveEditor";
import type { OrderComposer } from "../orders/order-composer";
import { OrderTool } from "../orders/order-tool";
import { listedOptions, OrdersPanel } from "../orders/OrdersPanel";
import type { TroopTool } from "../orders/troop-tool";
import type { Keys } from "../ui/keys";

/** Everything that a player's seat adds to the screen. */
export interface PlayerControls {
  /** The view to draw, which in deployment has the draft's troops in it. */
  view: View;
  layers: MapLayers;
  panel: ComponentChildren;
  keys: Keys;
}

export function playerControls(composer: OrderComposer, live: View): PlayerControls {
  const draft = composer.draft.value;
  const arranging = live.deploying && draft !== undefined;
  const view = arranging
    ? viewWithPlacements(live, placementsOf(draft.order), composer.preview.value)
    : live;
  const tool = live.deploying ? new DeploymentTool(composer, view) : new OrderTool(composer, view);
  const props = { composer, view, tool };
  const selected = composer.selected.value;
  const ready = arranging ? view.parts.map(({ id }) => id) : composer.ready.value;
  const partClass = ({ id }: Part) =>
    id === selected ? "selected" : ready.includes(id) ? "ready" : "";
  return {
    view,
    layers: {
      tool: tool,
      partClass,
      under: <Reach composer={composer} />,
      over: <DraftDrawing {...props} />,
      labels: !live.deploying && <DraftLabels {...props} />,
    },
    panel:
      tool instanceof DeploymentTool ? (
        <DeploymentPanel {...props} tool={tool} />
      ) : (
        <OrdersPanel {...props} />
      ),
    keys: keysOf(composer, view, tool, ready),
  };
}

function keysOf(composer: OrderComposer, view: View, tool: TroopTool, ready: number[]): Keys {
  const part = view.part(composer.selected.value);
  const cycle = (by: number) => {
    const at = ready.indexOf(composer.selected.value);
    composer.select(ready.at(at < 0 ? Math.min(by, 0) : (at + by) % ready.length) ?? 0);
  };
  const turn = (by: number) => {
    const facing = (tool.footprint ?? part?.footprint)?.facing;
    if (facing !== undefined) tool.face(facing + by);
  };
  const walk = (x: number, y: number) => (event: KeyboardEvent) =>
    tool.nudge({ x: x * arrowKeyStep(event), y: y * arrowKeyStep(event) });
  const idle = !composer.busy.value;
  return {
    ...Object.fromEntries(
      listedOptions(composer).map((option, index) => [
        index + 1,
        () => idle && !view.deploying && composer.choose(option),
      ]),
    ),
    ...(part &&
      part.side === composer.side && {
        ArrowUp: walk(0, 1),
        ArrowDown: walk(0, -1),
        ArrowLeft: walk(-1, 0),
        ArrowRight: walk(1, 0),
      }),
    n: () => cycle(1),
    p: () => cycle(-1),
    q: () => turn(-TURN_STEP),
    e: () => turn(TURN_STEP),
    Enter: ({ repeat }) => !repeat && composer.confirm(),
    Escape: () => composer.cancel(),
    f: ({ repeat }) =>
      idle && !repeat && void composer.give(composer.sideOptions.value.find(endsPhase)?.order),
  };
}

/** How far one press of an arrow key moves troops. */
const arrowKeyStep = ({ shiftKey }: KeyboardEvent) => (shiftKey ? INCH / 10 : INCH);
