import { defineConfig } from "@playwright/test";
import { chromium } from "../../web/support/chromium";

export default defineConfig({
  testMatch: "freeze.ts",
  outputDir: "../../../build/release-freezing",
  timeout: 0,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: chromium(),
      args: ["--disable-gpu", "--no-proxy-server"],
    },
  },
});
