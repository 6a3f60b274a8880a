import { sideClass } from "../../model/sides";
import type { DrawTool } from "../state/draw-tool";
import { useEditor } from "../state/editor-state";
import { cursorStart } from "./map-keys";

export const ToolIcon = ({ icon }: { icon: string }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path class="glyph" d={icon} />
  </svg>
);

const POINTER = "M6 3l13 9-6 1.5 3 6.5-3 1-3-6.5L6 19z";

/** Takes up a tool, or puts it down again. With no tool it stands for the pointer. */
export function ToolButton({ tool, onTaken }: { tool?: DrawTool; onTaken?: () => void }) {
  const editor = useEditor();
  const pressed = tool?.name === editor.drawTool.value?.name;
  function press({ detail }: MouseEvent) {
    const byKeyboard = detail === 0;
    editor.takeUp(pressed ? undefined : tool, byKeyboard ? cursorStart(editor) : undefined);
    onTaken?.();
    if (byKeyboard) document.querySelector<HTMLElement>(".stage")?.focus();
  }
  return (
    <button
      type="button"
      class={sideClass(tool?.side)}
      aria-pressed={pressed}
      disabled={!editor.readable.value}
      onClick={press}
    >
      <ToolIcon icon={tool?.icon ?? POINTER} />
      {tool?.name ?? "Select"}
    </button>
  );
}
