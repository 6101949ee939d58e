import {
  coordinateOf,
  coordinates,
  formatSlot,
  Game,
  gridFromText,
  gridToText,
  parseSlots,
  slotAt,
} from "libmatch";
import { expect, test } from "vitest";

const heart = gridFromText(".#.#.\n#####\n.###.");

test("slots, coordinates and each notation agree on a board with holes", () => {
  expect(gridToText(heart).trim()).toBe(".#.#.\n#####\n.###.");
  expect(coordinates(heart)).toHaveLength(10);
  for (const [slot, { row, column }] of coordinates(heart).entries()) {
    expect(coordinateOf(heart, slot)).toEqual({ row, column });
    expect(slotAt(heart, row, column)).toBe(slot);
    for (const notation of ["slot-numbers", "coordinates-from-0", "coordinates-from-1"] as const) {
      expect(parseSlots(formatSlot(slot, heart, notation), heart, notation)).toEqual([slot]);
    }
  }
  expect([slotAt(heart, 0, 0), slotAt(heart, -1, 1), slotAt(heart, 3, 1)]).toEqual([
    null,
    null,
    null,
  ]);
});

test("a seed deals the same faces into any shape, and a view keeps the shape", () => {
  const game = Game.start({ ...heart, seed: 5n });
  expect(game.board().faces).toEqual(Game.start({ rows: 2, columns: 5, seed: 5n }).board().faces);
  expect(game.view().grid).toEqual(heart);
});

test("a ragged picture is refused by its line", () => {
  expect(() => gridFromText("##\n###")).toThrow(/line 2/i);
});
