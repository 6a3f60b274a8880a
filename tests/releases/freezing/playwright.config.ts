import { defineConfig } from "@playwright/test";
import { BROWSER } from "../support/browser";

export default defineConfig({
  testMatch: "freeze.ts",
  outputDir: "../../../build/release-freezing",
  timeout: 0,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { ...BROWSER, actionTimeout: 30_000 },
});
