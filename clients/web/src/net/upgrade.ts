// tools/bundle.js stamps a hash of the scripts, styles and markup into each page's HTML. The program's version
// number will not serve, since it does not change with every release.
import { signal } from "@preact/signals";

const buildOf = (page: Document) =>
  page.querySelector<HTMLMetaElement>("meta[name=build]")?.content;

/** Whether the server now serves a different page from the one that is running. */
export const newPageIsServed = signal(false);

export async function lookForNewPage(): Promise<void> {
  try {
    const response = await fetch("./", { cache: "no-cache" });
    if (!response.ok) return;
    const served = new DOMParser().parseFromString(await response.text(), "text/html");
    newPageIsServed.value = buildOf(served) !== buildOf(document);
  } catch {
    // The server has gone again, and the next socket to open will look again.
  }
}
