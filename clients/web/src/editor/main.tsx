import { render } from "preact";
import { Connection } from "../net/connection";
import { bytesOf, decodeScenario } from "../net/scenarios";
import { useLoaded } from "../ui/hooks";
import { ErrorPage, LoadingPage } from "../ui/Page";
import { RuleDialog } from "../ui/RuleLink";
import { Editor } from "./Editor";
import { EDITOR_RULE_SETS } from "./rule-set-registry";
import { EditorContext, EditorState } from "./state/editor-state";
import { savedDraftText, ScenarioDraft } from "./state/scenario-draft";

const server = new Connection();

async function setUp(): Promise<EditorState> {
  const catalogue = await server.askUntilAnswered(
    { case: "readCatalogue", value: {} },
    "catalogue",
  );
  const saved = savedDraftText();
  // A draft that has grown past the size limit must still open, so that it can be cut down.
  const text = saved && (await decodeScenario(server, bytesOf(saved)).catch(() => saved));
  return new EditorState(server, catalogue, EDITOR_RULE_SETS, new ScenarioDraft(text));
}

function EditorPage() {
  const { value: editor, failure } = useLoaded(setUp, []);
  if (failure) return <ErrorPage title="The editor cannot start" failure={failure} />;
  if (!editor) return <LoadingPage server={server} />;
  return (
    <EditorContext.Provider value={editor}>
      <Editor />
      <RuleDialog />
    </EditorContext.Provider>
  );
}

render(<EditorPage />, document.body);
