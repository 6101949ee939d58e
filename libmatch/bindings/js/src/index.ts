import * as check from "./arguments.js";
import { allocated, unwrap } from "./error.js";
import native from "./native.js";
import type { Level, Picking } from "./types.js";

export { Deck } from "./deck.js";
export { MatchError, type ErrorCode, type Refusal } from "./error.js";
export * from "./fitting.js";
export { Game, type Outcome } from "./game.js";
export * from "./grid.js";
export { Stopwatch } from "./stopwatch.js";
export type * from "./analysis-types.js";
export type * from "./types.js";

/** The release of libmatch, as `MAJOR.MINOR.PATCH`. */
export const version: string = check.facts.version;

/** The computer's levels, weakest first. */
export const levels: readonly Level[] = Object.freeze(check.facts.levels);

/** The seed's board: faces 0, 1, 2..., each `groupSize` times, shuffled. Throws `bad-size`. */
export function deal(cards: number, seed: bigint, groupSize = 2): Uint8Array {
  const size = check.whole(groupSize, "groupSize");
  return unwrap(
    native.deal(check.whole(cards, "cards", check.longestList), check.seed(seed), size),
  );
}

/** The boards that `deal` gives for `firstSeed`, `firstSeed + 1n`..., end to end: up to 2^28 faces. */
export function dealMany(
  boards: number,
  cards: number,
  firstSeed: bigint,
  groupSize = 2,
): Uint8Array {
  check.whole(
    check.whole(boards, "boards") * check.whole(cards, "cards"),
    "boards * cards",
    2 ** 28,
  );
  const size = check.whole(groupSize, "groupSize");
  return unwrap(native.dealMany(boards, cards, check.seed(firstSeed, "firstSeed"), size));
}

/** A copy of up to 2^24 items, in the order that this seed gives in every language. */
export function shuffled<T>(items: readonly T[], seed: bigint): T[] {
  const given: unknown = items;
  if (!Array.isArray(given)) throw new TypeError("items must be an array.");
  const count = check.whole(items.length, "items.length", check.longestList);
  return allocated(native.shuffledIndexes(count, check.seed(seed))).map(
    (index) => items[index] as T,
  );
}

function parArguments(pairs: number, picking: Picking, sides: boolean): [number, string, boolean] {
  return [
    check.whole(pairs, "pairs", check.facts.maxCards / 2),
    check.word(picking, "picking"),
    check.flag(sides, "sides"),
  ];
}

/**
 * Par: the exact mean number of turns that the best solo player needs for so many pairs. Throws
 * `bad-rules` for sides with picking together, whose par is not known.
 */
export function expectedTurns(
  pairs: number,
  picking: Picking = "one-at-a-time",
  sides = false,
): number {
  return unwrap(native.expectedTurns(...parArguments(pairs, picking, sides)));
}

/** The exact chance that the best solo player needs each number of turns, indexed by turns. */
export function turnDistribution(
  pairs: number,
  picking: Picking = "one-at-a-time",
  sides = false,
): number[] {
  return unwrap(native.turnDistribution(...parArguments(pairs, picking, sides)));
}
