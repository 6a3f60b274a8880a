import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface Props {
  onChoose: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ onChoose, children }: Props) {
  function choose(input: HTMLInputElement) {
    const chosen = input.files?.[0];
    if (chosen) onChoose(chosen);
    // Clearing the input lets the same file be chosen again once it is mended.
    input.value = "";
  }
  return (
    <label class="button">
      <Icon name="upload" />
      {children}
      <input class="unseen" type="file" onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}
