import { Role } from "@proto/basics";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../model/view";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { roleName, RolePicker } from "../ui/Roles";
import { FailureNote } from "../ui/RuleLink";
import { BeliefSummary } from "./Beliefs";
import { RulingPanel } from "./RulingPanel";
import type { UmpireTool } from "./umpire-tool";

interface Props {
  umpire: UmpireTool;
  view: View;
}

export function UmpirePanel({ umpire, view }: Props) {
  const { match, composer, other } = umpire;
  const { run, busy, failure } = useAction();
  const filled = composer.filled.value;
  const opener = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useLayoutEffect(() => {
    if (wasOpen.current) opener.current?.focus();
    wasOpen.current = !!filled;
  }, [!filled]);
  if (filled) return <RulingPanel umpire={umpire} view={view} filled={filled} />;

  const paused = match.paused.value;
  const togglePause = () =>
    run(() =>
      match.act({ case: "ruling", value: { kind: { case: "pause", value: { paused: !paused } } } }),
    );
  return (
    <>
      <div key="desk" class="scroll umpire-desk">
        <RolePicker
          label="See the table as"
          scenario={view.scenario}
          roles={[Role.UMPIRE, Role.RED, Role.BLUE, Role.SPECTATOR]}
          value={other.value?.role ?? Role.UMPIRE}
          onChange={(role) => umpire.seeAs(role)}
        />
        {!other.value && <BeliefSummary view={view} />}
      </div>
      <footer>
        <FailureNote failure={failure ?? other.value?.failure.value} />
        <button type="button" disabled={busy} onClick={togglePause}>
          <Icon name={paused ? "play" : "pause"} /> {paused ? "Resume" : "Pause"}
        </button>
        <button ref={opener} type="button" onClick={() => composer.edit({})}>
          <Icon name="flag" /> Make a ruling…
        </button>
      </footer>
    </>
  );
}

/** Says whose table and log are on show, since nothing in them does. */
export const OtherRoleBanner = ({ umpire, view }: Props) => (
  <div class="banner">
    The table and log as seen by: {roleName(view.scenario, view.role)}
    <button type="button" onClick={() => umpire.seeAs(Role.UMPIRE)}>
      See everything
    </button>
  </div>
);
