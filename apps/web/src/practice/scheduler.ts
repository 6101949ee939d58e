// When each row is next due, by FSRS. This file is fetched only once there is something to schedule.
import { type Card, createEmptyCard, fsrs, Rating, State } from "ts-fsrs";
import type { Evidence, Known, Practice } from "./practice";

const scheduler = fsrs();
const states = { 1: State.Learning, 2: State.Review, 3: State.Relearning };

const cardOf = ({ due, last, step, state, ...rest }: Known): Card => ({
  ...createEmptyCard(due),
  ...rest,
  state: states[state],
  last_review: new Date(last),
  learning_steps: step,
});

export function scheduled(before: Practice, evidence: Evidence[]): Practice {
  const practice = { ...before };
  for (const { row, recalled, at } of evidence) {
    const known = practice[row];
    const last = Math.max(at, known?.last ?? 0); // A device's clock can be set back.
    const rating = recalled ? Rating.Good : Rating.Again;
    const { card } = scheduler.next(known ? cardOf(known) : createEmptyCard(last), last, rating);
    const { due, stability, difficulty, learning_steps: step, reps, lapses } = card;
    const state = card.state as number as Known["state"];
    practice[row] = { due: due.getTime(), last, stability, difficulty, state, step, reps, lapses };
  }
  return practice;
}
