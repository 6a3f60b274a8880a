import { IconButton } from "./Icon";

interface Props {
  label: string;
  value: number;
  least?: number;
  most: number;
  onChange: (value: number) => void;
}

/** A count with buttons for one fewer and one more. */
export const Stepper = ({ label, value, least = 0, most, onChange }: Props) => (
  <div class="stepper" role="group" aria-label={label}>
    <span>{label}</span>
    <IconButton
      icon="minus"
      label="Fewer"
      disabled={value <= least}
      onClick={() => onChange(value - 1)}
    />
    {/* Preact writes the number 0 afresh at each render, which would be said each time. */}
    <output>{String(value)}</output>
    <IconButton
      icon="plus"
      label="More"
      disabled={value >= most}
      onClick={() => onChange(value + 1)}
    />
  </div>
);
