// What this browser has shown and done for a seat. It is apart from the seat's key, since it is
// written at every update.
import { signal } from "@preact/signals";
import type { Role } from "@proto/basics";
import { readStored, removeStored, storedNames, writeStored } from "./storage";

interface SeatMemory {
  /** The last update that was on show. */
  seenSeq?: number;
  /** The id of the push subscription that was last given to the seat. */
  pushId?: string;
  noticesHinted?: boolean;
  standingOrdersHinted?: boolean;
}

interface SeatName {
  id: string;
  role: Role;
}

const changes = signal(0);

const storedAs = ({ id, role }: SeatName) => `seat/${id}/${role}`;

/** A component that reads this is drawn again when it changes. */
export function seatMemory(seat: SeatName): SeatMemory {
  changes.valueOf();
  return { ...(readStored(storedAs(seat)) as SeatMemory | null) };
}

export function remember(seat: SeatName, change: SeatMemory): void {
  writeStored(storedAs(seat), { ...seatMemory(seat), ...change });
  changes.value++;
}

export const rememberedSeats = () =>
  storedNames().flatMap((name): SeatName[] => {
    const [kind, id = "", role] = name.split("/");
    return kind === "seat" ? [{ id, role: Number(role) }] : [];
  });

/** Drops what is left of matches that the user has had this browser forget. */
export function dropForgottenSeats(): void {
  for (const seat of rememberedSeats()) {
    if (!readStored(`match/${seat.id}`)) removeStored(storedAs(seat));
  }
}
