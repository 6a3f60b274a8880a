import { useSignal, type Signal } from "@preact/signals";
import { Role } from "@proto/basics";
import type { Scenario } from "@proto/scenario";
import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { goTo } from "../browser/routes";
import { hostKey } from "../browser/storage";
import { ScenarioPicture } from "../map/ScenarioPicture";
import { sideOf } from "../model/sides";
import type { Connection } from "../net/connection";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { useAction, useKeptSignal } from "../ui/hooks";
import { RoleName } from "../ui/Roles";
import { FailureNote } from "../ui/RuleLink";
import { HostKeyField, NameField } from "./IdentityFields";
import { LevelField, startingBot } from "./LevelField";
import type { ScenarioChoice } from "./scenario-choice";
import { ScenarioFacts } from "./ScenarioFacts";
import { saveAndSeatCreator, type Seating } from "./seats";
import { lineUpOf, ONE_A_SIDE, TeamFields } from "./TeamFields";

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

const DEADLINE_MINUTES = {
  "No deadline": 0,
  "12 hours": 12 * 60,
  "1 day": 24 * 60,
  "2 days": 2 * 24 * 60,
  "3 days": 3 * 24 * 60,
  "1 week": 7 * 24 * 60,
  "2 weeks": 14 * 24 * 60,
};

interface TimeProps {
  label: string;
  minutes: Record<string, number>;
  seconds: Signal<number>;
  /** The other kind of limit, which this one takes the place of. */
  other: Signal<number>;
  disabled: boolean;
}

const TimeField = ({ label, minutes, seconds, other, disabled }: TimeProps) => (
  <label class="stepper">
    <span>{label}</span>
    <select
      value={disabled ? 0 : seconds.value}
      disabled={disabled}
      onChange={(event) => {
        seconds.value = Number(event.currentTarget.value);
        other.value = 0;
      }}
    >
      {Object.entries(minutes).map(([name, count]) => (
        <option key={name} value={count * 60}>
          {name}
        </option>
      ))}
    </select>
  </label>
);

interface Props {
  server: Connection;
  choice: ScenarioChoice;
  /** In place of the empty table. */
  picture?: ComponentChild;
  onClose: () => void;
}

export function NewMatchDialog({
  server,
  choice: { scenario, source, solo = false, role = Role.RED, bot: askedBot },
  picture,
  onClose,
}: Props) {
  const seating = useKeptSignal<Seating>("new-match/seat", role);
  const wantsComputer = useKeptSignal("new-match/computer", solo);
  const bot = useKeptSignal("new-match/bot", startingBot(askedBot));
  const wantsUmpire = useKeptSignal("new-match/umpire", false);
  const clockSeconds = useKeptSignal("new-match/clock", 0);
  const deadlineSeconds = useKeptSignal("new-match/deadline", 0);
  const teams = useKeptSignal("new-match/teams", ONE_A_SIDE);
  const unlisted = useKeptSignal("new-match/unlisted", false);
  const typedKey = useSignal(hostKey.peek());
  const { run, busy, failure } = useAction();
  const umpired = seating.value === Role.UMPIRE || (wantsUmpire.value && seating.value !== "both");
  const side = seating.value === "both" ? undefined : sideOf(seating.value);
  const lineUp = lineUpOf(teams.value, seating.value, wantsComputer.value);
  const [red, blue] = lineUp;
  const computerSeats = lineUp.flat().filter(({ computer }) => computer);
  const untimed = lineUp.some((seats) => seats.every(({ computer }) => computer));
  const form = useRef<HTMLFormElement>(null);
  // On a small screen the levels would open behind the pinned button.
  useLayoutEffect(() => {
    form.current?.querySelector(".level")?.scrollIntoView({ block: "nearest" });
  }, [wantsComputer.value]);

  async function create() {
    const key = server.needsHostKey.value ? typedKey.value.trim() : "";
    const created = await server.ask(
      {
        case: "createMatch",
        value: {
          scenario: source,
          noUmpire: !umpired,
          redPlayers: red?.length,
          bluePlayers: blue?.length,
          computerSeats,
          computer: computerSeats.length > 0 ? { bot: bot.value } : undefined,
          clockSeconds: untimed ? 0 : clockSeconds.value,
          deadlineSeconds: untimed ? 0 : deadlineSeconds.value,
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
          ref={form}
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
          {computerSeats.length > 0 && <LevelField bot={bot} />}
          <NameField />
          {seating.value !== "both" && (
            <TeamFields scenario={scenario} teams={teams} lineUp={lineUp} />
          )}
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
          <TimeField
            label="Time for each side"
            minutes={CLOCK_MINUTES}
            seconds={clockSeconds}
            other={deadlineSeconds}
            disabled={untimed}
          />
          <TimeField
            label="Or, for a game by turns, a deadline for each go"
            minutes={DEADLINE_MINUTES}
            seconds={deadlineSeconds}
            other={clockSeconds}
            disabled={untimed}
          />
          {server.needsHostKey.value && <HostKeyField typed={typedKey} />}
          <footer class="stack pinned">
            <FailureNote failure={failure} />
            <button class="primary" disabled={busy}>
              Create the match
            </button>
          </footer>
        </form>
      </div>
    </Dialog>
  );
}
