// The tests that play the built site in Chromium: the one on the PATH, or the one at $CHROMIUM.
import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();

export default defineConfig({
  testDir: "browser",
  outputDir: "../../../build/js/playwright",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 360, height: 640 },
    timezoneId: "Pacific/Auckland",
    serviceWorkers: "block", // but for the tests of it, since it fetches every deck
    actionTimeout: 15_000,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "picture", testMatch: "picture.ts" },
  ],
});
