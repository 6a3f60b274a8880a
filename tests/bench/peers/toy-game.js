// The game that both peers host: troops move freely, and each house hides its garrison from the
// enemy. tests/bench/load/peers.cpp plays it.

export const UMPIRE = 2;
const TABLE_INCHES = 72;

export function troops() {
  return Array.from({ length: 24 }, (_, id) => ({ side: id % 2, x: id, y: 0, models: 10 }));
}

export function houses() {
  return Array.from({ length: 8 }, (_, id) => ({ side: id % 2, x: 8 * id, y: 36, garrison: 5 }));
}

export function knowsGarrison(seat, house) {
  return seat === house.side || seat === UMPIRE;
}

/** Returns whether the order was legal. */
export function march(allTroops, seat, [id, x, y]) {
  const unit = allTroops[id];
  const fits = [x, y].every((inches) => inches >= 0 && inches < TABLE_INCHES);
  if (unit?.side !== seat || !fits) return false;
  unit.x = x;
  unit.y = y;
  return true;
}
