// TOML's values, as the library parses them.

export type TomlValue = string | number | bigint | boolean | Date | TomlValue[] | TomlTable;

export interface TomlTable {
  [key: string]: TomlValue;
}

export const isTable = (value?: TomlValue): value is TomlTable =>
  typeof value === "object" && !Array.isArray(value) && !(value instanceof Date);

/** A value that stands alone counts as a list of one. */
export const listOf = (value?: TomlValue) =>
  value === undefined ? [] : Array.isArray(value) ? value : [value];

export const valueAt = (table: TomlTable, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** For each table of a copy, the table that it was copied from. */
export type Origins = Map<TomlValue, TomlTable>;

export function copyOfTable(table: TomlTable, origins?: Origins): TomlTable {
  const copyOf = (value: TomlValue): TomlValue =>
    Array.isArray(value) ? value.map(copyOf) : isTable(value) ? copyOfTable(value, origins) : value;
  const copy = Object.fromEntries(Object.entries(table).map(([key, it]) => [key, copyOf(it)]));
  origins?.set(copy, table);
  return copy;
}

export function sameValue(a?: TomlValue, b?: TomlValue): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameValue(item, b[index]));
  }
  if (isTable(a) && isTable(b)) {
    const keys = Object.keys(a);
    return (
      keys.length === Object.keys(b).length &&
      keys.every((key) => sameValue(a[key], valueAt(b, key)))
    );
  }
  if (a instanceof Date && b instanceof Date) return a.toISOString() === b.toISOString();
  return a === b || Object.is(a, b);
}
