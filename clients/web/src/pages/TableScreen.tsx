import { useSignal } from "@preact/signals";
import { Role } from "@proto/basics";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { soundTurn, useTitle } from "../app/alerts";
import { hrefs } from "../app/route";
import { muted } from "../app/saved";
import { Record } from "../archive/Record";
import { Camera } from "../map/camera";
import type { Seat } from "../match/seat";
import { isMessage, type Journal } from "../model/journal";
import type { Table } from "../model/table";
import { commandOf } from "../orders/command";
import { Briefing } from "../panels/Briefing";
import { Chat } from "../panels/Chat";
import { Clocks } from "../panels/Clocks";
import { Closing } from "../panels/Closing";
import { Log } from "../panels/Log";
import { Menu } from "../panels/Menu";
import { Roster } from "../panels/Roster";
import { Sheet } from "../panels/Sheet";
import { Stage } from "../panels/Stage";
import { TopBar } from "../panels/TopBar";
import { GoBack, TakingBack } from "../rulings/TakingBack";
import { UmpirePanel } from "../rulings/umpire";
import { RoleName } from "../ui/Army";
import { IconButton } from "../ui/Icon";
import { OfflineBanner } from "../ui/Page";
import { Tabs } from "../ui/Tabs";

interface Props {
  seat: Seat;
  journal: Journal;
  /** The table as it stands now, whatever moment is on the map. */
  live: Table;
  /** For someone playing both sides. */
  seatPicker?: ComponentChildren;
}

/** A match in play, or just over, from one seat. */
export function TableScreen({ seat, journal, live, seatPicker }: Props) {
  const { match, director, commander, umpire } = seat;
  const camera = useMemo(() => new Camera(live.scenario), []);
  const paused = match.paused.value;
  const mine = commander.awaited.value && !paused;
  useTitle(`${mine ? "● Your turn · " : ""}${live.scenario.title}`);
  useEffect(() => {
    if (mine && !seatPicker) soundTurn();
  }, [mine]);

  const past = director.entry.value;
  const command = commander.side && !live.over && !paused ? commandOf(commander, live) : undefined;
  const shown = past?.table ?? command?.table ?? live;
  const lens = live.over ? undefined : umpire?.lens.value;
  const table = useMemo(() => shown.seenBy(lens ?? shown.role), [shown, lens]);
  const layers = live.over ? undefined : (command?.layers ?? umpire?.layers(table));
  const toPresent = () => director.catchUp();

  return (
    <div class="screen">
      <TopBar table={live} flag={paused ? "Paused" : mine ? "Your turn" : ""}>
        {seatPicker ?? <RoleName scenario={live.scenario} role={match.role} />}
        <IconButton
          icon={muted.value ? "muted" : "sound"}
          label="Mute the turn alert"
          pressed={muted.value}
          onClick={() => (muted.value = !muted.value)}
        />
        <Menu key={live.over} match={match} table={live} />
      </TopBar>
      <OfflineBanner server={match.server} />
      <Stage
        table={table}
        camera={camera}
        director={director}
        commander={past || !command ? undefined : commander}
        layers={past ? { tool: { tap: toPresent } } : layers}
        keys={past ? { Escape: toPresent, Enter: toPresent, n: command?.keys.n } : command?.keys}
        offer={
          past && !director.playing.value && <GoBack key={past.index} seat={seat} entry={past} />
        }
      />
      <aside>
        <section class="orders" aria-label="Orders" onPointerDown={toPresent}>
          {match.diverged.value && (
            <p class="note">
              The server’s record differed from this page’s, as after a restored backup. This is the
              server’s.
            </p>
          )}
          {live.over ? (
            <Afterwards seat={seat} journal={journal} />
          ) : (
            <>
              <Clocks match={match} table={live} />
              {command?.panel}
              {umpire && <UmpirePanel umpire={umpire} table={live} />}
              {!commander.selected.value && <TakingBack key={match.role} seat={seat} />}
            </>
          )}
        </section>
        <Papers seat={seat} journal={journal} live={live} table={table} />
      </aside>
    </div>
  );
}

/** The tabs beside the map. `table` is the one on show. */
function Papers({
  seat: { match, director, umpire },
  journal,
  live,
  table,
}: Props & { table: Table }) {
  const tab = useSignal(umpire ? "Buildings" : "Briefing");
  useEffect(() => {
    if (!live.deploying && tab.value === "Briefing") tab.value = "Log";
  }, [live.deploying]);
  const chatting = match.role !== Role.SPECTATOR && !live.over;
  const lines = journal.entries.filter(
    ({ notice }) => notice?.role !== match.role && isMessage(notice),
  ).length;
  const read = useSignal(lines);
  useEffect(() => {
    if (tab.value === "Log") read.value = lines;
  }, [tab.value, lines]);
  return (
    <Tabs
      chosen={tab}
      news={lines > read.value ? "Log" : undefined}
      panels={{
        Log: (
          <>
            <Log entries={journal.entries} role={table.role} director={director} />
            {chatting && <Chat match={match} />}
          </>
        ),
        Buildings: <Sheet table={table} />,
        Troops: <Roster table={table} />,
        Briefing: <Briefing table={table} info={journal.info} presence={match.presence.value} />,
        ...(live.over && { Record: <Record server={match.server} journal={journal} /> }),
      }}
    />
  );
}

function Afterwards({ seat: { match, director }, journal }: Pick<Props, "seat" | "journal">) {
  const closed = useSignal(false);
  const replay = (
    <a class="button primary" href={hrefs.replay(match.id)}>
      Watch the replay
    </a>
  );
  return (
    <footer>
      <button type="button" onClick={() => (closed.value = false)}>
        The score
      </button>
      {replay}
      {!closed.value && !director.playing.value && (
        <Closing journal={journal} onClose={() => (closed.value = true)}>
          {replay}
        </Closing>
      )}
    </footer>
  );
}
