import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { ScenarioPicture } from "../../map/ScenarioPicture";
import { capitalised } from "../../model/format";
import { readScenarioFile } from "../../net/scenarios";
import { FileButton } from "../../ui/FileButton";
import { useAction } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { FailureNote } from "../../ui/RuleLink";
import { blankScenario } from "../file/blank";
import { decodeFile } from "../file/encoding";
import { ruleSetNamed, sketchOfText } from "../state/editor-rule-set";
import { useWorkspace } from "../state/workspace";

interface Props {
  onOpened?: () => void;
  /** Shown above the stock scenarios. */
  children: ComponentChildren;
}

/** The ways to begin a draft: from an empty table, a file or a stock scenario. */
export function StartingPoints({ onOpened, children }: Props) {
  const workspace = useWorkspace();
  const { catalogue, ruleSets } = workspace;
  const { run, failure } = useAction();

  const begin = (text: string) =>
    run(() =>
      Promise.resolve()
        .then(() => workspace.begin(text))
        .then(onOpened),
    );

  async function openFile(chosen: File) {
    const bytes = await readScenarioFile(chosen);
    const { text, form, isUtf8 } = await decodeFile(workspace.server, chosen.name, bytes);
    const editor = workspace.begin(text, form);
    if (editor && !isUtf8)
      editor.notice.value = `${chosen.name} is not UTF-8, but will be saved so.`;
    onOpened?.();
  }

  return (
    <div class="stack start">
      <div class="actions">
        {catalogue.ruleSets.map(({ name }) => (
          <button
            key={name}
            type="button"
            onClick={() => begin(blankScenario(name, ruleSetNamed(ruleSets, name).file))}
          >
            <Icon name="plus" /> Empty {name} table
          </button>
        ))}
        <FileButton onChoose={(chosen) => run(() => openFile(chosen))}>Open a file</FileButton>
      </div>
      <FailureNote failure={failure} />
      {children}
      <h2>Start from a stock scenario</h2>
      <div class="scenarios">
        {catalogue.files.map(({ name, text }) => (
          <StockCard key={name} text={text} onPick={() => begin(text)} />
        ))}
      </div>
    </div>
  );
}

function StockCard({ text, onPick }: { text: string; onPick: () => void }) {
  const { ruleSets } = useWorkspace();
  const sketch = useMemo(() => sketchOfText(ruleSets, text), [text]);
  return (
    <article class="scenario">
      <ScenarioPicture scenario={sketch} cropped />
      <h3>
        <button type="button" onClick={onPick}>
          {sketch.title}
        </button>
      </h3>
      <p class="facts">{capitalised(sketch.rules)} rules</p>
    </article>
  );
}
