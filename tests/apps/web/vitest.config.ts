// The tests that need no browser: the package's, and those of the game's own logic.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  cacheDir: "../build/js/vitest",
  test: {
    include: ["apps/web/**/*.test.ts", "libmatch/bindings/js/*.test.ts"],
    maxWorkers: 2,
    // These only catch a hang, so they leave room for a slow and busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
