import { sideClass } from "../../model/sides";
import type { DrawTool } from "../state/draw-tool";
import { useEditor } from "../state/editor-state";
import { drawToolsFor } from "./draw-tools";
import { cursorStart } from "./map-keys";

const POINTER = "M6 3l13 9-6 1.5 3 6.5-3 1-3-6.5L6 19z";
const POINTER_HINT = "Drag anything to move it, or its grips to size and turn it.";
const CURSOR_HINT = "The arrows move the cross, Enter taps there, and Esc puts the tool down.";

export function DrawToolbar() {
  const editor = useEditor();
  const active = editor.drawTool.value;
  const choose = (tool: DrawTool | undefined, byKeyboard: boolean) => {
    editor.drawTool.value = tool;
    editor.cursor.value = tool && byKeyboard ? cursorStart(editor) : undefined;
    if (byKeyboard) document.querySelector<HTMLElement>(".stage")?.focus();
  };
  const hint = active && editor.cursor.value ? CURSOR_HINT : (active?.hint ?? POINTER_HINT);
  const button = (tool?: DrawTool) => {
    const pressed = tool?.name === active?.name;
    return (
      <button
        key={tool?.name}
        type="button"
        class={sideClass(tool?.side)}
        aria-pressed={pressed}
        disabled={!editor.readable.value}
        onClick={({ detail }) => choose(pressed ? undefined : tool, detail === 0)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path class="glyph" d={tool?.icon ?? POINTER} />
        </svg>
        {tool?.name ?? "Select"}
      </button>
    );
  };
  return (
    <footer class="palette">
      <div role="toolbar" aria-label="Draw">
        {button()}
        {drawToolsFor(editor.ruleSet).map(button)}
      </div>
      <p class="quiet">{hint}</p>
    </footer>
  );
}
