import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useTitle } from "../app/alerts";
import { download } from "../archive/file";
import { NewMatch, type Offer } from "../pages/NewMatch";
import { Dialog } from "../ui/Dialog";
import { Icon, IconButton } from "../ui/Icon";
import { Brand, OfflineBanner, Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";
import { BalanceTest } from "./balance/BalanceTest";
import { useBench, type Bench } from "./bench";
import { bytesOf } from "./checker";
import { isSkirmish } from "./file/layout";
import { Drawing, settle } from "./map/Drawing";
import { Palette } from "./map/Palette";
import { ArmiesPanel } from "./panels/ArmiesPanel";
import { ArmouryPanel } from "./panels/ArmouryPanel";
import { Faults } from "./panels/Faults";
import { HouseRules } from "./panels/HouseRules";
import { MapPanel } from "./panels/MapPanel";
import { ScenarioPanel } from "./panels/ScenarioPanel";
import { TextPanel } from "./panels/TextPanel";
import { Start } from "./Start";

export function Editor() {
  const bench = useBench();
  useTitle("Scenario editor");
  if (bench.draft.text.value) return <Workroom />;
  return (
    <Page server={bench.server}>
      <header class="hero">
        <h1>Make a scenario</h1>
        <p>Draw the ground, raise two armies, and let the computer find out whether it is fair.</p>
      </header>
      <Start />
    </Page>
  );
}

const Workroom = () => {
  const bench = useBench();
  useShortcuts(bench);
  return (
    <div class="screen workroom">
      <Bar />
      <OfflineBanner server={bench.server} />
      <Drawing />
      <Palette />
      <aside>
        <Tabs
          chosen={bench.tab}
          panels={{
            Scenario: <ScenarioPanel />,
            Map: <MapPanel />,
            Armies: <ArmiesPanel />,
            ...(isSkirmish(bench.file) && { Armoury: <ArmouryPanel /> }),
            Rules: <HouseRules />,
            Text: <TextPanel />,
          }}
        />
        <Faults />
      </aside>
    </div>
  );
};

function save(bench: Bench): void {
  settle();
  const words = bench.file.word("title").match(/[\p{L}\p{N}]+/gu) ?? ["scenario"];
  download(
    `${words.join("-")}.toml`,
    new Blob([bench.draft.text.value], { type: "application/toml" }),
  );
}

function useShortcuts(bench: Bench): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
      // A field that is being typed in has its own undo.
      const typing = (event.target as Element).matches("input:not([type=checkbox]), textarea");
      const act = {
        s: () => save(bench),
        z: typing ? undefined : () => (event.shiftKey ? bench.draft.redo() : bench.draft.undo()),
        y: typing ? undefined : () => bench.draft.redo(),
      }[event.key.toLowerCase()];
      if (!act) return;
      event.preventDefault();
      act();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [bench]);
}

function Bar() {
  const bench = useBench();
  const { draft, checker } = bench;
  const asked = useSignal<"open" | "test" | "play" | undefined>(undefined);
  const close = () => (asked.value = undefined);
  const scenario = checker.scenario.value;
  const file = bytesOf(draft.text.value);
  const offer: Offer | undefined = scenario && { scenario, source: { case: "file", value: file } };
  // The buttons stay alive while a change is being checked, or a click that left a field would be lost.
  const faulty = checker.current.value && !scenario;
  useEffect(() => {
    if (faulty && asked.value !== "open") asked.value = undefined;
  }, [faulty]);
  const needs = { disabled: faulty, title: faulty ? "Mend the problems first" : undefined };
  return (
    <header class="masthead top-bar">
      <Brand />
      <h1>
        {bench.file.text("title")}
        <small>Scenario editor</small>
      </h1>
      <nav>
        <IconButton
          icon="left"
          label="Undo"
          disabled={draft.past.value.length === 0}
          onClick={() => draft.undo()}
        />
        <IconButton
          icon="right"
          label="Redo"
          disabled={draft.future.value.length === 0}
          onClick={() => draft.redo()}
        />
        <button type="button" onClick={() => (asked.value = "open")}>
          New or open
        </button>
        <button type="button" onClick={() => save(bench)}>
          Save
        </button>
        <button type="button" {...needs} onClick={() => (asked.value = "test")}>
          Test the balance
        </button>
        <button type="button" class="primary" {...needs} onClick={() => (asked.value = "play")}>
          <Icon name="play" /> Play
        </button>
      </nav>
      {asked.value === "open" && (
        <Dialog title="New or open" wide onClose={close}>
          <p class="quiet">
            This takes the place of the draft. Undo brings it back until you leave the page.
          </p>
          <Start onOpened={close} />
        </Dialog>
      )}
      {asked.value === "test" && scenario && (
        <BalanceTest {...{ scenario, file }} onClose={close} />
      )}
      {asked.value === "play" && offer && (
        <NewMatch server={bench.server} offer={offer} onClose={close} />
      )}
    </header>
  );
}
