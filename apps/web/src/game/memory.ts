// The player's memory, as their recent games have tested it. The model is the package's.
import { estimateMemory, type RecallTest } from "libmatch";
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
  tests: v.pipe(
    v.array(v.object({ age: whole(1, 1e6), choices: whole(2, 512), recalled: v.boolean() })),
    v.maxLength(1000),
  ),
});
export type TestedGame = v.InferOutput<typeof testedGameSchema>;
export type Test = Pick<RecallTest, "age" | "choices" | "recalled">;

/** Of each kind. */
const mostGames = 40;
/** An estimate uses only so many, so that it follows someone who improves. */
const mostTests = 120;
/** With fewer, an estimate is mostly the package's prior. */
export const fewestTests = 12;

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
  return cardKinds.flatMap((kind) => all.filter((game) => game.kind === kind).slice(-mostGames));
}

export const recentTests = (games: TestedGame[], kind: CardKind): Test[] =>
  games.flatMap((game) => (game.kind === kind ? game.tests : [])).slice(-mostTests);

/** To one decimal, as a link holds it. */
export const halfLifeOf = (games: TestedGame[], kind: CardKind) =>
  Math.round(10 * estimateMemory(recentTests(games, kind)).halfLife) / 10;

/** The half-life after each game, from the first that brought enough tests. */
export function historyOf(games: TestedGame[], kind: CardKind): number[] {
  const ofKind = games.filter((game) => game.kind === kind);
  return ofKind
    .map((_, index) => recentTests(ofKind.slice(0, index + 1), kind))
    .filter((tests) => tests.length >= fewestTests)
    .map((tests) => estimateMemory(tests).halfLife);
}

/** The tests in groups of like age, each with the share recalled beyond what guessing would find. */
export function pointsOf(tests: Test[]): { age: number; chance: number; count: number }[] {
  const groups = Map.groupBy(tests, ({ age }) => Math.round(1.5 * Math.log2(age + 1)));
  return [...groups.values()]
    .filter((group) => group.length >= 3)
    .map((group) => {
      const mean = (of: (test: Test) => number) =>
        group.reduce((sum, test) => sum + of(test), 0) / group.length;
      const luck = mean(({ choices }) => 1 / choices);
      const chance = Math.max(0, (mean(({ recalled }) => Number(recalled)) - luck) / (1 - luck));
      return { age: mean(({ age }) => age), chance, count: group.length };
    })
    .sort((a, b) => a.age - b.age);
}
