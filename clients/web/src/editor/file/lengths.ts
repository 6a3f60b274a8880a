import { INCH } from "../../model/geometry";
import { caseFolded } from "./names";

/** Each unit's spellings and its size in micrometres, as the server has them. */
const UNITS: [RegExp, number][] = [
  [/^("|''|in\.?|ins|inch(es)?)?$/, 25_400],
  [/^('|ft|foot|feet)$/, 304_800],
  [/^(mm|millimet(re|er)s?)$/, 1_000],
  [/^(cm|centimet(re|er)s?)$/, 10_000],
  [/^(m|met(re|er)s?)$/, 1_000_000],
];

/** Reads 6, 6.5", 15 cm or 6 ft, to the nearest hundredth of an inch. */
export function parseLength(text: string): number | undefined {
  const [, sign, digits, unit = ""] =
    /^([-+]?)(\d+\.?\d*|\.\d+)\s*(.*)$/.exec(caseFolded(text).trim()) ?? [];
  const [, size] = UNITS.find(([spellings]) => spellings.test(unit)) ?? [];
  if (digits === undefined || size === undefined) return undefined;
  const micrometres = Math.round(Number(digits) * size);
  const length = Math.round((micrometres * INCH) / 25_400);
  return sign === "-" ? 0 - length : length;
}
