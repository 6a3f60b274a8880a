import { sideClass } from "../../model/sides";
import type { DrawTool } from "../state/draw-tool";
import { useEditor } from "../state/editor-state";
import { drawToolsFor } from "./draw-tools";

const POINTER = "M6 3l13 9-6 1.5 3 6.5-3 1-3-6.5L6 19z";
const POINTER_HINT = "Drag anything to move it, or its grips to size and turn it.";

export function DrawToolbar() {
  const editor = useEditor();
  const active = editor.drawTool.value;
  const button = (tool?: DrawTool) => {
    const pressed = tool?.name === active?.name;
    return (
      <button
        key={tool?.name}
        type="button"
        class={sideClass(tool?.side)}
        aria-pressed={pressed}
        onClick={() => (editor.drawTool.value = pressed ? undefined : tool)}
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
      <p class="quiet">{active?.hint ?? POINTER_HINT}</p>
    </footer>
  );
}
