import { useMemo } from "preact/hooks";
import { Picture } from "../map/Picture";
import { capitalised } from "../model/words";
import { readScenarioFile } from "../net/scenarios";
import { FileButton } from "../ui/FileButton";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Rules";
import { useBench } from "./bench";
import { blankScenario } from "./file/blank";
import { sketchOf, thingsOf } from "./file/layout";
import { decode, hasComments, readText } from "./file/text";

/** Where a draft comes from: an empty table, a file or a stock scenario. */
export function Start({ onOpened }: { onOpened?: () => void }) {
  const bench = useBench();
  const { run, complaint } = useAction();
  const open = (text: string) => {
    bench.open(text);
    onOpened?.();
  };

  async function openFile(chosen: File) {
    const text = decode(await readScenarioFile(chosen));
    open(text);
    if (hasComments(text)) {
      bench.notice.value = `${chosen.name} has comments. Saving keeps every key and value, but not those.`;
    }
  }

  return (
    <div class="stack start">
      <div class="actions">
        {bench.catalogue.ruleSets.map(({ name }) => (
          <button key={name} type="button" onClick={() => open(blankScenario(name))}>
            <Icon name="plus" /> Empty {name} table
          </button>
        ))}
        <FileButton onChoose={(chosen) => run(() => openFile(chosen))}>Open a file</FileButton>
      </div>
      <Problem complaint={complaint} />
      <h3>Or change a stock scenario</h3>
      <div class="scenarios">
        {bench.catalogue.files.map(({ name, text }) => (
          <StockCard key={name} text={text} onPick={() => open(text)} />
        ))}
      </div>
    </div>
  );
}

function StockCard({ text, onPick }: { text: string; onPick: () => void }) {
  const file = useMemo(() => readText(text), [text]);
  const sketch = useMemo(() => sketchOf(file, thingsOf(file)), [file]);
  return (
    <article class="scenario">
      <Picture scenario={sketch} cropped />
      <h3>
        <button type="button" onClick={onPick}>
          {sketch.title}
        </button>
      </h3>
      <p class="facts">{capitalised(file.word("rules"))} rules</p>
    </article>
  );
}
