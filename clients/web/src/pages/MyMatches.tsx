import { useSignal } from "@preact/signals";
import { Role } from "@proto/basics";
import type { Invitation } from "@proto/wire";
import { useEffect } from "preact/hooks";
import { hrefs } from "../app/route";
import { forgetMatch, savedMatches, THIS_HOME, type SavedMatch } from "../app/saved";
import { ROLES, sideOf } from "../model/sides";
import { dateOf } from "../model/words";
import { complaintOf, Connection } from "../net/connection";
import { RoleName } from "../ui/Army";
import { useOwned } from "../ui/hooks";
import { IconButton } from "../ui/Icon";

const REFRESH_MS = 15_000;
const AT_FIRST = 8;

/** The matches that this browser holds a key to. */
export function MyMatches({ server }: { server: Connection }) {
  const matches = useSignal(savedMatches().filter(({ keys }) => Object.keys(keys).length > 0));
  const shown = useSignal(AT_FIRST);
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
          return saved.home === THIS_HOME ? (
            <Row key={saved.id} server={server} {...row} />
          ) : (
            <RowFromElsewhere key={saved.id} {...row} />
          );
        })}
      </ul>
      {matches.value.length > shown.value && (
        <button type="button" onClick={() => (shown.value += AT_FIRST)}>
          Show more
        </button>
      )}
    </section>
  );
}

/** How a match stands, kept fresh. */
function useStanding(server: Connection, match: string, role: Role, secret?: string) {
  const standing = useSignal<Invitation | undefined>(undefined);
  const trouble = useSignal("");
  useEffect(() => {
    const look = () => {
      server.insist({ case: "inspect", value: { match, role, secret } }, "invitation").then(
        (invitation) => (standing.value = invitation),
        (error: unknown) => (trouble.value = complaintOf(error).text),
      );
    };
    look();
    const timer = setInterval(() => {
      const worthAsking = server.state.value === "online" && !standing.value?.status?.outcome;
      if (worthAsking && !document.hidden) look();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return { ...standing.value, trouble: trouble.value };
}

interface RowProps {
  saved: SavedMatch;
  onForget: () => void;
}

/** A match on another server under the same name. */
function RowFromElsewhere(props: RowProps) {
  const server = useOwned(() => new Connection({}, props.saved.home));
  return <Row server={server} {...props} />;
}

function Row(props: RowProps & { server: Connection }) {
  const { id, home, keys, both, savedMs } = props.saved;
  const role = ROLES.find((held) => keys[held]) ?? Role.SPECTATOR;
  const { scenario, status, trouble } = useStanding(props.server, id, role, keys[role]);
  const myTurn = status?.awaited.some((side) => both === true || side === sideOf(role));
  return (
    <li>
      <a href={home + (both ? hrefs.both(id) : hrefs.seat(id, role))}>
        <strong>{scenario?.title ?? id}</strong>
        <span>{both ? "Both sides" : <RoleName scenario={scenario} role={role} />}</span>
        <span class="standing">
          {myTurn && <mark>Your turn</mark>} {status?.outcome?.text ?? status?.prompt ?? trouble}
        </span>
        <time>{dateOf(savedMs)}</time>
      </a>
      <IconButton icon="close" label="Forget this match" onClick={props.onForget} />
    </li>
  );
}
