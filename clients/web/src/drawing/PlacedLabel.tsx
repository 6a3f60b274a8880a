import { createContext, type ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Box } from "../model/geometry";
import type { LabelLayout, LabelRequest } from "./label-layout";

/** The layout of the map that is being drawn in. */
export const MapLabels = createContext<LabelLayout | undefined>(undefined);

interface Props extends Omit<LabelRequest, "forms"> {
  forms?: number;
  class: string;
  children: ComponentChildren;
}

/** HTML over the map, which is shortened, moved or dropped so as to cover nothing that matters. */
export function PlacedLabel({ subject, stance, rank, forms = 1, class: kind, children }: Props) {
  const layout = useContext(MapLabels);
  const label = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (label.current) layout?.setLabel(label.current, { subject, stance, rank, forms });
  });
  useLayoutEffect(() => {
    const element = label.current;
    return () => element && layout?.setLabel(element);
  }, [layout]);
  // A label that may be shortened is of no use to a screen reader, which has `MapNames`.
  return (
    <div ref={label} class={`label placed ${kind}`} aria-hidden={forms > 1}>
      {children}
    </div>
  );
}

/** Keeps labels off a box on the table. */
export function useKeptClear(box?: Box): void {
  const layout = useContext(MapLabels);
  const owner = useRef();
  useLayoutEffect(() => layout?.keepClear(owner, box), [layout, box]);
  useLayoutEffect(() => () => layout?.keepClear(owner), [layout]);
}
