/* eslint-disable @typescript-eslint/no-unsafe-argument, @typescript-eslint/no-unsafe-assignment,
   @typescript-eslint/no-explicit-any -- these calls are what JavaScript without types can write */
import fc from "fast-check";
import * as lib from "libmatch";
import { expect, test } from "vitest";
import { smallGame, thrownBy } from "./games";

const { Game } = lib;
const board = { rows: 2, columns: 2, seed: 1n };
type Calls = Record<string, (value: any) => unknown>;

const takingWholeNumbers: Calls = {
  cards: (value) => lib.deal(value, 1n),
  groupSize: (value) => lib.deal(12, 1n, value),
  pairs: (value) => lib.expectedTurns(value),
  "distribution's pairs": (value) => lib.turnDistribution(value),
  "grid's cards": (value) => lib.fitGrid(value, 1, 1),
  rows: (value) => Game.start({ ...board, rows: value }),
  columns: (value) => Game.start({ ...board, columns: value }),
  "board's groupSize": (value) => Game.start({ ...board, groupSize: value }),
  face: (value) => Game.start({ rows: 1, columns: 2, faces: [value, value] }),
  players: (value) => Game.start(board, { players: value }),
  slot: (value) => smallGame().apply({ kind: "pick", slots: [value] }),
  player: (value) => smallGame().apply({ kind: "pass", player: value }),
  named: (value) => smallGame().pickable([value]),
};

const takingTimes: Calls = {
  apply: (value) => smallGame().apply({ kind: "pass" }, value),
  advance: (value) => smallGame().advance(value),
  reveal: (value) => smallGame({ preview: { kind: "timed", duration: value } }),
  limit: (value) => smallGame({ timeLimit: { kind: "fixed", duration: value } }),
};

const takingSeeds: Calls = {
  deal: (value) => lib.deal(4, value),
  shuffled: (value) => lib.shuffled([1, 2], value),
  start: (value) => Game.start({ ...board, seed: value }),
  botAction: (value) => smallGame().botAction("easy", value),
  copies: (value) => smallGame().copies(value),
};

const takingNames: Calls = {
  picking: (value) => smallGame({ picking: value }),
  "par's picking": (value) => lib.expectedTurns(2, value),
  reveal: (value) => smallGame({ missReveal: { kind: value } }),
  action: (value) => smallGame().apply({ kind: value }),
  level: (value) => smallGame().botAction(value, 1n),
  scoring: (value) => smallGame().standings(value),
};

const takingObjects: Calls = {
  board: (value) => Game.start(value),
  faces: (value) => Game.start({ rows: 1, columns: 2, faces: value }),
  rules: (value) => Game.start(board, value),
  flag: (value) => Game.start(board, { peekAllowed: value }),
  action: (value) => smallGame().apply(value),
  slots: (value) => smallGame().apply({ kind: "pick", slots: value }),
  text: (value) => Game.load(value),
  items: (value) => lib.shuffled(value, 1n),
  width: (value) => lib.fitGrid(12, value, 1),
};

test.each(Object.entries(takingWholeNumbers))("%s is never truncated", (_, call) => {
  for (const value of [NaN, 1.5, -1, 2 ** 32 + 1, 2 ** 32 + 2, Infinity]) {
    expect(() => call(value)).toThrow(RangeError);
  }
  for (const value of ["2", 2n, null, true, [2]]) expect(() => call(value)).toThrow(TypeError);
});

test.each(Object.entries(takingTimes))("the time of %s must be a time", (_, call) => {
  for (const value of [NaN, -1, Infinity, 1e300]) expect(() => call(value)).toThrow(RangeError);
  for (const value of ["2", 2n, null]) expect(() => call(value)).toThrow(TypeError);
});

test.each(Object.entries(takingSeeds))("the seed of %s must be a 64-bit bigint", (name, call) => {
  for (const value of [-1n, 2n ** 64n]) expect(() => call(value)).toThrow(RangeError);
  const absent = name === "start" ? [] : [null, undefined];
  for (const value of [42, "42", ...absent]) expect(() => call(value)).toThrow(TypeError);
});

test.each(Object.entries(takingNames))("an unknown %s is refused as bad text", (_, call) => {
  for (const value of ["", "Easy", "x".repeat(1e6)]) {
    expect(thrownBy(() => call(value))).toHaveProperty("code", "bad-text");
  }
});

test("a misspelt, missing or needless field is named", () => {
  expect(() => Game.start(board, { player: 2 } as any)).toThrow('rules has no field "player".');
  expect(() => smallGame({ preview: { kind: "timed" } as any })).toThrow("rules.preview.duration");
  expect(() => smallGame().apply({ kind: "pass", slots: [1] } as any)).toThrow("action.slots");
  expect(() => Game.start({ rows: 1, columns: 2, faces: [256, 256] })).toThrow("board.faces[0]");
});

test("a note that UTF-8 cannot hold is refused, not mangled", () => {
  const game = smallGame();
  game.notes.set("half a pair", "\uD83C");
  expect(() => game.save()).toThrow(RangeError);
});

test("any value in any place gives a result or one of the three errors", () => {
  const calls = [takingWholeNumbers, takingTimes, takingSeeds, takingNames, takingObjects];
  const anything = fc.oneof(
    fc.nat(40),
    fc.anything({ withBigInt: true, withTypedArray: true, withSparseArray: true, maxDepth: 2 }),
  );
  const property = fc.property(anything, (value) => {
    for (const call of calls.flatMap((each) => Object.values(each))) {
      const error = thrownBy(() => call(value)) as Error | undefined;
      expect([undefined, "MatchError", "TypeError", "RangeError"]).toContain(error?.name);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a game that was freed says so, even if an argument's getter freed it", () => {
  const game = smallGame();
  const treacherous = {
    get kind() {
      game.free();
      return "pass" as const;
    },
  };
  expect(() => game.apply(treacherous)).toThrow("The game has been freed.");
  game[Symbol.dispose]();
  for (const call of [() => game.view(), () => game.save(), () => game.advance(1)]) {
    expect(call).toThrow("The game has been freed.");
  }
});
