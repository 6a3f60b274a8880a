// What a player's selection and draft draw on the map.
import { create } from "@bufbuild/protobuf";
import { RectSchema } from "@proto/basics";
import type { Part } from "@proto/position";
import { Fragment } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { Arrow } from "../../drawing/Arrow";
import { Pin } from "../../drawing/MapFrame";
import { MapLabels, useKeptClear } from "../../drawing/PlacedLabel";
import { coveringRect, svgPoints, transformOf } from "../../drawing/svg";
import { General, GeneralReach } from "../../map/Generals";
import { Troops } from "../../map/Troops";
import { ahead, boxAt, centreOf, INCH, type Box } from "../../model/geometry";
import { detailsOf, moveOf } from "../../model/orders";
import { sideClass } from "../../model/sides";
import type { View } from "../../model/view";
import { ruleSetOf } from "../../rule-sets/registry";
import type { OrderComposer } from "../order-composer";
import type { Ghost, TroopTool } from "./troop-tool";

interface Props {
  composer: OrderComposer;
  view: View;
  tool: TroopTool;
}

const HANDLE_PX = { stalk: 34, knob: 16 };

/** The orders that send something to a spot of the player's choice, besides a part's own move. */
const PLACING = ["arrive", "moveGeneral"];

export function Reach({ composer }: Pick<Props, "composer">) {
  const order = composer.draft.value?.order;
  const placing = !order || !!moveOf(order) || PLACING.includes(order.kind.case ?? "");
  const reach = placing ? composer.range.value?.reach : undefined;
  return useMemo(() => {
    const outlines = reach?.map(({ corners }, index) => (
      <polygon key={index} points={svgPoints(corners)} />
    ));
    return placing ? (
      <g class="reach">
        <g class="rim">{outlines}</g>
        {outlines}
      </g>
    ) : null;
  }, [reach, !placing]);
}

/** The selected troops as they would stand after the draft order. */
function selectedAsMoved({ composer, view, tool }: Props): Part[] {
  const previewed = composer.preview.value?.parts.filter(({ footprint }) => footprint) ?? [];
  const part = previewed[0] ?? view.part(composer.selected.value);
  const { footprint } = tool;
  return part && footprint
    ? [{ ...part, host: 0, footprint: create(RectSchema, footprint) }]
    : previewed;
}

const ghostsOf = (props: Props): Ghost[] =>
  props.tool.ghosts ?? selectedAsMoved(props).map((part) => ({ part, thing: "ghost" }));

/** The generals that the draft moves, as they would stand, each with his reach from there. */
function GeneralGhosts({ composer, view }: Props) {
  const preview = composer.preview.value;
  const move = detailsOf(composer.draft.value?.order, "moveGeneral");
  const general = move && view.general(move.command);
  const unpreviewed = general ? [{ ...general, at: move.to }] : [];
  const look = preview?.refusal ? "ghost refused" : "ghost";
  return (preview?.generals.length ? preview.generals : unpreviewed).map((ghost) => (
    <Fragment key={ghost.command}>
      <GeneralReach view={view} general={ghost} full={!!move} />
      <General view={view} general={ghost} look={look} thing="ghost" />
    </Fragment>
  ));
}

function Targets({ composer, view }: Props) {
  const chosen = composer.draft.value?.option;
  const options = chosen ? [chosen] : (composer.advice.partOptions.value?.options ?? []);
  const { orders } = ruleSetOf(view);
  const targets = [
    ...options.map(({ order, target }) => (moveOf(order) ? undefined : target)),
    ...options.flatMap((option) => orders.otherTargets?.(view, option) ?? []),
  ];
  const boxes = new Set(targets.flatMap((target) => (target && view.targetBox(target)) ?? []));
  return (
    <>
      {[...boxes].map((box, index) => (
        <rect key={index} class="target" rx={20} {...coveringRect(box, 14)} />
      ))}
    </>
  );
}

function TurningHandle({ box }: { box: Box }) {
  const scale = useContext(MapLabels)?.camera.scale.value ?? 1;
  // At any zoom, a finger on the handle must be clear of the troops.
  const stalk = Math.max(1.3 * INCH, HANDLE_PX.stalk / scale);
  const spot = ahead(centreOf(box), box.facing, box.depth / 2 + stalk);
  useKeptClear(boxAt(spot, HANDLE_PX.knob / scale));
  return (
    <g class="handle" data-thing="handle">
      <path transform={transformOf(box)} d={`M0 ${-box.depth / 2}v${-stalk}`} />
      <Pin spot={spot}>
        <circle class="grip" r={22} />
        <circle r={HANDLE_PX.knob / 2} />
      </Pin>
    </g>
  );
}

export function DraftDrawing(props: Props) {
  const { composer, view, tool } = props;
  const preview = composer.preview.value;
  const part = view.part(composer.selected.value);
  const draft = composer.draft.value;
  const move = moveOf(draft?.order);
  const linesOfFire = part && draft ? ruleSetOf(view).orders.linesOfFire(view, part, draft) : [];
  const straight = part && move?.to ? [[view.spotOf(part), ...move.waypoints, move.to]] : [];
  const routes = preview?.routes.length ? preview.routes.map(({ points }) => points) : straight;
  const look = preview?.refusal ? "refused" : sideClass(composer.side);
  return (
    <>
      <Targets {...props} />
      {!view.deploying &&
        ghostsOf(props).map(({ part: ghost, thing }, index) => (
          <Troops
            key={index}
            view={view}
            part={ghost}
            look={`ghost ${preview?.refusal ? "refused" : ""}`}
            thing={thing}
          />
        ))}
      {!view.deploying && <GeneralGhosts {...props} />}
      {composer.pickingBox.value && (
        <rect class="picking-box" {...coveringRect(composer.pickingBox.value)} />
      )}
      {routes.map((points, index) => (
        <Arrow key={index} points={points} class={look} />
      ))}
      {linesOfFire.map((points, index) => (
        <Arrow key={`fire${index}`} points={points} class="cause" />
      ))}
      {tool.footprint && !composer.dragging.value && <TurningHandle box={tool.footprint} />}
    </>
  );
}
