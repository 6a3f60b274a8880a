// Whom a seat can talk to.
import { Role } from "@proto/basics";
import { Notice_Said_Among as Among, type Seat } from "@proto/update";
import type { LiveMatch } from "../match/live-match";
import { playerAndSeat, playerSeats, seatTitle, type SeatId } from "../model/teams";

interface Audience {
  /** What the choice is kept as. */
  key: string;
  name: string;
  /** Who hears it, as a sentence. The whole table's needs none. */
  hearers?: string;
  among?: Among;
  to?: SeatId;
}

export const TABLE: Audience = { key: "table", name: "Everyone" };

const OWN_SIDE: Audience = {
  key: "side",
  name: "My side",
  hearers: "Only your side hears this.",
  among: Among.SIDE,
};

const UMPIRE: Audience = {
  key: "umpire",
  name: "The umpire",
  hearers: "Only the umpire hears this.",
  among: Among.UMPIRE_AND_PLAYER,
};

/** The first is the one to start with, which for a team is itself: its plans are the most at risk. */
export function audiencesOf(match: LiveMatch): Audience[] {
  const { info, view } = match.log.value ?? {};
  if (!info || !view) return [TABLE];
  if (match.role !== Role.UMPIRE) {
    const umpired = info.seats.some(({ role }) => role === Role.UMPIRE);
    const side = umpired
      ? { ...OWN_SIDE, hearers: "Only your side and the umpire hear this." }
      : OWN_SIDE;
    return [...(match.lineup.value ? [side] : []), TABLE, ...(umpired ? [UMPIRE] : [])];
  }
  const audience = ({ role, mate }: Seat, among: Among, name: string): Audience => ({
    key: [among, role, mate].join(),
    name,
    hearers: `This is for ${name} alone.`,
    among,
    to: { role, mate },
  });
  return [
    TABLE,
    ...playerSeats(info).flatMap((seat) => {
      const title = seatTitle(view.scenario, seat);
      const inTeam = info.mates.some(({ role }) => role === seat.role);
      const name = inTeam ? playerAndSeat(view.scenario, seat) : title;
      const player = audience(seat, Among.UMPIRE_AND_PLAYER, name);
      return inTeam && !seat.mate ? [audience(seat, Among.SIDE, title), player] : player;
    }),
  ];
}
