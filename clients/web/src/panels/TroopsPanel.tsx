import type { Side } from "@proto/basics";
import type { Command, Unit } from "@proto/scenario";
import { Fragment, type ComponentChildren } from "preact";
import { describeArrival } from "../descriptions/arrivals";
import { gradeOf } from "../descriptions/generals";
import { casualtiesOf, describeState } from "../descriptions/troops";
import type { LiveMatch } from "../match/live-match";
import { byCommand } from "../model/commands";
import { counted } from "../model/format";
import { sideOf, SIDES } from "../model/sides";
import type { Lineup } from "../model/teams";
import { awaitedBy } from "../model/timetables";
import type { View } from "../model/view";
import { ruleSetOf } from "../rule-sets/registry";
import { Holder } from "../teams/Holder";
import { TeamList } from "../teams/TeamList";
import { CommandMark } from "../ui/CommandMark";
import { Icon } from "../ui/Icon";
import { Emblem } from "../ui/Roles";

function whyUnseen(view: View, { id, side }: Unit): string {
  const coming = awaitedBy(view, side).find(({ toCome }) => toCome.includes(id));
  if (coming) return `to come: ${describeArrival(view, coming)}`;
  if (view.deploying) return "not yet on the table";
  // Whether a scenario has arrivals is itself a secret (H9), but only these scenarios can.
  return view.scenario.leastProtocol > 1 ? "out of sight, or yet to come" : "out of sight";
}

/** Where a unit's models are, as far as this view knows. */
function whereabouts(view: View, unit: Unit): string[] {
  const parts = view.parts.filter((part) => part.unit === unit.id);
  const { lost = 0, exited = 0 } = view.losses(unit.id) ?? {};
  const casualties = casualtiesOf(view, unit);
  const unseen = unit.models - lost - exited - parts.reduce((sum, { models }) => sum + models, 0);
  const so = (models: number, what: string) =>
    models <= 0 ? [] : unit.models > 1 ? `${models} ${what}` : what;
  const hurt =
    parts.length === 0 && casualties ? ` · ${counted(casualties, "casualty", "casualties")}` : "";
  return [
    ...parts.map((part) => so(part.models, describeState(view, part))),
    so(unseen, `${whyUnseen(view, unit)}${hurt}`),
    so(exited, "marched off"),
    so(lost, "lost"),
  ].flat();
}

function UnitRow({ view, unit }: { view: View; unit: Unit }) {
  const { troops } = ruleSetOf(view);
  const symbol = troops.symbolOf?.(unit);
  return (
    <details>
      <summary>
        <strong>{unit.name}</strong> {symbol && <Icon name={symbol} />}{" "}
        <span>{whereabouts(view, unit).join("; ")}</span>
      </summary>
      <p class="quiet">
        {[counted(unit.points, "point"), troops.describeUnit(unit), troops.describeStart?.(unit)]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {troops.Profile && <troops.Profile unit={unit} />}
    </details>
  );
}

function CommandHeading({ view, command }: { view: View; command: Command }) {
  const { id, name, general } = command;
  const points = view.commandPoints(id);
  return (
    <h4>
      <CommandMark view={view} command={command} /> {name}{" "}
      {general && (
        <small>
          {general.name}, {gradeOf(view, id)}
          {points && ` · ${points.left} of ${counted(points.given, "point")} left`}
        </small>
      )}
    </h4>
  );
}

interface Props {
  view: View;
  /** For a match in play, with the teams that the viewer knows of. */
  match?: LiveMatch;
  lineups?: Lineup[];
}

function Roster({ view, side, match, lineups }: Props & { side: Side }) {
  const lineup = lineups?.find(({ team }) => team.side === side);
  const team = match && lineup && { match, lineup };
  const withHolder = (row: ComponentChildren, name: string, held: Unit[], command?: number) =>
    team ? (
      <div class="held">
        {row}
        <Holder {...team} name={name} units={held.map(({ id }) => id)} command={command} />
      </div>
    ) : (
      row
    );
  const units = view.scenario.units.filter((unit) => unit.side === side);
  const groups = byCommand(view, side, units, (unit) => unit).filter((it) => it.members.length);
  return (
    <section>
      <h3>
        <Emblem side={side}>{view.armyName(side)}</Emblem>
      </h3>
      {team && <TeamList {...team} />}
      {groups.map(({ command, members }) => (
        <Fragment key={command?.id ?? 0}>
          {command
            ? withHolder(
                <CommandHeading view={view} command={command} />,
                `all of ${command.name}`,
                members,
                command.id,
              )
            : groups[0]?.command && <h4>In no command</h4>}
          {members.map((unit) => (
            <Fragment key={unit.id}>
              {withHolder(<UnitRow view={view} unit={unit} />, unit.name, [unit])}
            </Fragment>
          ))}
        </Fragment>
      ))}
    </section>
  );
}

/** The Troops tab: both armies, the viewer's own first. */
export function TroopsPanel(props: Props) {
  const sides = sideOf(props.view.role) === SIDES[1] ? SIDES.toReversed() : SIDES;
  return (
    <div class="roster">
      {sides.map((side) => (
        <Roster key={side} {...props} side={side} />
      ))}
    </div>
  );
}
