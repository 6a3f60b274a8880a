import { useMemo } from "preact/hooks";
import { ScenarioPicture } from "../map/ScenarioPicture";
import { capitalised } from "../model/format";
import { decodeScenario, readScenarioFile } from "../net/scenarios";
import { FileButton } from "../ui/FileButton";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { FailureNote } from "../ui/RuleLink";
import { blankScenario } from "./file/blank";
import { layoutOf, sketchOf } from "./file/layout";
import { hasComments, readToml } from "./file/toml";
import { useEditor } from "./state/editor-state";

/** The ways to begin a draft: from an empty table, a file or a stock scenario. */
export function StartingPoints({ onOpened }: { onOpened?: () => void }) {
  const editor = useEditor();
  const { run, failure } = useAction();
  const open = (text: string) => {
    editor.open(text);
    onOpened?.();
  };

  async function openFile(chosen: File) {
    const text = await decodeScenario(editor.server, await readScenarioFile(chosen));
    open(text);
    if (hasComments(text)) {
      editor.notice.value = `${chosen.name} has comments. Saving keeps every key and value, but not those.`;
    }
  }

  return (
    <div class="stack start">
      <div class="actions">
        {editor.catalogue.ruleSets.map(({ name }) => (
          <button
            key={name}
            type="button"
            onClick={() => open(blankScenario(name, editor.ruleSetNamed(name).file))}
          >
            <Icon name="plus" /> Empty {name} table
          </button>
        ))}
        <FileButton onChoose={(chosen) => run(() => openFile(chosen))}>Open a file</FileButton>
      </div>
      <FailureNote failure={failure} />
      <h3>Or change a stock scenario</h3>
      <div class="scenarios">
        {editor.catalogue.files.map(({ name, text }) => (
          <StockCard key={name} text={text} onPick={() => open(text)} />
        ))}
      </div>
    </div>
  );
}

function StockCard({ text, onPick }: { text: string; onPick: () => void }) {
  const editor = useEditor();
  const file = useMemo(() => readToml(text), [text]);
  const sketch = useMemo(
    () => sketchOf(file, layoutOf(file), editor.ruleSetNamed(file.word("rules")).file),
    [file],
  );
  return (
    <article class="scenario">
      <ScenarioPicture scenario={sketch} cropped />
      <h3>
        <button type="button" onClick={onPick}>
          {sketch.title}
        </button>
      </h3>
      <p class="facts">{capitalised(file.word("rules"))} rules</p>
    </article>
  );
}
