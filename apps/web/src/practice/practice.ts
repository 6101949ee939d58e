// What a player knows of each row, and which rows they should meet next.
import * as v from "valibot";
import { pairOf } from "../decks/rows";
import type { Faces, Front } from "../game/deal";
import { keyOf } from "../game/hash";
import { memoized } from "../game/memoized";

const within = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const timeSchema = within(0, 1e14);
const countSchema = v.pipe(within(0, 1e9), v.integer());

/** A row's state in FSRS. Times are in milliseconds since 1970, and `stability` is in days. */
const knownSchema = v.object({
  due: timeSchema,
  last: timeSchema,
  stability: within(0.001, 1e6),
  difficulty: within(1, 10),
  /** Learning, under review, or being learnt again. */
  state: v.picklist([1, 2, 3]),
  step: countSchema,
  reps: countSchema,
  lapses: countSchema,
});
export type Known = v.InferOutput<typeof knownSchema>;

/** By `rowKey`. */
export const practiceSchema = v.record(v.string(), knownSchema);
export type Practice = v.InferOutput<typeof practiceSchema>;

/** What one board showed of one row. */
export const evidenceSchema = v.object({ row: v.string(), recalled: v.boolean(), at: timeSchema });
export type Evidence = v.InferOutput<typeof evidenceSchema>;

/** A row is known by its two sides, so it keeps its schedule in an edited or a copied deck. */
export const rowKey = memoized((row: Front[]) => keyOf(pairOf(row)));

export const pairsOnBoard = 6;

/** A row counts as known once it is likely to last so many days, which takes more than one sitting. */
const lasting = 3;

export function progressOf(rows: Faces, practice: Practice) {
  const met = rows.flatMap((row) => practice[rowKey(row)] ?? []);
  const known = met.filter(({ state, stability }) => state === 2 && stability >= lasting).length;
  return { fresh: rows.length - met.length, learning: met.length - known, known };
}

/**
 * The rows' indexes: those that are due, the longest overdue first; then new ones, in their order;
 * then those due soonest. A row whose evidence is `pending` has just been met, and comes last.
 */
export function inOrder(
  rows: Faces,
  practice: Practice,
  pending: Evidence[],
  now: number,
): number[] {
  const justMet = new Set(pending.map(({ row }) => row));
  const dueAt = (key: string) =>
    justMet.has(key) ? Number.MAX_SAFE_INTEGER : (practice[key]?.due ?? now + 0.5);
  return rows
    .map((row, index) => ({ index, due: dueAt(rowKey(row)) }))
    .sort((a, b) => a.due - b.due)
    .map(({ index }) => index);
}

/** Of two schedules for one row, the later stands. */
export const merged = (one: Practice, other: Practice): Practice => ({
  ...one,
  ...Object.fromEntries(
    Object.entries(other).filter(([row, { last }]) => last > (one[row]?.last ?? -1)),
  ),
});
