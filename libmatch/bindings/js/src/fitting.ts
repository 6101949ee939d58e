// Measuring a player's memory, simulating, and fitting a game to the player.
import * as check from "./arguments.js";
import { allocated, unwrap } from "./error.js";
import native from "./native.js";
import type * as Analysis from "./analysis-types.js";
import type * as Plain from "./types.js";

/** The memory of a level. The master is a strategy, and has none. */
export function levelMemory(level: Exclude<Plain.Level, "master">): Plain.Memory {
  return unwrap(native.levelMemory(check.word(level, "level")));
}

/** The model's chance that a test succeeds. Without `choices`, luck is left out. */
export function recallChance(halfLife: number, age: number, choices = Infinity): number {
  const chance = allocated(
    native.recallChance(
      check.number(halfLife, "halfLife"),
      check.number(age, "age"),
      check.number(choices, "choices"),
    ),
  );
  if (!Number.isNaN(chance)) return chance;
  throw new RangeError("halfLife must be over 0, age 0 or more, and choices 1 or more.");
}

/**
 * A half-life from the tests of any number of games. With none it is the `expected` one, by default
 * 6. Throws `bad-rules` for an invalid test, or for tests of more than one player.
 */
export function estimateMemory(
  tests: readonly (Pick<Analysis.RecallTest, "age" | "choices" | "recalled"> & {
    player?: number;
  })[],
  expected: number = check.facts.usualHalfLife,
): Analysis.MemoryEstimate {
  return unwrap(
    native.estimateMemory(check.recallTests(tests, "tests"), check.number(expected, "expected")),
  );
}

/**
 * The fewest lives, and the fewest turns, each of which alone lets this memory clear a board with
 * this chance. The rules' own lives, turn limit and clocks are ignored. It simulates, and always
 * gives the same answer. Throws `bad-size`, `bad-rules`, or `no-progress` if that would take too long.
 */
export function fairLimits(
  memory: Partial<Plain.Memory>,
  cards: number,
  rules: Partial<Plain.Rules> = {},
  chance = 0.75,
  groupSize = 2,
  sides = false,
): Analysis.FairLimits {
  return unwrap(
    native.fairLimits(
      check.memory(memory, "memory"),
      check.whole(cards, "cards"),
      check.rules(rules, "rules"),
      check.number(chance, "chance"),
      check.whole(groupSize, "groupSize"),
      check.flag(sides, "sides"),
    ),
  );
}

/**
 * Plays many games with one of these bots for each player, and gives a row for each game and
 * player. On the board of seed s, the bot of player p has the seed `8n * s + p`.
 */
export function simulate(
  bots: readonly Plain.Bot[],
  options: Analysis.SimulationOptions,
): Analysis.SimulationRow[] {
  const players = check.list(check.bot, check.facts.maxCards)(bots, "bots");
  const checked = check.simulation(options, "options");
  const { games, seed, seeds } = checked;
  if (seeds ? games !== undefined || seed : games === undefined || !seed) {
    throw new TypeError("options must have either games and seed, or seeds.");
  }
  checked.rules.players ??= players.length;
  return unwrap(native.simulate(players, checked));
}
