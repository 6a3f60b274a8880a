import { useSignal, useSignalEffect } from "@preact/signals";
import type { Role } from "@proto/basics";
import { savedMatch } from "../app/saved";
import { Seat } from "../match/seat";
import { RolePicker } from "../ui/Army";
import { useOwned } from "../ui/hooks";
import { DeadEnd, Loading } from "../ui/Page";
import { TableScreen } from "./TableScreen";

const NO_KEY = {
  rule: "",
  text: "Open the link that you were sent or, from the browser that took the seat, its private link.",
};

/** A match in one role or, for someone playing both sides, in whichever of the two is awaited. */
export function MatchPage({ match, roles }: { match: string; roles: Role[] }) {
  if (roles.some((role) => !savedMatch(match).keys[role])) {
    return <DeadEnd title="This browser holds no key to that seat" complaint={NO_KEY} />;
  }
  return <Seated match={match} roles={roles} />;
}

function Seated({ match, roles }: { match: string; roles: Role[] }) {
  const { seats } = useOwned(() => {
    const taken = roles.map((role) => new Seat(match, role));
    return { seats: taken, close: () => taken.forEach((seat) => seat.close()) };
  });
  const active = useSignal(seats[0]);
  useSignalEffect(() => {
    const awaited = seats.filter(({ commander }) => commander.awaited.value);
    const seat = active.peek();
    const watching = seat?.director.playing.value;
    if (!seat?.match.table.value || watching || awaited.includes(seat) || !awaited[0]) return;
    awaited[0].director.catchUp();
    active.value = awaited[0];
  });

  const seat = active.value;
  if (!seat) return null;
  const { journal, lockedOut, server, role } = seat.match;
  if (lockedOut.value)
    return <DeadEnd title="This seat cannot be opened" complaint={lockedOut.value} />;
  if (!journal.value?.table) return <Loading server={server} />;
  const { table } = journal.value;
  const pick = (picked: Role) => (active.value = seats[roles.indexOf(picked)]);
  const seatPicker =
    seats.length === 1 ? undefined : (
      <RolePicker
        label="Playing as"
        scenario={table.scenario}
        roles={roles}
        value={role}
        onChange={pick}
      />
    );
  return <TableScreen seat={seat} journal={journal.value} live={table} seatPicker={seatPicker} />;
}
