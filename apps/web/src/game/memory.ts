// The player's memory, as their recent games have tested it. The model is the package's.
import { estimateMemory, type MemoryEstimate, type RecallTest } from "libmatch";
import * as v from "valibot";
import type { Faces } from "./deal";
import { type Round, withGame } from "./round";
import { isAmongFriends } from "./settings";

/** Pairs whose sides differ test vocabulary too, so they have an estimate of their own. */
export const cardKinds = ["pictures", "words"] as const;
export type CardKind = (typeof cardKinds)[number];
export const kindOf = (faces: Faces): CardKind =>
  faces.some((fronts) => fronts.length > 1) ? "words" : "pictures";

const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const testedGameSchema = v.object({
  /** The game's, so that no game is counted twice. */
  id: v.string(),
  played: v.number(),
  kind: v.picklist(cardKinds),
  /** The id of its deck, unless that came in a link. */
  deck: v.optional(v.string()),
  tests: v.pipe(
    v.array(v.object({ age: whole(1, 1e6), choices: whole(2, 512), recalled: v.boolean() })),
    v.maxLength(1000),
  ),
});
export type TestedGame = v.InferOutput<typeof testedGameSchema>;
export type Test = Pick<RecallTest, "age" | "choices" | "recalled">;

const mostGames = { ofDeck: 40, inAll: 400 };
/** An estimate uses only so many, so that it follows someone who improves. */
const mostTests = 120;
/** With fewer, an estimate is mostly the package's prior. */
export const fewestTests = 12;
/** About what a game of 16 cards gives. */
const testsInGame = 4;
/** The half-life to expect before any test. Words are harder to hold than pictures. */
const expected = { pictures: 6, words: 3 };

/** The tests that say something about the one person who played. */
export function testsOf(round: Round): Test[] {
  if (round.seenBefore || isAmongFriends(round.deal.settings)) return [];
  // Versions 1 and 2 counted hints, and did not note the turn of the first.
  const helped = round.helpedOnTurn ?? (round.hints > 0 ? 0 : Infinity);
  return withGame(round.record, (game) => game.recallTests())
    .filter(({ player, turn }) => player === 0 && turn < helped)
    .map(({ age, choices, recalled }) => ({ age, choices, recalled }));
}

/** The oldest first. A game that is there already is replaced. */
export function withTestedGames(games: TestedGame[], more: TestedGame[]): TestedGame[] {
  const all = [...new Map([...games, ...more].map((game) => [game.id, game])).values()]
    .filter(({ tests }) => tests.length > 0)
    .sort((a, b) => a.played - b.played);
  const counts = new Map<string, number>();
  const isRecent = ({ kind, deck = "" }: TestedGame) => {
    const count = (counts.get(kind + deck) ?? 0) + 1;
    counts.set(kind + deck, count);
    return count <= mostGames.ofDeck;
  };
  return all.reverse().filter(isRecent).slice(0, mostGames.inAll).reverse();
}

/** What an estimate is of: one deck or, without one, all decks of a kind. */
export type Subject = Pick<TestedGame, "kind" | "deck">;

export const recentTests = (games: TestedGame[], { kind, deck }: Subject): Test[] =>
  games
    .flatMap((game) => (game.kind === kind && (!deck || game.deck === deck) ? game.tests : []))
    .slice(-mostTests);

/** A deck with too few tests of its own falls back on its kind. */
export function estimateOf(games: TestedGame[], subject: Subject): MemoryEstimate {
  const { kind } = subject;
  const own = recentTests(games, subject);
  return estimateMemory(
    own.length < fewestTests ? recentTests(games, { kind }) : own,
    expected[kind],
  );
}

/** To one decimal, as a link holds it. */
export const halfLifeOf = (games: TestedGame[], subject: Subject) =>
  Math.round(10 * estimateOf(games, subject).halfLife) / 10;

export const gamesNeeded = (tests: Test[]) => Math.ceil((fewestTests - tests.length) / testsInGame);

/** A card has just been seen if at most so many were turned since. */
export const justSeen = 4;

/** The students of docs/analysis.md: their half-life's interval, and the shares that they found. */
export const students = { low: 4.4, high: 6.2, soon: 0.8, later: 0.5 };

/** The tests of cards that had just been seen, and of the others. */
export function countsOf(tests: Test[]) {
  const count = (some: Test[]) => ({
    tries: some.length,
    found: some.filter(({ recalled }) => recalled).length,
  });
  return {
    soon: count(tests.filter(({ age }) => age <= justSeen)),
    later: count(tests.filter(({ age }) => age > justSeen)),
  };
}

/** It names a difference only if the two intervals do not meet. */
export const againstStudents = ({ low, high }: MemoryEstimate) =>
  low > students.high ? "longer" : high < students.low ? "shorter" : "alike";
