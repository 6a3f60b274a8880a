import { useEffect } from "preact/hooks";
import { useTitle } from "../browser/alerts";
import { download } from "../browser/download";
import { NewMatchDialog } from "../lobby/NewMatchDialog";
import type { ScenarioChoice } from "../lobby/scenario-choice";
import { bytesOf } from "../net/scenarios";
import { ConnectionBanner } from "../ui/ConnectionBanner";
import { Dialog } from "../ui/Dialog";
import { useKeptSignal } from "../ui/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { HomeLink, Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { BalanceTest } from "./balance/BalanceTest";
import { DrawToolbar } from "./map/DrawToolbar";
import { commitFocusedField, EditorMap } from "./map/EditorMap";
import { ArmiesPanel } from "./panels/ArmiesPanel";
import { HouseRulesPanel } from "./panels/HouseRulesPanel";
import { MapPanel } from "./panels/MapPanel";
import { ProblemList } from "./panels/ProblemList";
import { ScenarioPanel } from "./panels/ScenarioPanel";
import { TextPanel } from "./panels/TextPanel";
import { StartingPoints } from "./StartingPoints";
import { useEditor, type EditorState } from "./state/editor-state";

export function Editor() {
  const editor = useEditor();
  useTitle("Scenario editor");
  if (editor.draft.text.value) return <EditorScreen />;
  return (
    <Page server={editor.server}>
      <header class="hero">
        <h1>Make a scenario</h1>
        <p>Draw the ground, raise two armies, and let the computer find out whether it is fair.</p>
      </header>
      <StartingPoints />
    </Page>
  );
}

const EditorScreen = () => {
  const editor = useEditor();
  const { tab } = editor.ruleSet;
  useShortcuts(editor);
  return (
    <div class="screen editor-screen">
      <EditorBar />
      <ConnectionBanner server={editor.server} />
      <EditorMap />
      <DrawToolbar />
      <aside>
        <Tabs
          chosen={editor.tab}
          panels={{
            Scenario: <ScenarioPanel />,
            Map: <MapPanel />,
            Armies: <ArmiesPanel />,
            ...(tab && { [tab.title]: <tab.Panel /> }),
            Rules: <HouseRulesPanel />,
            Text: <TextPanel />,
          }}
        />
        <ProblemList />
      </aside>
    </div>
  );
};

function save(editor: EditorState): void {
  commitFocusedField();
  const words = editor.file.text("title").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
  download(
    `${words.join("-")}.toml`,
    new Blob([editor.draft.text.value], { type: "application/toml" }),
  );
}

function useShortcuts(editor: EditorState): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
      // A field that is being typed in has its own undo.
      const typing = (event.target as Element).matches("input:not([type=checkbox]), textarea");
      const act = {
        s: () => save(editor),
        z: typing ? undefined : () => (event.shiftKey ? editor.draft.redo() : editor.draft.undo()),
        y: typing ? undefined : () => editor.draft.redo(),
      }[event.key.toLowerCase()];
      if (!act) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [editor]);
}

function EditorBar() {
  const editor = useEditor();
  const { draft, checker } = editor;
  const dialog = useKeptSignal<"open" | "test" | "play" | undefined>("editor/dialog", undefined);
  const close = () => (dialog.value = undefined);
  const scenario = checker.scenario.value;
  const file = bytesOf(draft.text.value);
  const choice: ScenarioChoice | undefined = scenario && {
    scenario,
    source: { case: "file", value: file },
  };
  // The buttons stay enabled during a check, or a click that left a changed field would be lost.
  const hasProblems = checker.current.value && !scenario;
  useEffect(() => {
    if (hasProblems && dialog.value !== "open") dialog.value = undefined;
  }, [hasProblems]);
  const needsNoProblems = {
    disabled: hasProblems,
    title: hasProblems ? "Mend the problems first" : undefined,
  };
  return (
    <header class="masthead top-bar">
      <HomeLink />
      <h1>
        {editor.file.text("title")}
        <small>Scenario editor</small>
      </h1>
      <nav>
        <IconButton
          icon="left"
          label="Undo"
          disabled={draft.past.value.length === 0}
          onClick={() => draft.undo()}
        />
        <IconButton
          icon="right"
          label="Redo"
          disabled={draft.future.value.length === 0}
          onClick={() => draft.redo()}
        />
        <button type="button" onClick={() => (dialog.value = "open")}>
          New or open
        </button>
        <button type="button" onClick={() => save(editor)}>
          Save
        </button>
        <button type="button" {...needsNoProblems} onClick={() => (dialog.value = "test")}>
          Test the balance
        </button>
        <button
          type="button"
          class="primary"
          {...needsNoProblems}
          onClick={() => (dialog.value = "play")}
        >
          <Icon name="play" /> Play
        </button>
      </nav>
      {dialog.value === "open" && (
        <Dialog title="New or open" wide onClose={close}>
          <p class="quiet">
            This takes the place of the draft. Undo brings it back until you leave the page.
          </p>
          <StartingPoints onOpened={close} />
        </Dialog>
      )}
      {dialog.value === "test" && scenario && (
        <BalanceTest {...{ scenario, file }} onClose={close} />
      )}
      {dialog.value === "play" && choice && (
        <NewMatchDialog server={editor.server} choice={choice} onClose={close} />
      )}
    </header>
  );
}
