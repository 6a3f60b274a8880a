import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function chromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The first is the same engine without the browser's own windows, and is much quicker.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("No chromium on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

export default defineConfig({
  outputDir: "../../build/web-tests",
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        // Browsers trust loopback as they do https. Under this name they treat it as a LAN.
        "--host-resolver-rules=MAP club.test 127.0.0.1",
      ],
    },
  },
});
