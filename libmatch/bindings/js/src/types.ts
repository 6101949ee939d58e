// The plain values that go in and come out. Times are milliseconds since the game began; slots,
// faces and players count from 0; and what is absent is null.

/** Whether each card shows as it is picked, or all are named before any shows. */
export type Picking = "one-at-a-time" | "together";

/** How long cards stay up. A timed reveal can also be put away sooner. */
export type Reveal = { kind: "none" | "until-put-away" } | { kind: "timed"; duration: number };

/** One clock for all players: so long for the game, or so long for each group on the board. */
export type TimeLimit = { kind: "none" } | { kind: "fixed" | "per-group"; duration: number };

/** How a board is played. The defaults are the table game for one player, with no clock. */
export interface Rules {
  picking: Picking;
  /** 1 to 8. */
  players: number;
  matchKeepsTurn: boolean;
  peekAllowed: boolean;
  timeLimit: TimeLimit;
  matchReveal: Reveal;
  /** Without one, the last card of a miss shows only in the events. */
  missReveal: Reveal;
  revealPausesClock: boolean;
  /** Opens the game with every card up. The time limit starts afterwards. */
  preview: Reveal;
  /** For each player. One with no life or no turn left is out, and the others play on. */
  lives: number | null;
  /** Which misses cost a life: all, or only slips. A pass or a time-out always does. */
  lifeLostOn: "miss" | "slip";
  /** Turns for each player. */
  turnLimit: number | null;
  /** For one turn. Once everyone has timed out in a row, it waits for a pick or `restart-clock`. */
  turnTime: number | null;
}

/** The shape of a board. Its slots run row by row. */
export interface Grid {
  rows: number;
  columns: number;
}

/** The size of a board. */
export interface BoardSize extends Grid {
  /** Cards in a match, 2 to 4. The default is 2. */
  groupSize?: number;
}

/** A board to play on: the one that a seed deals, or your own faces, row by row. */
export type BoardOptions = BoardSize &
  ({ seed: bigint } | { faces: readonly number[] | Uint8Array });

/** Every card's face. It is the game's secret: give players a `View`. */
export interface Board extends Grid {
  groupSize: number;
  faces: Uint8Array;
  seed: bigint | null;
}

/**
 * A move. Without a `player`, it is made by whoever has the turn. With one it is refused out of
 * turn, unless it is `resign` or `restart-clock`.
 */
export type Action =
  | { kind: "pick"; slots: readonly number[]; player?: number }
  | { kind: "put-away" | "pass" | "peek" | "resign" | "restart-clock"; player?: number };

/** An accepted action and when it was made. */
export interface Move {
  action: Action;
  time: number;
}

/** A card that has been turned up. */
export interface Card {
  slot: number;
  face: number;
}

/** How a game ended. `won` means that every card was matched; `standings` names the winner. */
export type Ending = "won" | "timed-out" | "resigned" | "out-of-lives" | "out-of-turns";

/** One thing that happened, which every player may see. Ignore kinds that you do not know. */
export interface GameEvent {
  kind:
    | "shown"
    | "matched"
    | "missed"
    | "collected"
    | "hidden"
    | "passed"
    | "turn-changed"
    | "peeked"
    | "resigned"
    | "ended"
    | "previewed"
    | "preview-ended"
    | "turn-timed-out"
    | "clock-restarted";
  player: number;
  time: number;
  cards: Card[];
  ending: Ending | null;
}

/** One slot as it looks from above. */
export type CardView =
  | { slot: number; state: "face-down"; face: null; matchedBy: null }
  | { slot: number; state: "turned"; face: number; matchedBy: null }
  | { slot: number; state: "matched"; face: number; matchedBy: number };

/** One player's statistics. */
export interface Stats {
  /** Matches, misses, passes and time-outs together. */
  turns: number;
  matches: number;
  misses: number;
  passes: number;
  /** Matches since the last turn without one. */
  streak: number;
  bestStreak: number;
  /** Matches that directly followed another of their own. */
  streakMatches: number;
  /** Matches per turn, from 0 to 1. */
  accuracy: number | null;
  timeUsed: number;
  timeLeft: number | null;
  resigned: boolean;
  /** Turns whose time ran out. */
  timeouts: number;
  livesLeft: number | null;
  turnsLeft: number | null;
  /** Misses that the cards seen could have avoided. */
  slips: number;
  /** Whether they made the match that cleared the board. */
  cleared: boolean;
  /** Whether they have no life or no turn left. They keep their matches. */
  out: boolean;
}

/** A snapshot of all that is public and nothing else: safe to draw, or to send to any player. */
export interface View {
  rules: Rules;
  grid: Grid;
  groupSize: number;
  /** Indexed by slot. */
  cards: CardView[];
  /** This turn's cards, until they are put away. */
  turned: Card[];
  /** Unmatched cards of each face. */
  remaining: number[];
  groupsFound: number;
  groupsLeft: number;
  /** No card can be picked while `revealing`, when a finished turn or the preview is up. */
  phase: "picking" | "revealing" | "over";
  ending: Ending | null;
  /** Who has the turn. It moves on when a reveal ends. */
  player: number;
  players: Stats[];
  turns: number;
  /** Whether anyone has peeked. */
  assisted: boolean;
  /** The latest time that the game was told, up to its end. */
  now: number;
  /** `now`, less the preview and reveals that paused the clock. */
  timeUsed: number;
  timeLeft: number | null;
  /** When `advance` will next have an event. */
  nextDeadline: number | null;
  previewing: boolean;
  /** Null unless a turn's clock is running. */
  turnTimeLeft: number | null;
}

/** How well the computer plays. */
export type Level = "easy" | "normal" | "hard" | "perfect" | "master";

/** A way to rank players. */
export type Scoring = "groups-found" | "fewest-turns" | "accuracy" | "points";

/** One player's place. Tied players share a rank, and the next is skipped: 1, 1, 3. */
export interface Standing {
  player: number;
  rank: number;
  score: number | null;
}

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
  /** For a slip, those seen cards. After a peek, they may be cards that no event has shown. */
  overlooked: Card[];
  timedOut: boolean;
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
}

/** One player's game, with memory told apart from luck. */
export interface Review {
  turns: number;
  /** The best solo player's mean turns. Only for one player, on distinct pairs or after a preview. */
  par: number | null;
  luckyMatches: number;
  slips: number;
}
