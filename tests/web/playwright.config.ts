import { defineConfig } from "@playwright/test";
import { chromium } from "./support/chromium";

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
