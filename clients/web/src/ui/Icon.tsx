const STROKES = {
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  ruler: "M3 16L16 3l5 5L8 21zM7 12l2 2M10 9l2 2M13 6l2 2",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  menu: "M4 6h16M4 12h16M4 18h16",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  left: "M4 4v5h5M4.5 9A8 8 0 1 1 4 14",
  right: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  send: "M4 12L20 4l-5 16-3-7z",
  upload: "M12 16V4M7 9l5-5 5 5M4 16v4h16v-4",
  move: "M5 19L19 5M10 5h9v9",
  enter: "M14 4h6v16h-6M3 12h11M10 8l4 4-4 4",
  leave: "M10 4H4v16h6M10 12h11M17 8l4 4-4 4",
  shoot: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M12 2v7M12 15v7M2 12h7M15 12h7",
  attack: "M4 4l14 14M20 4L6 18M14 20l6-6M4 14l6 6",
  shield: "M12 3l8 3q0 11-8 15Q4 17 4 6z",
  several: "M3 15h7v5H3zM14 15h7v5h-7zM12 12V3M8 7l4-4 4 4",
  column: "M8 4h8v16H8zM8 9.5h8M8 14.5h8",
  line: "M2 10.5h20v3H2z",
  square: "M7 7h10v10H7zM12 2v5M12 17v5M2 12h5M17 12h5",
  sabre: "M5 20l3-3M5 15l5 5M8 17Q18 13 20 3",
  cuirass: "M8 4q4 3 8 0l4 3-3 4v7l-5 3-5-3v-7L4 7zM12 8v12",
  lance: "M4 21L20 3M17 6.5l4 8-9-2.5",
  horseshoe: "M5 4h3Q3 20 12 20T16 4h3",
  flag: "M6 21V4h12l-3 4 3 4H6",
  ladder: "M7 2v20M17 2v20M7 7h10M7 12h10M7 17h10",
  flame: "M13 2q0 5 4 8a7 7 0 1 1-10 0l2 3q0-7 4-11z",
  water: "M12 3q11 17 0 18Q1 20 12 3z",
  crown: "M4 19L3 7l5 5 4-8 4 8 5-5-1 12z",
  wand: "M3 21l10-10M16 2v4M16 10v4M18 8h4M10 8h4",
  ward: "M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3z",
  wing: "M3 19Q4 5 22 4q-1 5-7 6l3 1q-2 4-8 4l2 1q-3 3-9 3z",
  heart: "M12 20Q-2 10 5 5q4-2 7 3 3-5 7-3 7 5-7 15z",
} as const;

export type IconName = keyof typeof STROKES;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path class="glyph" d={STROKES[name]} />
  </svg>
);

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  disabled?: boolean;
}

/** It keeps the focus when disabled, as when a count that is being stepped reaches its limit. */
export const IconButton = ({ icon, label, pressed, disabled, onClick }: ButtonProps) => (
  <button
    type="button"
    class="square"
    title={label}
    aria-label={label}
    aria-pressed={pressed}
    aria-disabled={disabled}
    onClick={disabled ? undefined : onClick}
  >
    <Icon name={icon} />
  </button>
);
