import { useSignal } from "@preact/signals";
import type { Scenario, ScenarioProblem } from "@proto/scenario";
import { useTitle } from "../app/alerts";
import { hrefs } from "../app/route";
import { Picture } from "../map/Picture";
import { Connection } from "../net/connection";
import { checkScenario, readScenarioFile } from "../net/scenarios";
import { FileButton } from "../ui/FileButton";
import { useAction, useLoaded, useOwned } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Rules";
import { Archive } from "./Archive";
import { MyMatches } from "./MyMatches";
import { NewMatch, ScenarioFacts, type Offer } from "./NewMatch";

export function FrontPage() {
  useTitle("");
  const server = useOwned(() => new Connection());
  const offer = useSignal<Offer | undefined>(undefined);
  const stock = useLoaded(
    () => server.insist({ case: "listScenarios", value: {} }, "scenarios"),
    [],
  );
  return (
    <Page server={server}>
      <header class="hero">
        <h1>Who is in that house?</h1>
        <p>
          Tabletop battles for towns and buildings, with the garrisons hidden and the dice honest.
          Pick a scenario, send a link, and play.
        </p>
      </header>
      <MyMatches server={server} />
      <section>
        <h2>Start a match</h2>
        <Problem complaint={stock.complaint} />
        <div class="scenarios">
          {stock.value?.scenarios.map(
            ({ name, scenario }) =>
              scenario && (
                <ScenarioCard
                  key={name}
                  scenario={scenario}
                  onPick={(solo) =>
                    (offer.value = { scenario, source: { case: "stock", value: name }, solo })
                  }
                />
              ),
          )}
        </div>
        <Upload server={server} onChecked={(checked) => (offer.value = checked)} />
      </section>
      <Archive server={server} />
      {offer.value && (
        <NewMatch server={server} offer={offer.value} onClose={() => (offer.value = undefined)} />
      )}
    </Page>
  );
}

const ScenarioCard = ({
  scenario,
  onPick,
}: {
  scenario: Scenario;
  onPick: (solo: boolean) => void;
}) => (
  <article class="scenario">
    <Picture scenario={scenario} cropped />
    <h3>
      <button type="button" onClick={() => onPick(false)}>
        {scenario.title}
      </button>
    </h3>
    <ScenarioFacts scenario={scenario} />
    <p>{scenario.description}</p>
    <button type="button" class="solo" onClick={() => onPick(true)}>
      Play the computer
    </button>
  </article>
);

function Upload({ server, onChecked }: { server: Connection; onChecked: (offer: Offer) => void }) {
  const { run, complaint } = useAction();
  const faults = useSignal<{ file: string; problems: ScenarioProblem[] } | undefined>(undefined);

  async function check(chosen: File) {
    faults.value = undefined;
    const file = await readScenarioFile(chosen);
    const { scenario, problems } = await checkScenario(server, file);
    if (scenario) onChecked({ scenario, source: { case: "file", value: file } });
    else faults.value = { file: chosen.name, problems };
  }

  return (
    <div class="upload">
      <a class="button" href={hrefs.editor}>
        <Icon name="plus" />
        Make a scenario
      </a>
      <FileButton onChoose={(chosen) => run(() => check(chosen))}>
        Upload your own scenario
      </FileButton>
      <span class="quiet">A TOML file, from the editor or written by hand.</span>
      <Problem complaint={complaint} />
      {faults.value && (
        <div class="problem" role="alert">
          {faults.value.file} cannot be played yet:
          <ul>
            {faults.value.problems.map(({ line, text }, index) => (
              <li key={index}>{line ? `Line ${line}: ${text}` : text}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
