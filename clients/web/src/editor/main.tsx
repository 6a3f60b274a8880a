import { render } from "preact";
import { keepFieldsAboveKeyboard } from "../browser/screen-size";
import { ignoreSecondTaps } from "../browser/second-tap";
import { Connection } from "../net/connection";
import { useLoaded } from "../ui/hooks";
import { ErrorPage, LoadingPage } from "../ui/Page";
import { RuleDialog } from "../ui/RuleLink";
import { Editor } from "./Editor";
import { EDITOR_RULE_SETS } from "./rule-set-registry";
import { Workspace, WorkspaceContext } from "./state/workspace";

const server = new Connection();

async function setUp(): Promise<Workspace> {
  const catalogue = await server.askUntilAnswered(
    { case: "readCatalogue", value: {} },
    "catalogue",
  );
  return new Workspace(server, catalogue, EDITOR_RULE_SETS);
}

function EditorPage() {
  const { value: workspace, failure } = useLoaded(setUp, []);
  if (failure) return <ErrorPage title="The editor cannot start" failure={failure} />;
  if (!workspace) return <LoadingPage server={server} />;
  return (
    <WorkspaceContext.Provider value={workspace}>
      <Editor />
      <RuleDialog />
    </WorkspaceContext.Provider>
  );
}

ignoreSecondTaps();
keepFieldsAboveKeyboard();
render(<EditorPage />, document.body);
