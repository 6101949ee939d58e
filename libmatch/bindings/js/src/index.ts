import * as check from "./arguments.js";
import { allocated, unwrap } from "./error.js";
import native from "./native.js";
import type { Grid, Level, Picking } from "./types.js";

export { MatchError, type ErrorCode, type Refusal } from "./error.js";
export { Game, type Outcome } from "./game.js";
export type * from "./types.js";

/** The module makes room for a list before the library sees it, so it must be one that fits. */
const longestList = 2 ** 24;

/** The release of libmatch, as `MAJOR.MINOR.PATCH`. */
export const version: string = check.facts.version;

/** The computer's levels, weakest first. */
export const levels: readonly Level[] = Object.freeze(check.facts.levels);

/** The seed's board: faces 0, 1, 2..., each `groupSize` times, shuffled. Throws `bad-size`. */
export function deal(cards: number, seed: bigint, groupSize = 2): Uint8Array {
  const size = check.whole(groupSize, "groupSize");
  return unwrap(native.deal(check.whole(cards, "cards", longestList), check.seed(seed), size));
}

/** A copy of up to 2^24 items, in the order that this seed gives in every language. */
export function shuffled<T>(items: readonly T[], seed: bigint): T[] {
  const given: unknown = items;
  if (!Array.isArray(given)) throw new TypeError("items must be an array.");
  const count = check.whole(items.length, "items.length", longestList);
  return allocated(native.shuffledIndexes(count, check.seed(seed))).map(
    (index) => items[index] as T,
  );
}

function gridArguments(cards: number, width: number, height: number): [number, number, number] {
  return [
    check.whole(cards, "cards"),
    check.number(width, "width"),
    check.number(height, "height"),
  ];
}

/** The grid on which so many square cards are largest in a window. Throws `bad-size`. */
export function fitGrid(cards: number, width: number, height: number): Grid {
  return unwrap(native.fitGrid(...gridArguments(cards, width, height)));
}

/** As `fitGrid`, but the last row may be short. It is for drawing: deal such a board as one row. */
export function wrapGrid(cards: number, width: number, height: number): Grid {
  return unwrap(native.wrapGrid(...gridArguments(cards, width, height)));
}

function parArguments(pairs: number, picking: Picking): [number, string] {
  return [check.whole(pairs, "pairs", check.facts.maxCards / 2), check.word(picking, "picking")];
}

/** Par: the exact mean number of turns that the best solo player needs for so many pairs. */
export function expectedTurns(pairs: number, picking: Picking = "one-at-a-time"): number {
  return unwrap(native.expectedTurns(...parArguments(pairs, picking)));
}

/** The exact chance that the best solo player needs each number of turns, indexed by turns. */
export function turnDistribution(pairs: number, picking: Picking = "one-at-a-time"): number[] {
  return unwrap(native.turnDistribution(...parArguments(pairs, picking)));
}
