import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { lastPress } from "../browser/second-tap";

/** A finger covers more than the pixel that it reports. */
const FINGER_PX = 3;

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
  const button = useRef<HTMLButtonElement>(null);
  const press = useMemo(lastPress, []);
  const [swapped, setSwapped] = useState(false);
  useLayoutEffect(() => {
    const box = button.current?.getBoundingClientRect();
    if (!box || !press || press !== lastPress()) return;
    const across = Math.abs(press.x - box.x - box.width / 2) < box.width / 2 + FINGER_PX;
    if (across && Math.abs(press.y - box.y - box.height / 2) < box.height) setSwapped(true);
  });
  return (
    <footer class={swapped ? "action-bar swapped" : "action-bar"}>
      <div>{other}</div>
      <div>
        <button
          ref={button}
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
