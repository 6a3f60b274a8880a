import type { Part } from "@proto/position";
import type { View } from "../../model/view";
import { brigadeOf } from "./troops";

/** A brigade's moves of occupation, as 1, 2, 3. */
export function Occupation({ view, part }: { view: View; part: Part }) {
  const brigade = brigadeOf(part);
  if (!brigade || !part.section) return null;
  const needed = view.houseRule("moves_to_occupy") ?? 0;
  const label = `Occupation ${brigade.occupation} of ${needed}`;
  return (
    <span class="occupation" role="img" title={label} aria-label={label}>
      {Array.from({ length: needed }, (_, index) => (
        <i key={index} class={index < brigade.occupation ? "done" : undefined}>
          {index + 1}
        </i>
      ))}
    </span>
  );
}
