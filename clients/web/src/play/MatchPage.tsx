import { useSignalEffect } from "@preact/signals";
import type { Role } from "@proto/basics";
import { savedMatch } from "../browser/saved-matches";
import { useKeptSignal, useOwned } from "../ui/hooks";
import { ErrorPage, LoadingPage } from "../ui/Page";
import { RolePicker } from "../ui/Roles";
import { PlayScreen } from "./PlayScreen";
import { Seat, type UmpiresDesk } from "./seat";

const NO_KEY = {
  rule: "",
  text: "Open the link that you were sent or, from the browser that took the seat, its private link.",
};

interface Props {
  match: string;
  roles: Role[];
  /** For the umpire's seat. */
  desk?: UmpiresDesk;
}

/** A match in one role or, for someone playing both sides, in whichever of the two is awaited. */
export function MatchPage({ match, roles, desk }: Props) {
  if (roles.some((role) => !savedMatch(match).keys[role])) {
    return <ErrorPage title="This browser holds no key to that seat" failure={NO_KEY} />;
  }
  return <SeatsInPlay match={match} roles={roles} desk={desk} />;
}

function SeatsInPlay({ match, roles, desk }: Props) {
  const { seats } = useOwned(() => {
    const taken = roles.map((role) => new Seat(match, role, desk));
    return { seats: taken, close: () => taken.forEach((seat) => seat.close()) };
  });
  const active = useKeptSignal("seat", 0);
  useSignalEffect(() => {
    const awaited = seats.filter((each) => each.match.myTurn.value);
    const seat = seats[active.peek()];
    const watching = seat?.playback.playing.value;
    if (!seat?.match.view.value || watching || awaited.includes(seat) || !awaited[0]) return;
    awaited[0].playback.catchUp();
    active.value = seats.indexOf(awaited[0]);
  });

  const seat = seats[active.value];
  if (!seat) return null;
  const { log, lockedOut, server, role } = seat.match;
  if (lockedOut.value)
    return <ErrorPage title="This seat cannot be opened" failure={lockedOut.value} />;
  if (!log.value?.view) return <LoadingPage server={server} />;
  const { view } = log.value;
  const pick = (picked: Role) => (active.value = roles.indexOf(picked));
  const seatPicker =
    seats.length === 1 ? undefined : (
      <RolePicker
        label="Playing as"
        scenario={view.scenario}
        roles={roles}
        value={role}
        onChange={pick}
      />
    );
  return <PlayScreen seat={seat} log={log.value} live={view} seatPicker={seatPicker} />;
}
