// What reviews, estimates and simulations give, as plain data.
import type { Card, Ending, Grid, Memory, Rules } from "./types.js";

/** One turn, judged against someone who forgets nothing. */
export interface TurnReview {
  player: number;
  cards: Card[];
  beganAt: number;
  endedAt: number;
  matched: boolean;
  /** A match that needed a guess at an unseen card. */
  lucky: boolean;
  /** A miss where seen cards offered a sure match or foretold the miss. */
  slip: boolean;
  /** For a slip, those seen cards. Until the game is over for good, none that only a peek showed. */
  overlooked: Card[];
  timedOut: boolean;
  /** Its index in `reviewTurns`. */
  turn: number;
}

/** One card that was turned. A preview counts as one sighting, and a peek as one for that player. */
export interface PickReview {
  /** Its index in `reviewTurns`. */
  turn: number;
  /** Which card of its turn it was, from 0. */
  nth: number;
  player: number;
  slot: number;
  face: number;
  time: number;
  /** Since the turn's last pick, or since the player could first pick. */
  timeTaken: number;
  /** Before this time. */
  timesSeen: number;
  /** Since it was last face up. */
  timeSinceSeen: number | null;
  turnsSinceSeen: number | null;
  /** The same for its partner: of the other unmatched cards with its face, the one seen last. */
  timeSincePartnerSeen: number | null;
  turnsSincePartnerSeen: number | null;
  /** How its turn came out. Null if the turn is unfinished. */
  outcome: "matched" | "missed" | "passed" | "turn-timed-out" | null;
  /** Where that partner is. If none had been seen, the first that was picked later. */
  partnerSlot: number | null;
}

/** One player's game, with memory told apart from luck. */
export interface Review {
  turns: number;
  /** The best solo player's mean turns. Only for one player, and where they are known exactly. */
  par: number | null;
  luckyMatches: number;
  slips: number;
}

/** A turn that tested a memory: its first card was new, and that card's partner had been seen. */
export interface RecallTest {
  player: number;
  /** Cards turned up since the partner last was. */
  age: number;
  /** What a guess would be among: the partner and the cards never seen, but at least 2. */
  choices: number;
  recalled: boolean;
  /** Its index in `reviewTurns`. */
  turn: number;
}

/** The median of a half-life, its 5th and 95th percentiles, and a memory that has it, with a spread. */
export interface MemoryEstimate {
  halfLife: number;
  low: number;
  high: number;
  memory: Memory;
  /** How many tests it rests on. */
  tests: number;
}

/** A value for `Rules.lives`, and one for `Rules.turnLimit`. Either alone gives the chance. */
export interface FairLimits {
  lives: number;
  turns: number;
}

/** A run of games, which is independent of a run with another seed, or else the boards' own seeds. */
export type SimulationOptions = ({ games: number; seed: bigint } | { seeds: readonly bigint[] }) & {
  /** The default is 4 x 4. */
  grid?: Grid;
  groupSize?: number;
  sides?: boolean;
  rules?: Partial<Rules>;
  /** The time that passes before each move. */
  timePerMove?: number;
  /** It throws `no-progress` after this many turns in a row without a match. */
  giveUpAfter?: number;
};

/** One player's part in one simulated game. */
export interface SimulationRow {
  seed: bigint;
  player: number;
  turns: number;
  matches: number;
  misses: number;
  slips: number;
  timeUsed: number;
  ending: Ending;
}
