import { Role } from "@proto/basics";
import type { Seat } from "../match/seat";
import type { Entry } from "../model/journal";
import { sideOf } from "../model/sides";
import { useAction, useKeys } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Rules";
import { rewindTo } from "./forms";

/** A player's undo, and a request to take back that awaits its answer. */
export function TakingBack({ seat: { match } }: { seat: Seat }) {
  const { run, busy, complaint } = useAction();
  const { undoable = 0, info } = match.journal.value ?? {};
  const request = info?.takeBack;
  const player = sideOf(match.role) !== undefined;
  const undo = () => run(() => match.act({ case: "undo", value: {} }));
  const answer = (agree: boolean) =>
    run(() => match.act({ case: "answerTakeBack", value: { agree } }));
  useKeys({ u: () => undoable > 0 && undo() });
  return (
    <footer>
      <Problem complaint={complaint} />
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
export function GoBack({ seat: { match, director, umpire }, entry }: { seat: Seat; entry: Entry }) {
  const { run, busy, complaint } = useAction();
  if (match.role === Role.SPECTATOR || match.table.value?.over || !entry.event) return null;
  const toSeq = entry.seq - 1;
  const press = () => {
    if (umpire) {
      umpire.begun.value = { form: rewindTo(toSeq) };
      director.catchUp();
    } else {
      run(() =>
        match.act({ case: "askTakeBack", value: { toSeq } }).then(() => director.catchUp()),
      );
    }
  };
  return (
    <>
      <button type="button" class="link" disabled={busy} onClick={press}>
        {umpire ? "Rewind to before this" : "Ask to take back this and all since"}
      </button>
      <Problem complaint={complaint} />
    </>
  );
}
