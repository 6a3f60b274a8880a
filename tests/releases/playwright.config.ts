import { defineConfig } from "@playwright/test";
import { BROWSER } from "./support/browser";

export default defineConfig({
  outputDir: "../../build/release-tests",
  fullyParallel: true,
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 60_000 },
  forbidOnly: true,
  reporter: "list",
  use: BROWSER,
});
