import assert from "node:assert/strict";
import { test } from "node:test";
import { expected, playWholeGame } from "./app/whole-game.js";

test(`Node ${process.versions.node} plays a whole game`, () => {
  assert.equal(playWholeGame(), expected);
});
