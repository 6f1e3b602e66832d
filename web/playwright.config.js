import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.mjs";

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/test-results",
  projects: [
    { name: "test", testMatch: "*.spec.js" },
    // The slow comparisons: with other browsers' engines, and with the program over whole corpora.
    { name: "compare", testMatch: "*.compare.js" },
  ],
  workers: "100%",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "list",
  // Generous, so that a busy machine fails nothing: speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions,
    actionTimeout: 30_000,
    locale: "en-GB",
    viewport: { width: 1366, height: 768 },
    contextOptions: { reducedMotion: "reduce" },
  },
});
