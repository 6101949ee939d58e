// The WebAssembly module, as native/ exports it. It trusts its arguments.
import type { Refusal, Result } from "./error.js";
import type * as Analysis from "./analysis-types.js";
import type * as Plain from "./types.js";

export type SeedHalves = [high: number, low: number];

export type Written = [grid: object, notation: string, columnFirst: boolean];

/** Any call gives undefined if memory runs out. */
type Guarded<Calls> = {
  [Name in keyof Calls]: Calls[Name] extends (...given: infer Given) => infer Value
    ? (...given: Given) => Value | undefined
    : never;
};

export type Handle = Guarded<HandleCalls> & { delete(): void };

export type DeckHandle = Guarded<{
  mostPairs(): number;
  deal(grid: object, seed: SeedHalves, first: number[]): Result<Plain.Dealt>;
}> & { delete(): void };

interface HandleCalls {
  apply(
    action: object,
    now: number,
    fromClient: boolean,
  ): Result<{ events: Plain.GameEvent[]; error: Refusal | null }>;
  advance(now: number): Plain.GameEvent[];
  save(notes: [string, string][]): Result<string>;
  canApply(action: object): Result<boolean>;
  recallTests(): Analysis.RecallTest[];
  botAction(bot: string | object, seed: SeedHalves): Result<Plain.Action>;
  hint(): Plain.Card[];
  events(): Plain.GameEvent[];
  view(): Plain.View;
  board(): Plain.Board;
  moves(): Plain.Move[];
  review(): Analysis.Review[];
  reviewTurns(): Analysis.TurnReview[];
  reviewPicks(): Analysis.PickReview[];
  viewText(): string;
  resampled(seed: SeedHalves): Result<Handle>;
  parDistribution(): number[];
  pickable(named: number[]): number[];
  copies(seed: SeedHalves): number[];
  notes(): [string, string][];
  standings(scoring: string | object): Result<Plain.Standing[]>;
}

declare const native: Guarded<{
  deal(cards: number, seed: SeedHalves, groupSize: number): Result<Uint8Array>;
  shuffledIndexes(count: number, seed: SeedHalves): number[];
  fitGrid(cards: number, width: number, height: number): Result<Plain.Grid>;
  wrapGrid(cards: number, width: number, height: number): Result<Plain.Grid>;
  expectedTurns(pairs: number, picking: string, sides: boolean): Result<number>;
  turnDistribution(pairs: number, picking: string, sides: boolean): Result<number[]>;
  dealMany(
    boards: number,
    cards: number,
    firstSeed: SeedHalves,
    groupSize: number,
  ): Result<Uint8Array>;
  gridFromText(picture: string): Result<Plain.Grid>;
  gridToText(grid: object): Result<string>;
  parseSize(text: string): Result<Plain.Grid>;
  coordinates(grid: object): Result<Plain.Coordinate[]>;
  slotAt(grid: object, row: number, column: number): Result<number | null>;
  coordinateOf(grid: object, slot: number): Result<Plain.Coordinate>;
  parseSlot(text: string, ...written: Written): Result<number>;
  parseSlots(text: string, ...written: Written): Result<number[]>;
  formatSlot(slot: number, ...written: Written): Result<string>;
  levelMemory(level: string): Result<Plain.Memory>;
  recallChance(halfLife: number, age: number, choices: number): number;
  estimateMemory(tests: object[], expected: number): Result<Analysis.MemoryEstimate>;
  fairLimits(
    memory: object,
    cards: number,
    rules: object,
    chance: number,
    groupSize: number,
    sides: boolean,
  ): Result<Analysis.FairLimits>;
  simulate(bots: (string | object)[], options: object): Result<Analysis.SimulationRow[]>;
  facts(): {
    version: string;
    levels: Plain.Level[];
    maxCards: number;
    randomBytes: number;
    maxRecordBytes: number;
    maxDeckRows: number;
    usualHalfLife: number;
  };
  start(board: object, rules: object): Result<Handle>;
  load(text: string): Result<Handle>;
  makeDeck(words: number[]): Result<DeckHandle>;
}>;
export default native;
