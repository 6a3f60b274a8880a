import type { Part } from "@proto/position";
import type { ComponentChildren } from "preact";
import type { Layers } from "../map/Board";
import type { Table } from "../model/table";
import type { Keys } from "../ui/hooks";
import { isEnding, type Commander } from "./commander";
import { Deploying } from "./deploying";
import { deployed, placementsOf } from "./deployment";
import { DeploymentPanel } from "./DeploymentPanel";
import { TURN_STEP } from "./Editors";
import { Playing, stride, type Handler } from "./handling";
import { DraftDrawing, DraftLabels, Reach } from "./Marks";
import { listedOptions, OrdersPanel } from "./OrdersPanel";

/** Everything that a player's seat adds to the screen. */
export interface Command {
  /** The table to draw, which in deployment is the draft's. */
  table: Table;
  layers: Layers;
  panel: ComponentChildren;
  keys: Keys;
}

export function commandOf(commander: Commander, live: Table): Command {
  const draft = commander.draft.value;
  const arranging = live.deploying && draft !== undefined;
  const table = arranging
    ? deployed(live, placementsOf(draft.order), commander.preview.value)
    : live;
  const handler = live.deploying ? new Deploying(commander, table) : new Playing(commander, table);
  const props = { commander, table, handler };
  const selected = commander.selected.value;
  const ready = arranging ? table.parts.map(({ id }) => id) : commander.ready.value;
  const looks = ({ id }: Part) =>
    id === selected ? "selected" : ready.includes(id) ? "ready" : "";
  return {
    table,
    layers: {
      tool: handler,
      looks,
      under: <Reach commander={commander} />,
      over: <DraftDrawing {...props} />,
      labels: !live.deploying && <DraftLabels {...props} />,
    },
    panel:
      handler instanceof Deploying ? (
        <DeploymentPanel {...props} handler={handler} />
      ) : (
        <OrdersPanel {...props} />
      ),
    keys: keysOf(commander, table, handler, ready),
  };
}

function keysOf(commander: Commander, table: Table, handler: Handler, ready: number[]): Keys {
  const part = table.part(commander.selected.value);
  const cycle = (by: number) => {
    const at = ready.indexOf(commander.selected.value);
    commander.select(ready.at(at < 0 ? Math.min(by, 0) : (at + by) % ready.length) ?? 0);
  };
  const turn = (by: number) => {
    const facing = (handler.footprint ?? part?.footprint)?.facing;
    if (facing !== undefined) handler.face(facing + by);
  };
  const walk = (x: number, y: number) => (event: KeyboardEvent) =>
    handler.nudge({ x: x * stride(event), y: y * stride(event) });
  const idle = !commander.busy.value;
  return {
    ...Object.fromEntries(
      listedOptions(commander).map((option, index) => [
        index + 1,
        () => idle && !table.deploying && commander.choose(option),
      ]),
    ),
    ...(part &&
      part.side === commander.side && {
        ArrowUp: walk(0, 1),
        ArrowDown: walk(0, -1),
        ArrowLeft: walk(-1, 0),
        ArrowRight: walk(1, 0),
      }),
    n: () => cycle(1),
    p: () => cycle(-1),
    q: () => turn(-TURN_STEP),
    e: () => turn(TURN_STEP),
    Enter: ({ repeat }) => !repeat && commander.confirm(),
    Escape: () => commander.cancel(),
    f: ({ repeat }) =>
      idle && !repeat && void commander.give(commander.sideOptions.value.find(isEnding)?.order),
  };
}
