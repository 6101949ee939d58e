// Best and daily results, and which games earn them.
import * as v from "valibot";
import { addDays } from "./dates";
import type { Deal } from "./deal";
import { marks, type Summary } from "./review";
import type { Round } from "./round";
import { cardsOf, isAmongFriends, rulesKey, settingsSchema } from "./settings";

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

export const bestSchema = v.object({
  settings: settingsSchema,
  matches: amount,
  turns: amount,
  time: amount,
  /** The computer's matches. Version 1 kept only games in which those were all the rest. */
  against: v.exactOptional(amount),
});

export const dailySchema = v.object({
  marks: v.pipe(v.array(v.picklist(marks)), v.maxLength(10_000)),
  par: amount,
  time: amount,
  hints: amount,
});

export type Best = v.InferOutput<typeof bestSchema>;
export type DailyResult = v.InferOutput<typeof dailySchema>;

/** Equal for two deals whose pairs lie in the same slots, whatever their rules and decks. */
export const boardKey = ({ settings, seed }: Deal) =>
  `${cardsOf(settings)}/${settings.group}/${seed}${settings.sides ? "/sides" : ""}`;

/** The same object, unless the result is better than the one that it has for those settings. */
export function withBest(bests: Record<string, Best>, result: Best): Record<string, Best> {
  const key = rulesKey(result.settings);
  const old = bests[key];
  const lead = old
    ? result.matches - old.matches || old.turns - result.turns || old.time - result.time
    : 1;
  return lead > 0 ? { ...bests, [key]: result } : bests;
}

/**
 * Whether one person won it. A lead is no win unless the board is clear and they still have a life,
 * since waiting or slipping on purpose would keep it.
 */
export function isWin({ deal: { settings }, view, summary }: Round): boolean {
  if (isAmongFriends(settings) || view.ending !== "won" || view.players[0]?.out) return false;
  return summary?.standings.every(({ player, rank }) => (rank === 1) === (player === 0)) === true;
}

export function dailyResultOf({ view, hints }: Round, { turns, par }: Summary): DailyResult {
  return { marks: turns.map((turn) => turn.mark), par: par ?? 0, time: view.timeUsed, hints };
}

/** Daily boards finished in a row, up to today or, while today's is open, yesterday. */
export function streakOf(dailies: Record<string, DailyResult>, today: string): number {
  const last = dailies[today] ? today : addDays(today, -1);
  let days = 0;
  while (dailies[addDays(last, -days)]) days += 1;
  return days;
}

export const starsSchema = v.pipe(
  v.array(v.pipe(v.number(), v.values([1, 2, 3]))),
  v.maxLength(100_000),
);
