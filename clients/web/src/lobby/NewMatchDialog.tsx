import { useSignal, type Signal } from "@preact/signals";
import { Role } from "@proto/basics";
import type { Scenario } from "@proto/scenario";
import type { ComponentChild } from "preact";
import { goTo } from "../browser/routes";
import { hostKey, playerName } from "../browser/storage";
import { ScenarioPicture } from "../map/ScenarioPicture";
import { capitalised, counted, inches } from "../model/format";
import { enemyOf, sideOf } from "../model/sides";
import type { Connection } from "../net/connection";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { useAction, useKeptSignal } from "../ui/hooks";
import { RoleName } from "../ui/Roles";
import { FailureNote } from "../ui/RuleLink";
import type { ScenarioChoice } from "./scenario-choice";
import { saveAndSeatCreator, type Seating } from "./seats";

const describeLength = ({ turns, extraTurns }: Scenario) =>
  counted(turns, "turn") + (extraTurns > 0 ? `, and up to ${extraTurns} more at dusk` : "");

export const ScenarioFacts = ({ scenario }: { scenario: Scenario }) => (
  <p class="facts">
    {capitalised(scenario.rules)} rules · {describeLength(scenario)} · {inches(scenario.width)} ×{" "}
    {inches(scenario.depth)}
  </p>
);

export const NameField = () => (
  <label class="field">
    Your name
    <input
      maxLength={60}
      placeholder="Optional"
      autocomplete="nickname"
      value={playerName}
      onInput={(event) => (playerName.value = event.currentTarget.value)}
    />
  </label>
);

export const HostKeyField = ({ typed }: { typed: Signal<string> }) => (
  <label class="field">
    Host key
    <input
      type="password"
      required
      placeholder="From whoever runs this server"
      value={typed}
      onInput={(event) => (typed.value = event.currentTarget.value)}
    />
  </label>
);

const seatings = (scenario: Scenario): { value: Seating; label: ComponentChild }[] => [
  { value: Role.RED, label: <RoleName scenario={scenario} role={Role.RED} /> },
  { value: Role.BLUE, label: <RoleName scenario={scenario} role={Role.BLUE} /> },
  { value: "both", label: "Both sides" },
  { value: Role.UMPIRE, label: "Umpire" },
  { value: Role.SPECTATOR, label: "No seat" },
];

const OPPONENTS = [
  { value: false, label: "A friend" },
  { value: true, label: "The computer" },
];

const CLOCK_MINUTES = {
  "No clock": 0,
  "15 minutes": 15,
  "30 minutes": 30,
  "1 hour": 60,
  "2 hours": 120,
  "1 day": 24 * 60,
  "1 week": 7 * 24 * 60,
  "4 weeks": 28 * 24 * 60,
};

interface Props {
  server: Connection;
  choice: ScenarioChoice;
  /** In place of the empty table. */
  picture?: ComponentChild;
  onClose: () => void;
}

export function NewMatchDialog({
  server,
  choice: { scenario, source, solo = false },
  picture,
  onClose,
}: Props) {
  const seating = useKeptSignal<Seating>("new-match/seat", Role.RED);
  const wantsComputer = useKeptSignal("new-match/computer", solo);
  const wantsUmpire = useKeptSignal("new-match/umpire", false);
  const clockSeconds = useKeptSignal("new-match/clock", 0);
  const unlisted = useKeptSignal("new-match/unlisted", false);
  const typedKey = useSignal(hostKey.peek());
  const { run, busy, failure } = useAction();
  const umpired = seating.value === Role.UMPIRE || (wantsUmpire.value && seating.value !== "both");
  const side = seating.value === "both" ? undefined : sideOf(seating.value);
  const computer = side && wantsComputer.value ? { side: enemyOf(side) } : undefined;

  async function create() {
    const key = server.needsHostKey.value ? typedKey.value.trim() : "";
    const created = await server.ask(
      {
        case: "createMatch",
        value: {
          scenario: source,
          noUmpire: !umpired,
          computer,
          clockSeconds: computer ? 0 : clockSeconds.value,
          unlisted: unlisted.value,
        },
      },
      "matchCreated",
      key,
    );
    if (key) hostKey.value = key;
    goTo(await saveAndSeatCreator(server, created, seating.value));
  }

  return (
    <Dialog title={scenario.title} wide onClose={onClose}>
      <div class="beside">
        {picture ?? <ScenarioPicture scenario={scenario} />}
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            run(create);
          }}
        >
          <ScenarioFacts scenario={scenario} />
          <p>
            {source.case === "fork"
              ? "A new match from this position, with fresh links and dice."
              : scenario.description}
          </p>
          <div class="field">
            Your seat
            <Choice
              label="Your seat"
              value={seating.value}
              choices={seatings(scenario)}
              onChange={(value) => (seating.value = value)}
            />
          </div>
          {side && (
            <div class="field">
              Your opponent
              <Choice
                label="Your opponent"
                value={wantsComputer.value}
                choices={OPPONENTS}
                onChange={(value) => (wantsComputer.value = value)}
              />
            </div>
          )}
          <NameField />
          <label class="tick">
            <input
              type="checkbox"
              checked={umpired}
              disabled={seating.value === Role.UMPIRE || seating.value === "both"}
              onChange={(event) => (wantsUmpire.value = event.currentTarget.checked)}
            />
            Make a link for an umpire, who sees both sides’ secrets
          </label>
          <label class="tick">
            <input
              type="checkbox"
              checked={unlisted.value}
              onChange={(event) => (unlisted.value = event.currentTarget.checked)}
            />
            Unlisted: keep it out of the archive, so that only its links reach the replay
          </label>
          <label class="stepper">
            <span>Time for each side</span>
            <select
              value={computer ? 0 : clockSeconds.value}
              disabled={computer !== undefined}
              onChange={(event) => (clockSeconds.value = Number(event.currentTarget.value))}
            >
              {Object.entries(CLOCK_MINUTES).map(([name, minutes]) => (
                <option key={name} value={minutes * 60}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          {server.needsHostKey.value && <HostKeyField typed={typedKey} />}
          <FailureNote failure={failure} />
          <button class="primary" disabled={busy}>
            Create the match
          </button>
        </form>
      </div>
    </Dialog>
  );
}
