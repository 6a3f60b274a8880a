import { useSignal } from "@preact/signals";
import { Role } from "@proto/basics";
import { useEffect } from "preact/hooks";
import { startFor, type LogEntry, type MatchLog } from "../log/match-log";
import { sideOf } from "../model/sides";
import { GoingBackPreview } from "../panels/GoingBackPreview";
import { Dialog } from "../ui/Dialog";
import { useAction } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { useKeys } from "../ui/keys";
import { FailureNote } from "../ui/RuleLink";
import type { Seat } from "./seat";

const UNDONE = "What will be undone";

/** A player's undo, and a request to take back that awaits its answer. */
export function TakeBackControls({ seat: { match } }: { seat: Seat }) {
  const { run, busy, failure } = useAction();
  const log = match.log.value;
  const { undoable = 0, info, askedFor = 0 } = log ?? {};
  // A later request is not the one that was opened, and is not shown in its place.
  const opened = useSignal<number | undefined>(undefined);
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
  useEffect(() => {
    if (!request) opened.value = undefined;
  }, [request]);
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
        <button type="button" class="primary" onClick={() => (opened.value = askedFor)}>
          See what it undoes…
        </button>
      )}
      {request && log && opened.value === askedFor && (
        <Dialog title="Take play back to here?" onClose={() => (opened.value = undefined)}>
          <GoingBackPreview log={log} seq={askedFor} heading={UNDONE} />
          <FailureNote failure={failure} />
          <button type="button" class="primary" disabled={busy} onClick={() => answer(true)}>
            Agree
          </button>
        </Dialog>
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

/** Goes back to the position on show: by consent for a player, by a ruling for the umpire. */
export function GoBackButton({ seat, entry }: { seat: Seat; entry: LogEntry }) {
  // The moment is fixed as the dialog opens, whatever is played meanwhile.
  const chosen = useSignal<number | undefined>(undefined);
  const log = seat.match.log.value;
  if (!log || seat.match.role === Role.SPECTATOR || log.view?.over) return null;
  // The latest order left the table as it is, so there is only the moment before it to go to.
  const latest = log.moments.at(-1)?.seq ?? 0;
  const toSeq = Math.min(startFor(entry), entry.seq === latest ? latest - 1 : Infinity);
  if (toSeq < 1 || toSeq >= latest) return null;
  const where = toSeq === entry.seq ? "here" : "before this order";
  return (
    <>
      <button type="button" class="link" onClick={() => (chosen.value = toSeq)}>
        {seat.umpire ? "Rewind" : "Ask to go back"} to {where}…
      </button>
      {chosen.value !== undefined && (
        <GoBackDialog
          seat={seat}
          log={log}
          toSeq={chosen.value}
          steppedBack={chosen.value < entry.seq && !entry.endsUpdate}
          onClose={() => (chosen.value = undefined)}
        />
      )}
    </>
  );
}

interface DialogProps {
  seat: Seat;
  log: MatchLog;
  toSeq: number;
  steppedBack: boolean;
  onClose: () => void;
}

function GoBackDialog({ seat, log, toSeq, steppedBack, onClose }: DialogProps) {
  const { match, playback, umpire } = seat;
  const { run, busy, failure } = useAction();
  const reason = useSignal("");
  const submit = (event: Event) => {
    event.preventDefault();
    const rewind = { case: "rewind", value: { toSeq } } as const;
    run(async () => {
      await match.act(
        umpire
          ? { case: "ruling", value: { kind: rewind, reason: reason.value } }
          : { case: "askTakeBack", value: { toSeq } },
      );
      playback.catchUp();
    });
  };
  return (
    <Dialog title={umpire ? "Rewind to here?" : "Ask to go back to here?"} onClose={onClose}>
      <GoingBackPreview log={log} seq={toSeq} heading={UNDONE} steppedBack={steppedBack} />
      <form class="stack" onSubmit={submit}>
        {umpire && (
          <label class="field">
            Reason
            <input
              placeholder="Optional"
              value={reason}
              onInput={(event) => (reason.value = event.currentTarget.value)}
            />
          </label>
        )}
        <FailureNote failure={failure} />
        <button class="primary" disabled={busy}>
          {umpire ? "Rewind" : "Ask to take back"}
        </button>
      </form>
    </Dialog>
  );
}
