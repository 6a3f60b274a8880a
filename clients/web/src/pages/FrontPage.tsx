import { useSignal } from "@preact/signals";
import type { Scenario, ScenarioProblem } from "@proto/scenario";
import { useTitle } from "../app/alerts";
import { Picture } from "../map/Picture";
import { Connection } from "../net/connection";
import { useAction, useLoaded, useOwned } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Problem } from "../ui/Rules";
import { Archive } from "./Archive";
import { MyMatches } from "./MyMatches";
import { NewMatch, ScenarioFacts, type Offer } from "./NewMatch";

/** The server drops a connection that sends far more than this, without a word about the file. */
const LARGEST_SCENARIO_KIB = 256;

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
                  onPick={() =>
                    (offer.value = { scenario, source: { case: "stock", value: name } })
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

const ScenarioCard = ({ scenario, onPick }: { scenario: Scenario; onPick: () => void }) => (
  <article class="scenario">
    <Picture scenario={scenario} cropped />
    <h3>
      <button type="button" onClick={onPick}>
        {scenario.title}
      </button>
    </h3>
    <ScenarioFacts scenario={scenario} />
    <p>{scenario.description}</p>
  </article>
);

function Upload({ server, onChecked }: { server: Connection; onChecked: (offer: Offer) => void }) {
  const { run, complaint } = useAction();
  const faults = useSignal<{ file: string; problems: ScenarioProblem[] } | undefined>(undefined);

  async function check(chosen: File) {
    faults.value = undefined;
    if (chosen.size > LARGEST_SCENARIO_KIB * 1024) {
      throw new Error(
        `${chosen.name} is over the ${LARGEST_SCENARIO_KIB} KiB limit for a scenario.`,
      );
    }
    const file = new Uint8Array(await chosen.arrayBuffer());
    const { scenario, problems } = await server.insist(
      { case: "checkScenario", value: { file } },
      "scenarioChecked",
    );
    if (scenario) onChecked({ scenario, source: { case: "file", value: file } });
    else faults.value = { file: chosen.name, problems };
  }

  function choose(input: HTMLInputElement) {
    const chosen = input.files?.[0];
    if (chosen) run(() => check(chosen));
    // So that the same file can be chosen again once it is mended.
    input.value = "";
  }

  return (
    <div class="upload">
      <label class="button">
        <Icon name="upload" />
        Upload your own scenario
        <input class="unseen" type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      <span class="quiet">
        A TOML file. <code>garrison scenarios NAME</code> prints one to start from.
      </span>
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
