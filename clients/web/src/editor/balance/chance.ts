// How far a count of games can be trusted. Every interval is at 95%.

const Z = 1.96;

export interface Tally {
  count: number;
  of: number;
}

interface Interval {
  least: number;
  most: number;
}

/** Wilson's interval for a share. */
export function likelyShare({ count, of }: Tally): Interval {
  const middle = (count + Z ** 2 / 2) / (of + Z ** 2);
  const reach = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  return { least: count === 0 ? 0 : middle - reach, most: count === of ? 1 : middle + reach };
}

/** How much greater the second share is than the first, with Newcombe's interval for that. */
export function likelyChange(first: Tally, second: Tally) {
  const [from, to] = [first.count / first.of, second.count / second.of];
  const [before, after] = [likelyShare(first), likelyShare(second)];
  const change = to - from;
  const least = change - Math.hypot(to - after.least, before.most - from);
  const most = change + Math.hypot(after.most - to, from - before.least);
  return { change, least, most, mayBeChance: least <= 0 && most >= 0 };
}

/** Whether two sides' wins are near enough that an even scenario might have given them. */
export function leadMayBeChance(wins: number, otherWins: number): boolean {
  if (wins + otherWins === 0) return true;
  const { least, most } = likelyShare({ count: wins, of: wins + otherWins });
  return least <= 0.5 && most >= 0.5;
}
