// Work in progress that outlives a reload of its tab: written to session storage as the page goes,
// and read by the page that follows. That page may be a later release's, so a name must keep its
// shape, and a message is kept in protobuf's JSON form.
import { fromJson, type DescMessage, type JsonValue } from "@bufbuild/protobuf";

const STORED_AS = "garrison/reload";

function readLeftovers(): Record<string, unknown> {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  try {
    const stored = sessionStorage.getItem(STORED_AS);
    sessionStorage.removeItem(STORED_AS);
    return stored && navigation?.type === "reload"
      ? (JSON.parse(stored) as Record<string, unknown>)
      : {};
  } catch {
    // Storage is switched off, so nothing was kept.
    return {};
  }
}

/** What the last page left that nothing on this page has taken charge of yet. */
const leftovers = new Map(Object.entries(readLeftovers()));
const sources = new Map<string, () => unknown>();

addEventListener("hashchange", () => leftovers.clear());

addEventListener("pagehide", () => {
  const current = [...sources].map(([name, source]) => [name, source()] as const);
  try {
    sessionStorage.setItem(
      STORED_AS,
      JSON.stringify(Object.fromEntries([...leftovers, ...current])),
    );
  } catch {
    // Storage is switched off or full, and a page that is going cannot say so.
  }
});

/** What was kept under a name before the reload, until `keepForReload` takes the name over. */
export const keptBeforeReload = (name: string): unknown => leftovers.get(name);

/** Keeps whatever `source` gives when the page goes. Returns a function that stops keeping it. */
export function keepForReload(name: string, source: () => unknown): () => void {
  leftovers.delete(name);
  sources.set(name, source);
  return () => {
    if (sources.get(name) === source) sources.delete(name);
  };
}

export const messageFromJson = <Schema extends DescMessage>(schema: Schema, json: JsonValue) =>
  fromJson(schema, json, { ignoreUnknownFields: true });
