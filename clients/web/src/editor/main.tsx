import { render } from "preact";
import { Connection } from "../net/connection";
import { useLoaded } from "../ui/hooks";
import { DeadEnd, Loading } from "../ui/Page";
import { RuleDialog } from "../ui/Rules";
import { Bench, BenchContext } from "./bench";
import { Editor } from "./Editor";

const server = new Connection();

const setUp = async () =>
  new Bench(server, await server.insist({ case: "readCatalogue", value: {} }, "catalogue"));

function EditorPage() {
  const { value: bench, complaint } = useLoaded(setUp, []);
  if (complaint) return <DeadEnd title="The editor cannot start" complaint={complaint} />;
  if (!bench) return <Loading server={server} />;
  return (
    <BenchContext.Provider value={bench}>
      <Editor />
      <RuleDialog />
    </BenchContext.Provider>
  );
}

render(<EditorPage />, document.body);
