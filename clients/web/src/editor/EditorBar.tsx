import { useEffect, useLayoutEffect } from "preact/hooks";
import { download } from "../browser/download";
import { NewMatchDialog } from "../lobby/NewMatchDialog";
import { bytesOf } from "../net/scenarios";
import { Dialog } from "../ui/Dialog";
import { useKeptSignal } from "../ui/hooks";
import { Icon, IconButton } from "../ui/Icon";
import { HomeLink } from "../ui/Page";
import { BalanceTest } from "./balance/BalanceTest";
import { DraftList } from "./start/DraftList";
import { draftName } from "./drafts/draft-store";
import type { ScenarioDraft } from "./drafts/scenario-draft";
import { StartingPoints } from "./start/StartingPoints";
import { encodeFile } from "./file/encoding";
import { useEditor, type EditorState } from "./state/editor-state";

function save(draft: ScenarioDraft): void {
  const stored = draft.stored.value;
  const words = draftName(stored)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
  const name = stored.name ? undefined : stored.fileName;
  download(name ?? `${words.join("-")}.toml`, encodeFile(draft.text.value, stored));
}

/** Fields and the text have no undo of their own, so these serve wherever the focus is. */
function useShortcuts(editor: EditorState): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
      if (document.querySelector("dialog[open]")) return;
      const ownUndo = (event.composedPath()[0] as Element).matches(
        "[type=search], .cm-textfield, .sub-form textarea",
      );
      const { history } = editor;
      const act = {
        s: () => save(editor.draft),
        z: ownUndo ? undefined : () => (event.shiftKey ? history.redo() : history.undo()),
        y: ownUndo ? undefined : () => history.redo(),
      }[event.key.toLowerCase()];
      if (!act) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [editor]);
}

export function EditorBar() {
  const editor = useEditor();
  const { draft, checker, server } = editor;
  useShortcuts(editor);
  const dialog = useKeptSignal<"open" | "test" | "play" | undefined>("editor/dialog", undefined);
  const close = () => (dialog.value = undefined);
  const scenario = checker.scenario.value;
  // Play stays enabled during a check, or a click straight after a change would be lost.
  const hasProblems = checker.current.value && !scenario;
  useEffect(() => {
    if (hasProblems && dialog.value === "play") close();
  }, [hasProblems]);
  const { history } = editor;
  return (
    <header class="masthead top-bar">
      <HomeLink />
      <h1>
        {draftName(draft.stored.value)}
        <small>{draft.isKept.value ? "Draft, kept in this browser" : "Draft, not kept"}</small>
      </h1>
      <nav aria-label="History">
        <IconButton
          icon="left"
          label="Undo"
          disabled={!history.canUndo.value}
          onClick={() => history.undo()}
        />
        <IconButton
          icon="right"
          label="Redo"
          disabled={!history.canRedo.value}
          onClick={() => history.redo()}
        />
      </nav>
      <nav class="commands" aria-label="Draft">
        <button type="button" onClick={() => (dialog.value = "open")}>
          Drafts
        </button>
        <button type="button" onClick={() => save(draft)}>
          Save
        </button>
        <button type="button" onClick={() => (dialog.value = "test")}>
          Test the balance
        </button>
        <button
          type="button"
          class="primary"
          disabled={hasProblems}
          title={hasProblems ? "Mend the problems first" : undefined}
          onClick={() => (dialog.value = "play")}
        >
          <Icon name="play" /> Play
        </button>
      </nav>
      {dialog.value === "open" && (
        <Dialog title="Drafts" wide onClose={close}>
          <StartingPoints onOpened={close}>
            <DraftList onOpened={close} />
          </StartingPoints>
        </Dialog>
      )}
      {dialog.value === "test" && <BalanceTest onClose={close} />}
      {dialog.value === "play" && scenario && (
        <NewMatchDialog
          server={server}
          choice={{ scenario, source: { case: "file", value: bytesOf(draft.text.value) } }}
          onClose={close}
        />
      )}
    </header>
  );
}
