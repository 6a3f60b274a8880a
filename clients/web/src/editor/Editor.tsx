import { useTitle } from "../browser/alerts";
import { ConnectionBanner } from "../ui/ConnectionBanner";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { DraftList } from "./start/DraftList";
import { draftName } from "./drafts/draft-store";
import { StartingPoints } from "./start/StartingPoints";
import { EditorBar } from "./EditorBar";
import { DrawToolbar } from "./map/DrawToolbar";
import { EditorMap } from "./map/EditorMap";
import { ArmiesPanel } from "./panels/ArmiesPanel";
import { HouseRulesPanel } from "./panels/HouseRulesPanel";
import { MapPanel } from "./panels/MapPanel";
import { ProblemList } from "./panels/ProblemList";
import { ScenarioPanel } from "./panels/ScenarioPanel";
import { EditorContext, useEditor } from "./state/editor-state";
import { useWorkspace } from "./state/workspace";
import { TextPanel } from "./text/TextPanel";

export function Editor() {
  const { current, server } = useWorkspace();
  const editor = current.value;
  useTitle(editor ? `${draftName(editor.draft.stored.value)} · Editor` : "Scenario editor");
  if (editor) {
    return (
      <EditorContext.Provider value={editor}>
        <EditorScreen key={editor.draft.id} />
      </EditorContext.Provider>
    );
  }
  return (
    <Page server={server}>
      <header class="hero">
        <h1>Make a scenario</h1>
        <p>Draw the ground, raise two armies, and let the computer find out whether it is fair.</p>
      </header>
      <StartingPoints>
        <DraftList />
      </StartingPoints>
    </Page>
  );
}

function EditorScreen() {
  const editor = useEditor();
  const { tab } = editor.ruleSet;
  const forms = {
    Scenario: ScenarioPanel,
    Map: MapPanel,
    Armies: ArmiesPanel,
    ...(tab && { [tab.title]: tab.Panel }),
    Rules: HouseRulesPanel,
  };
  const readable = editor.readable.value;
  const panels = Object.entries(forms).map(
    ([title, Form]) => [title, readable ? <Form /> : <TextIsBroken />] as const,
  );
  return (
    <div
      class="screen editor-screen"
      data-tab={editor.tab.value}
      data-tool={editor.drawTool.value?.name}
    >
      <EditorBar />
      <div class="banners">
        <ConnectionBanner server={editor.server} />
        {!editor.draft.isKept.value && (
          <p class="banner alarm" role="alert">
            This browser’s storage is full or switched off, so it cannot keep the draft. Save it as
            a file before you leave.
          </p>
        )}
      </div>
      <EditorMap />
      <DrawToolbar />
      <aside>
        <Tabs chosen={editor.tab} panels={{ ...Object.fromEntries(panels), Text: <TextPanel /> }} />
        <ProblemList />
      </aside>
    </div>
  );
}

/** Stands in for every form while there are no tables for it to change. */
function TextIsBroken() {
  const editor = useEditor();
  const line = editor.checker.problems.value[0]?.line ?? 1;
  return (
    <div class="form">
      <p class="note">The forms and the map wait until the text can be read. Nothing is lost.</p>
      <button type="button" onClick={() => editor.showLine(line)}>
        Mend the text
      </button>
    </div>
  );
}
