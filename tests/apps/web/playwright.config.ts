// The tests that play the built site in Chromium: from the PATH, or the one at $CHROMIUM.
import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const launching = (program: string) => ({
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? execSync(`command -v ${program}`).toString().trim(),
    args: ["--disable-gpu", "--disable-quic"],
  },
});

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
    // The same engine without the browser's own windows, which take a third of a test's time.
    ...launching("chromium-headless-shell"),
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts", testIgnore: "offline.spec.ts" },
    // Only the whole browser says whether a site can be installed.
    { name: "offline", testMatch: "offline.spec.ts", use: launching("chromium") },
    { name: "picture", testMatch: "picture.ts" },
  ],
});
