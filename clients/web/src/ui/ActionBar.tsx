import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { lastPress } from "../browser/second-tap";

/** A browser gives a tap to a button that it misses by up to about this much. */
const FINGER_PX = 24;

interface Props {
  /** The button on the left, which never gives an order. */
  other?: ComponentChildren;
  children?: ComponentChildren;
}

/** Two buttons that keep their places, whatever else a panel holds. */
export const ActionBar = ({ other, children }: Props) => (
  <footer class="action-bar">
    <div>{other}</div>
    <div>{children}</div>
  </footer>
);

interface ConfirmProps extends Props {
  onConfirm: () => void;
  disabled?: boolean;
  danger?: boolean;
}

/**
 * A bar whose right-hand button gives an order. If that would appear where the user last pressed,
 * the two change places. Give the bar a new `key` for each new question.
 */
export function ConfirmBar({ other, onConfirm, disabled, danger, children }: ConfirmProps) {
  const bar = useRef<HTMLElement>(null);
  const press = useMemo(lastPress, []);
  /** How far right of the bar's middle that press was, if it was on the bar. */
  const [offset, setOffset] = useState(-Infinity);
  useLayoutEffect(() => {
    const box = bar.current?.getBoundingClientRect();
    if (!box || !press || press !== lastPress()) return;
    const [x, y] = [press.x - box.x - box.width / 2, press.y - box.y - box.height / 2];
    const reaches = (away: number, length: number) => Math.abs(away) < length / 2 + FINGER_PX;
    if (reaches(x, box.width) && reaches(y, box.height)) setOffset(Math.round(x));
  });
  const clearance = Math.max(FINGER_PX - Math.abs(offset), 0);
  return (
    <footer ref={bar} class={offset > 0 ? "action-bar swapped" : "action-bar"}>
      <div>{other}</div>
      <div style={{ "--clearance": `${clearance}px` }}>
        <button
          type="button"
          class={danger ? "danger" : "primary"}
          disabled={disabled}
          onClick={onConfirm}
        >
          {children}
        </button>
      </div>
    </footer>
  );
}
