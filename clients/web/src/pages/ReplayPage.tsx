import { useSignal } from "@preact/signals";

import { useEffect, useMemo } from "preact/hooks";
import { useTitle } from "../app/alerts";
import { absolute, hrefs, rememberPlace, type Route } from "../app/route";
import { Camera } from "../map/camera";
import { Replay } from "../match/replay";
import type { Journal } from "../model/journal";
import { ROLES } from "../model/sides";
import type { Table } from "../model/table";
import { Briefing } from "../panels/Briefing";
import { Log } from "../panels/Log";
import { Roster } from "../panels/Roster";
import { Sheet } from "../panels/Sheet";
import { Stage } from "../panels/Stage";
import { TopBar } from "../panels/TopBar";
import { Transport } from "../panels/Transport";
import { RolePicker } from "../ui/Army";
import { CopyField } from "../ui/Copy";
import { useOwned } from "../ui/hooks";
import { DeadEnd, Loading } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { create } from "@bufbuild/protobuf";
import { ForkSchema } from "@proto/wire";
import { keyToArchive, saveMatch } from "../app/saved";
import { Record } from "../archive/Record";
import { NewMatch, type Offer } from "./NewMatch";

export function ReplayPage({ match, role, step, secret }: Extract<Route, { page: "replay" }>) {
  const replay = useOwned(() => new Replay(match));
  useEffect(() => {
    if (secret) saveMatch(match, () => ({ replayKey: secret }));
    void replay.watchAs(role, step);
  }, []);
  const { journal, complaint, director } = replay;
  if (complaint.value)
    return <DeadEnd title="There is no replay here" complaint={complaint.value} />;
  if (!journal.value || !director.table.value) return <Loading server={replay.server} />;
  return <Replaying replay={replay} journal={journal.value} table={director.table.value} />;
}

function Replaying({ replay, journal, table }: { replay: Replay; journal: Journal; table: Table }) {
  const { director } = replay;
  const { scenario, role } = table;
  const camera = useMemo(() => new Camera(scenario), []);
  const tab = useSignal("Log");
  const key = keyToArchive(replay.id);
  const moment = hrefs.replay(
    replay.id,
    role,
    director.cursor.value,
    journal.info?.unlisted ? key : "",
  );
  const fork = useSignal<Offer | undefined>(undefined);
  const offerFork = () => {
    director.pause();
    const value = create(ForkSchema, {
      match: replay.id,
      role,
      seq: director.entry.value?.seq,
      key,
    });
    fork.value = { scenario, source: { case: "fork", value } };
  };
  useTitle(`Replay of ${scenario.title}`);
  useEffect(() => {
    // Browsers limit how often the address may change, and scrubbing would pass the limit.
    const timer = setTimeout(() => rememberPlace(moment), 300);
    return () => clearTimeout(timer);
  }, [moment]);
  const keys = { ArrowLeft: () => director.step(-1), ArrowRight: () => director.step(1) };
  return (
    <div class="screen">
      <TopBar table={table}>Replay</TopBar>
      <Stage table={table} camera={camera} director={director} keys={keys} />
      <Transport entries={journal.entries} table={table} director={director} />
      <aside>
        <section class="orders">
          <div class="scroll">
            <RolePicker
              label="As seen by"
              scenario={scenario}
              roles={ROLES}
              value={role}
              onChange={(picked) => void replay.watchAs(picked)}
            />
            <div class="field">
              <span aria-hidden="true">Link to this moment</span>
              <CopyField label="Link to this moment" text={absolute(moment)} />{" "}
            </div>
            <button
              type="button"
              disabled={director.entry.value?.seq === journal.seq}
              onClick={offerFork}
            >
              What if? Play on from here
            </button>
          </div>
        </section>
        <Tabs
          chosen={tab}
          panels={{
            Log: <Log entries={journal.entries} role={role} director={director} />,
            Buildings: <Sheet table={table} />,
            Troops: <Roster table={table} />,
            Briefing: <Briefing table={table} info={journal.info} />,
            Record: <Record server={replay.server} journal={journal} />,
          }}
        />
      </aside>
      {fork.value && (
        <NewMatch
          server={replay.server}
          offer={fork.value}
          onClose={() => (fork.value = undefined)}
        />
      )}
    </div>
  );
}
