import { Deck, expectedTurns, Game } from "libmatch";
import { expect, test } from "vitest";

const words = "big grand,tall grand,big gros,tall haut,bread pain,pain douleur,big grand";
const rows = words.split(",").map((row) => row.split(" ") as [string, string]);

test("a seed deals what it does in C++, on a board with sides", () => {
  const dealt = new Deck(rows).deal({ rows: 2, columns: 4 }, 42n);
  expect(dealt.rows).toEqual([5, 0, 2, 4, 5, 0, 4, 2]);
  const game = Game.start(dealt.board, { faceUp: "first-side" });
  expect(
    game
      .view()
      .cards.map(({ side, state }) => `${side} ${state}`)
      .slice(3, 5),
  ).toEqual(["0 open", "1 face-down"]);
  game.apply({ kind: "pick", slots: [0] });
  expect(game.apply({ kind: "pick", slots: [1] }).error?.code).toBe("same-side");
  expect(expectedTurns(2, "one-at-a-time", true)).toBe(2.5);
  expect(() => expectedTurns(2, "together", true)).toThrow(/not known for sides/);
});

test("a list that is no deck, or a deck that is gone, is told why", () => {
  expect(() => new Deck([])).toThrow(/0 pairs/);
  expect(() => new Deck([["a"]] as never)).toThrow("rows[0] must be a question and its answer.");
  const deck = new Deck(rows);
  expect(() => deck.deal({ rows: 4, columns: 4 }, 1n)).toThrow(`at most ${deck.mostPairs}`);
  deck.free();
  expect(() => deck.deal({ rows: 2, columns: 2 }, 1n)).toThrow("The deck has been freed.");
});
