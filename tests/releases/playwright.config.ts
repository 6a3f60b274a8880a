import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../build/release-tests",
  fullyParallel: true,
  workers: "100%",
  timeout: 120_000,
  forbidOnly: true,
  reporter: "list",
});
