import assert from "node:assert/strict";
import { test } from "node:test";
import { expected } from "./app/whole-game.js";
import { open, run, textOf } from "./tools.js";

test("Vite's build, with no configuration, plays a whole game", async (t) => {
  run("vite", "build", "app", "--outDir", "../out/vite", "--emptyOutDir");
  assert.equal(await textOf(await open(t, "out/vite")), expected);
});
