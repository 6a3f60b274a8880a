import type { Option } from "@proto/advice";
import { detailsOf, endsPhase } from "../../model/orders";
import type { View } from "../../model/view";
import { Icon } from "../../ui/Icon";
import type { OrderComposer } from "../order-composer";
import { iconOf } from "../targeting";

/** The options that the panel lists, which the number keys choose among. */
export function listedOptions(composer: OrderComposer): Option[] {
  if (composer.group.value) return [];
  const ofPart = composer.selected.value !== 0 && !composer.advice.answering.value;
  return ofPart
    ? (composer.advice.partOptions.value?.options ?? [])
    : composer.advice.sideOptions.value.filter((option) => !endsPhase(option));
}

export const OptionList = ({ composer, view }: { composer: OrderComposer; view: View }) => (
  <ul class="options" aria-label="Options">
    {listedOptions(composer).map((option, index) => (
      <li key={index} class={detailsOf(option.order, "moveGeneral") && "brief"}>
        <button
          type="button"
          class={option === composer.advice.arrival.value ? "row arrival" : "row"}
          aria-pressed={option.label === composer.draft.value?.option?.label}
          disabled={composer.busy.value}
          onClick={() => composer.choose(option)}
        >
          <Icon name={iconOf(view, option)} />
          <span>{option.label}</span>
          {index < 9 && <kbd>{index + 1}</kbd>}
        </button>
      </li>
    ))}
  </ul>
);
