import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser to test in. npm puts on PATH the one that `scripts/setup` installs on Ubuntu. */
export function chromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The first is the same engine without the browser's own windows, and is much quicker.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("No chromium on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}
