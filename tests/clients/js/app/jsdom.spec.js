/* global expect, test */
import { Game } from "libmatch";
import { expected, playWholeGame } from "./whole-game.js";

test("a whole game plays where there is no TextDecoder", () => {
  expect(typeof TextDecoder).toBe("undefined");
  expect(playWholeGame()).toBe(expected);
});

test("faces may come from Node's realm", () => {
  const faces = Buffer.from([1, 0, 0, 1]);
  expect([...Game.start({ rows: 2, columns: 2, faces }).board().faces]).toEqual([1, 0, 0, 1]);
});
