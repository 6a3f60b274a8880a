import { Role } from "@proto/basics";
import { useEffect } from "preact/hooks";
import type { LogEntry } from "../log/match-log";
import { sideOf } from "../model/sides";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { FailureNote } from "../ui/RuleLink";
import type { Seat } from "./seat";

/** A player's undo, and a request to take back that awaits its answer. */
export function TakeBackControls({ seat: { match } }: { seat: Seat }) {
  const { run, busy, failure } = useAction();
  const { undoable = 0, info } = match.log.value ?? {};
  const request = info?.takeBack;
  const player = sideOf(match.role) !== undefined;
  const undo = () => run(() => match.act({ case: "undo", value: {} }));
  const answer = (agree: boolean) =>
    run(() => match.act({ case: "answerTakeBack", value: { agree } }));
  useEffect(() => {
    const resent = match.outbox.takeResent(
      (it) => it.case === "doAct" && it.value.act?.kind.case !== "ruling",
    );
    if (resent) run(() => resent.answer);
  }, []);
  useKeys({ u: () => undoable > 0 && undo() });
  return (
    <footer>
      <FailureNote failure={failure} />
      {request && (
        <p class="note" role="alert">
          {request.text}
        </p>
      )}
      {request && player && request.askedBy !== match.role && (
        <button type="button" class="primary" disabled={busy} onClick={() => answer(true)}>
          Agree
        </button>
      )}
      {request && player && (
        <button type="button" disabled={busy} onClick={() => answer(false)}>
          {request.askedBy === match.role ? "Withdraw the request" : "Refuse"}
        </button>
      )}
      {undoable > 0 && !request && (
        <button type="button" disabled={busy} onClick={undo}>
          <Icon name="left" /> Undo my last order <kbd>U</kbd>
        </button>
      )}
    </footer>
  );
}

/** Goes back to before an entry of the log: by consent for a player, by a ruling for the umpire. */
export function GoBackButton({
  seat: { match, playback, umpire },
  entry,
}: {
  seat: Seat;
  entry: LogEntry;
}) {
  const { run, busy, failure } = useAction();
  if (match.role === Role.SPECTATOR || match.view.value?.over || !entry.event) return null;
  const toSeq = entry.seq - 1;
  const press = () => {
    if (umpire) {
      umpire.ruling.value = { rewindToSeq: toSeq };
      playback.catchUp();
    } else {
      run(() =>
        match.act({ case: "askTakeBack", value: { toSeq } }).then(() => playback.catchUp()),
      );
    }
  };
  return (
    <>
      <button type="button" class="link" disabled={busy} onClick={press}>
        {umpire ? "Rewind to before this" : "Ask to take back this and all since"}
      </button>
      <FailureNote failure={failure} />
    </>
  );
}
