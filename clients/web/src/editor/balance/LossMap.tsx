import { Side } from "@proto/basics";
import { useMemo } from "preact/hooks";
import { ScenarioPicture } from "../../map/ScenarioPicture";
import { ORIGIN } from "../../model/geometry";
import { sideClass } from "../../model/sides";
import { sketchOfText } from "../state/editor-rule-set";
import { useEditor } from "../state/editor-state";
import type { BalanceResult } from "./result-store";

/** The table that was tested, with each side's emblem as large as its losses in each square. */
export function LossMap({ result, caption }: { result: BalanceResult; caption: string }) {
  const { ruleSets } = useEditor();
  const scenario = useMemo(() => sketchOfText(ruleSets, result.text), [result.text]);
  const { tolls, tollSquare } = result.balance;
  const worst = Math.max(...tolls.flatMap(({ red, blue }) => [red, blue]), 1);
  const marks = tolls
    .flatMap(({ centre = ORIGIN, red, blue }) => [
      { centre, side: Side.RED, lost: red },
      { centre, side: Side.BLUE, lost: blue },
    ])
    .filter(({ lost }) => lost > 0)
    .sort((a, b) => b.lost - a.lost);
  return (
    <figure class="losses">
      <ScenarioPicture scenario={scenario} />
      <svg viewBox={`0 ${-scenario.depth} ${scenario.width} ${scenario.depth}`} aria-hidden="true">
        {marks.map(({ centre, side, lost }, index) => (
          <path
            key={index}
            class={`toll ${sideClass(side)}`}
            d={side === Side.RED ? DIAMOND : DISC}
            transform={`translate(${centre.x} ${-centre.y}) scale(${0.6 * tollSquare * Math.sqrt(lost / worst)})`}
          />
        ))}
      </svg>
      <figcaption class="quiet">{caption}</figcaption>
    </figure>
  );
}

// The two have the same area.
const DIAMOND = "M0-1.253L1.253 0 0 1.253-1.253 0z";
const DISC = "M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0z";
