import { Role } from "@proto/basics";
import type { View } from "../model/view";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { RolePicker } from "../ui/Roles";
import { FailureNote } from "../ui/RuleLink";
import { RulingDialog } from "./RulingDialog";
import type { UmpireTool } from "./umpire-tool";

export function UmpirePanel({
  umpire: { match, viewedAs, ruling },
  view,
}: {
  umpire: UmpireTool;
  view: View;
}) {
  const { run, busy, failure } = useAction();
  const paused = match.paused.value;
  const togglePause = () =>
    run(() =>
      match.act({ case: "ruling", value: { kind: { case: "pause", value: { paused: !paused } } } }),
    );
  return (
    <>
      <div class="scroll">
        <RolePicker
          label="See the table as"
          scenario={view.scenario}
          roles={[Role.UMPIRE, Role.RED, Role.BLUE]}
          value={viewedAs.value}
          onChange={(role) => (viewedAs.value = role)}
        />
      </div>
      <footer>
        <FailureNote failure={failure} />
        <button type="button" disabled={busy} onClick={togglePause}>
          <Icon name={paused ? "play" : "pause"} /> {paused ? "Resume" : "Pause"}
        </button>
        <button type="button" onClick={() => (ruling.value = {})}>
          <Icon name="flag" /> Make a ruling…
        </button>
      </footer>
      {ruling.value && (
        <RulingDialog
          match={match}
          view={view}
          ruling={ruling.value}
          onChange={(changed) => (ruling.value = changed)}
        />
      )}
    </>
  );
}
