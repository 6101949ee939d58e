// The WebAssembly module, as native/module.cpp exports it. It trusts its arguments.
import type { Refusal, Result } from "./error.js";
import type * as Plain from "./types.js";

export type SeedHalves = [high: number, low: number];

/** Any call gives undefined if memory runs out. */
type Guarded<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...given: infer Given) => infer Value
    ? (...given: Given) => Value | undefined
    : never;
};

export type Handle = Guarded<HandleCalls> & { delete(): void };

interface HandleCalls {
  apply(action: object, now: number): Result<{ events: Plain.GameEvent[]; error: Refusal | null }>;
  advance(now: number): Plain.GameEvent[];
  save(notes: [string, string][]): Result<string>;
  botAction(level: string, seed: SeedHalves): Result<Plain.Action>;
  hint(): Plain.Card[];
  events(): Plain.GameEvent[];
  view(): Plain.View;
  board(): Plain.Board;
  moves(): Plain.Move[];
  review(): Plain.Review[];
  reviewTurns(): Plain.TurnReview[];
  reviewPicks(): Plain.PickReview[];
  viewText(): string;
  resampled(seed: SeedHalves): Result<Handle>;
  parDistribution(): number[];
  pickable(named: number[]): number[];
  copies(seed: SeedHalves): number[];
  notes(): [string, string][];
  standings(scoring: string): Result<Plain.Standing[]>;
}

declare const native: Guarded<{
  deal(cards: number, seed: SeedHalves, groupSize: number): Result<Uint8Array>;
  shuffledIndexes(count: number, seed: SeedHalves): number[];
  fitGrid(cards: number, width: number, height: number): Result<Plain.Grid>;
  wrapGrid(cards: number, width: number, height: number): Result<Plain.Grid>;
  expectedTurns(pairs: number, picking: string): Result<number>;
  turnDistribution(pairs: number, picking: string): Result<number[]>;
  facts(): {
    version: string;
    levels: Plain.Level[];
    maxCards: number;
    randomBytes: number;
    maxRecordBytes: number;
  };
  start(board: object, rules: object): Result<Handle>;
  load(text: string): Result<Handle>;
}>;
export default native;
