import { useSignal } from "@preact/signals";
import type { Scenario, ScenarioProblem } from "@proto/scenario";
import { useTitle } from "../browser/alerts";
import { hrefs } from "../browser/routes";
import { OpenSeats } from "../club/OpenSeats";
import { PasteLink } from "../club/PasteLink";
import { ScenarioPicture } from "../map/ScenarioPicture";
import { Connection } from "../net/connection";
import { checkScenario, readScenarioFile } from "../net/scenarios";
import { FileButton } from "../ui/FileButton";
import { useAction, useLoaded, useOwned } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { FailureNote } from "../ui/RuleLink";
import { FinishedMatches } from "./FinishedMatches";
import { inOrderOfLearning, isFirstMatch } from "./first-matches";
import { LessonCards } from "./LessonCards";
import { MyMatches } from "./MyMatches";
import { NewMatchDialog } from "./NewMatchDialog";
import { useScenarioChoice, type ScenarioChoice } from "./scenario-choice";
import { ScenarioFacts } from "./ScenarioFacts";

export function FrontPage() {
  useTitle("");
  const server = useOwned(() => new Connection());
  const choice = useScenarioChoice();
  const stock = useLoaded(
    () => server.askUntilAnswered({ case: "listScenarios", value: {} }, "scenarios"),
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
      <MyMatches server={server}>
        <a class="button" href={hrefs.seats()}>
          <Icon name="lock" />
          The link to my seats
        </a>
      </MyMatches>
      <LessonCards />
      <details>
        <summary>Have seats on another device, or a link to paste?</summary>
        <PasteLink />
      </details>
      <OpenSeats server={server} />
      <section>
        <h2>Start a match</h2>
        <FailureNote failure={stock.failure} />
        <div class="scenarios">
          {inOrderOfLearning(stock.value?.scenarios ?? []).map(
            ({ name, scenario, club }) =>
              scenario && (
                <ScenarioCard
                  key={name}
                  scenario={scenario}
                  mark={club ? "This club’s own" : isFirstMatch(name) && "A good first match"}
                  onPick={(solo) =>
                    (choice.value = { scenario, source: { case: "stock", value: name }, solo })
                  }
                />
              ),
          )}
        </div>
        <Upload server={server} onChecked={(checked) => (choice.value = checked)} />
      </section>
      <FinishedMatches server={server} />
      {choice.value && (
        <NewMatchDialog
          server={server}
          choice={choice.value}
          onClose={() => (choice.value = undefined)}
        />
      )}
    </Page>
  );
}

const ScenarioCard = ({
  scenario,
  mark,
  onPick,
}: {
  scenario: Scenario;
  mark: string | false;
  onPick: (solo: boolean) => void;
}) => (
  <article class="scenario">
    <ScenarioPicture scenario={scenario} cropped />
    <h3>
      <button type="button" onClick={() => onPick(false)}>
        {scenario.title}
      </button>
    </h3>
    {mark && <mark>{mark}</mark>}
    <ScenarioFacts scenario={scenario} />
    <p>{scenario.description}</p>
    <button type="button" class="solo" onClick={() => onPick(true)}>
      Play the computer
    </button>
  </article>
);

function Upload({
  server,
  onChecked,
}: {
  server: Connection;
  onChecked: (choice: ScenarioChoice) => void;
}) {
  const { run, failure } = useAction();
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
      <FailureNote failure={failure} />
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
