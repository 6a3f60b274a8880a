import { useSignal } from "@preact/signals";
import { Role } from "@proto/basics";
import type { Invitation } from "@proto/wire";
import { useEffect } from "preact/hooks";
import { hrefs } from "../browser/routes";
import {
  forgetMatch,
  savedMatches,
  THIS_SERVER_PATH,
  type SavedMatch,
} from "../browser/saved-matches";
import { dateOf } from "../model/format";
import { ROLES, sideOf } from "../model/sides";
import { Connection, failureOf } from "../net/connection";
import { useOwned } from "../ui/hooks";
import { IconButton } from "../ui/Icon";
import { RoleName } from "../ui/Roles";

const REFRESH_MS = 15_000;
const PAGE_SIZE = 8;

/** The matches that this browser holds a key to, other than its lessons. */
export function MyMatches({ server }: { server: Connection }) {
  const matches = useSignal(
    savedMatches().filter(({ keys, lesson }) => Object.keys(keys).length > 0 && !lesson),
  );
  const shown = useSignal(PAGE_SIZE);
  if (matches.value.length === 0) return null;
  const forget = (id: string) => {
    if (!confirm("Forget this match? This browser will lose its seat in it.")) return;
    forgetMatch(id);
    matches.value = matches.value.filter((match) => match.id !== id);
  };
  return (
    <section>
      <h2>My matches</h2>
      <ul class="matches" aria-label="My matches">
        {matches.value.slice(0, shown.value).map((saved) => {
          const row = { saved, onForget: () => forget(saved.id) };
          return saved.home === THIS_SERVER_PATH ? (
            <Row key={saved.id} server={server} {...row} />
          ) : (
            <RowFromElsewhere key={saved.id} {...row} />
          );
        })}
      </ul>
      {matches.value.length > shown.value && (
        <button type="button" onClick={() => (shown.value += PAGE_SIZE)}>
          Show more
        </button>
      )}
    </section>
  );
}

/** A match's scenario and status, asked for again at intervals. */
function useMatchStatus(server: Connection, match: string, role: Role, secret?: string) {
  const invitation = useSignal<Invitation | undefined>(undefined);
  const failure = useSignal("");
  useEffect(() => {
    const look = () => {
      server
        .askUntilAnswered({ case: "inspect", value: { match, role, secret } }, "invitation")
        .then(
          (answer) => (invitation.value = answer),
          (error: unknown) => (failure.value = failureOf(error).text),
        );
    };
    look();
    const timer = setInterval(() => {
      const worthAsking = server.state.value === "online" && !invitation.value?.status?.outcome;
      if (worthAsking && !document.hidden) look();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return { ...invitation.value, failure: failure.value };
}

interface RowProps {
  saved: SavedMatch;
  onForget: () => void;
}

/** The row of a match on another server under the same host name. */
function RowFromElsewhere(props: RowProps) {
  const server = useOwned(() => new Connection({}, props.saved.home));
  return <Row server={server} {...props} />;
}

function Row(props: RowProps & { server: Connection }) {
  const { id, home, keys, both, savedMs } = props.saved;
  const role = ROLES.find((held) => keys[held]) ?? Role.SPECTATOR;
  const { scenario, status, failure } = useMatchStatus(props.server, id, role, keys[role]);
  const myTurn = status?.awaited.some((side) => both === true || side === sideOf(role));
  return (
    <li>
      <a href={home + (both ? hrefs.both(id) : hrefs.seat(id, role))}>
        <strong>{scenario?.title ?? id}</strong>
        <span>{both ? "Both sides" : <RoleName scenario={scenario} role={role} />}</span>
        <span class="standing">
          {myTurn && <mark>Your turn</mark>} {status?.outcome?.text ?? status?.prompt ?? failure}
        </span>
        <time>{dateOf(savedMs)}</time>
      </a>
      <IconButton icon="close" label="Forget this match" onClick={props.onForget} />
    </li>
  );
}
