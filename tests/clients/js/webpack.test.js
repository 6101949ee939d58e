import assert from "node:assert/strict";
import { test } from "node:test";
import { expected } from "./app/whole-game.js";
import { open, run, textOf, withPage } from "./tools.js";

test("webpack's production build, with no configuration, plays a whole game", async (t) => {
  run("webpack", "--mode", "production", "./app/main.js", "--output-path", "out/webpack");
  assert.equal(await textOf(await open(t, withPage("out/webpack"))), expected);
});
