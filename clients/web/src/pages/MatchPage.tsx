import { useSignal, useSignalEffect } from "@preact/signals";
import { Role } from "@proto/basics";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { soundTurn, useTitle } from "../app/alerts";
import { hrefs } from "../app/route";
import { muted, savedMatch } from "../app/saved";
import { Camera } from "../map/camera";
import { Seat } from "../match/seat";
import type { Journal } from "../model/journal";
import type { Table } from "../model/table";
import { commandOf } from "../orders/command";
import { Briefing } from "../panels/Briefing";
import { Chat } from "../panels/Chat";
import { Closing } from "../panels/Closing";
import { Log } from "../panels/Log";
import { Menu } from "../panels/Menu";
import { Roster } from "../panels/Roster";
import { Sheet } from "../panels/Sheet";
import { Stage } from "../panels/Stage";
import { TopBar } from "../panels/TopBar";
import { RoleName, RolePicker } from "../ui/Army";
import { useOwned } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { DeadEnd, Loading, OfflineBanner } from "../ui/Page";
import { Tabs } from "../ui/Tabs";

const NO_KEY = {
  rule: "",
  text: "Open the link that you were sent or, from the browser that took the seat, its private link.",
};

/** A match in one role or, for someone playing both sides, in whichever of the two is awaited. */
export function MatchPage({ match, roles }: { match: string; roles: Role[] }) {
  if (roles.some((role) => !savedMatch(match).keys[role])) {
    return <DeadEnd title="This browser holds no key to that seat" complaint={NO_KEY} />;
  }
  return <Seated match={match} roles={roles} />;
}

function Seated({ match, roles }: { match: string; roles: Role[] }) {
  const { seats } = useOwned(() => {
    const taken = roles.map((role) => new Seat(match, role));
    return { seats: taken, close: () => taken.forEach((seat) => seat.close()) };
  });
  const active = useSignal(seats[0]);
  useSignalEffect(() => {
    const awaited = seats.filter(({ commander }) => commander.awaited.value);
    const seat = active.peek();
    const watching = seat?.director.playing.value;
    if (!seat?.match.table.value || watching || awaited.includes(seat) || !awaited[0]) return;
    awaited[0].director.catchUp();
    active.value = awaited[0];
  });

  const seat = active.value;
  if (!seat) return null;
  const { journal, lockedOut, server, role } = seat.match;
  if (lockedOut.value)
    return <DeadEnd title="This seat cannot be opened" complaint={lockedOut.value} />;
  if (!journal.value?.table) return <Loading server={server} />;
  const { table } = journal.value;
  const pick = (picked: Role) => (active.value = seats[roles.indexOf(picked)]);
  const seatPicker =
    seats.length === 1 ? undefined : (
      <RolePicker
        label="Playing as"
        scenario={table.scenario}
        roles={roles}
        value={role}
        onChange={pick}
      />
    );
  return <AtTable seat={seat} journal={journal.value} live={table} seatPicker={seatPicker} />;
}

interface Props {
  seat: Seat;
  journal: Journal;
  live: Table;
  seatPicker: ComponentChildren;
}

function AtTable({ seat: { match, director, commander }, journal, live, seatPicker }: Props) {
  const { scenario } = live;
  const camera = useMemo(() => new Camera(scenario), []);
  const lens = useSignal(Role.UMPIRE);
  const umpire = match.role === Role.UMPIRE;
  const tab = useSignal(umpire ? "Buildings" : live.deploying ? "Briefing" : "Log");
  const closed = useSignal(false);

  const mine = commander.awaited.value;
  useTitle(`${mine ? "● Your turn · " : ""}${scenario.title}`);
  useEffect(() => {
    if (mine && !seatPicker) soundTurn();
  }, [mine]);
  useEffect(() => {
    if (!live.deploying && tab.value === "Briefing") tab.value = "Log";
  }, [live.deploying]);
  // Taking troops in hand ends any looking back.
  useEffect(() => {
    if (commander.selected.value) director.catchUp();
  }, [commander.selected.value]);

  const past = director.entry.value?.table;
  const command = commander.side && !live.over ? commandOf(commander, live) : undefined;
  const shown = past ?? command?.table ?? live;
  const table = useMemo(() => (umpire ? shown.seenBy(lens.value) : shown), [shown, lens.value]);
  const toPresent = () => director.catchUp();
  const replay = (
    <a class="button primary" href={hrefs.replay(match.id)}>
      Watch the replay
    </a>
  );

  return (
    <div class="screen">
      <TopBar table={live} mine={mine}>
        {seatPicker ?? (!umpire && <RoleName scenario={scenario} role={match.role} />)}
        <IconButton
          icon={muted.value ? "muted" : "sound"}
          label="Mute the turn alert"
          pressed={muted.value}
          onClick={() => (muted.value = !muted.value)}
        />
        <Menu match={match} table={live} />
      </TopBar>
      <OfflineBanner server={match.server} />
      <Stage
        table={table}
        camera={camera}
        director={director}
        commander={past ? undefined : commander}
        layers={past ? { tool: { tap: toPresent } } : command?.layers}
        keys={past ? { ...command?.keys, Escape: toPresent, Enter: toPresent } : command?.keys}
      />
      <aside>
        <section class="orders" aria-label="Orders" onPointerDown={toPresent}>
          {match.diverged.value && (
            <p class="note">
              The server’s record differed from this page’s, as after a restored backup. This is the
              server’s.
            </p>
          )}
          {command?.panel}
          {umpire && !live.over && (
            <div class="scroll">
              <RolePicker
                label="See the table as"
                scenario={scenario}
                roles={[Role.UMPIRE, Role.RED, Role.BLUE]}
                value={lens.value}
                onChange={(role) => (lens.value = role)}
              />
            </div>
          )}
          {live.over && (
            <footer>
              <button type="button" onClick={() => (closed.value = false)}>
                The score
              </button>
              {replay}
            </footer>
          )}
        </section>
        <Tabs
          chosen={tab}
          panels={{
            Log: (
              <>
                <Log entries={journal.entries} role={table.role} director={director} />
                {match.role !== Role.SPECTATOR && !live.over && <Chat match={match} />}
              </>
            ),
            Buildings: <Sheet table={table} />,
            Troops: <Roster table={table} />,
            Briefing: (
              <Briefing table={table} info={journal.info} presence={match.presence.value} />
            ),
          }}
        />
      </aside>
      {live.over && !closed.value && !director.playing.value && (
        <Closing journal={journal} onClose={() => (closed.value = true)}>
          {replay}
        </Closing>
      )}
    </div>
  );
}
