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
  /** Whether `grant` and `glimpse` are accepted. */
  helpAllowed: boolean;
  /** Which cards lie open, with their faces in every view. `first-side` needs a board with sides. */
  faceUp: "none" | "first-side" | "all";
  /** What a match adds to the time left. It needs a time limit. */
  timePerMatch: number;
  /** The same for a miss, a pass or a time-out, and so negative for a penalty. */
  timePerMiss: number;
}

/** A row and a column, both from 0 at the top left. */
export interface Coordinate {
  row: number;
  column: number;
}

/** The shape of a board. Its slots run row by row, and skip the holes. */
export interface Grid {
  rows: number;
  columns: number;
  /** The cells that hold no card. It is left out where there are none. */
  holes?: readonly Coordinate[];
}

/** How a position is written. The second slot of the top row is `2`, `0,1` and `1,2`. */
export type Notation = "slot-numbers" | "coordinates-from-0" | "coordinates-from-1";

/** The size of a board. */
export interface BoardSize extends Grid {
  /** Cards in a match, 2 to 4. The default is 2. */
  groupSize?: number;
  /**
   * Whether it has a side for each card of a group, such as questions and answers. Each is a run of
   * slots that holds each face equally often, and a turn takes one card from each.
   */
  sides?: boolean;
}

/** A board to play on: the one that a seed deals, or your own faces, row by row. */
export type BoardOptions = BoardSize &
  ({ seed: bigint } | { faces: readonly number[] | Uint8Array });

/** Every card's face. It is the game's secret: give players a `View`. */
export interface Board extends Grid {
  groupSize: number;
  faces: Uint8Array;
  seed: bigint | null;
  sides: boolean;
}

/** A board from a deck, with the questions on side 0 and the answers on side 1. */
export interface Dealt {
  board: Board;
  /** Which of the deck's rows each card shows, indexed by slot. It is as secret as the board. */
  rows: number[];
}

/**
 * A move. Without a `player`, it is made by whoever has the turn. With one it is refused out of
 * turn, unless it is `resign`, `restart-clock`, `grant` or `close`.
 */
export type Action =
  | { kind: "pick"; slots: readonly number[]; player?: number }
  | { kind: "put-away" | "pass" | "peek" | "resign" | "restart-clock" | "close"; player?: number }
  /**
   * Adds to the rules' limits, for the player named. It can reopen a game that was lost. With
   * `clocksWait`, or if it is applied with no time, the clocks then wait for the next move.
   */
  | {
      kind: "grant";
      time?: number;
      lives?: number;
      turns?: number;
      clocksWait?: boolean;
      player?: number;
    }
  /** Shows these cards between turns, or all that are face down. The clocks stop meanwhile. */
  | { kind: "glimpse"; length: Reveal; slots?: readonly number[]; player?: number };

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
    | "clock-restarted"
    | "granted"
    | "reopened"
    | "glimpse-began"
    | "glimpsed"
    | "glimpse-ended"
    | "closed"
    | "opened";
  player: number;
  time: number;
  cards: Card[];
  ending: Ending | null;
  /** Whether this miss, pass or time-out cost a life. */
  lifeLost: boolean;
  /** For a match, how many its player has made in a row. */
  streak: number;
}

/** One slot as it looks from above. Its side is 0 on a board without sides. */
export type CardView = { slot: number; side: number } & (
  | { state: "face-down"; face: null; matchedBy: null }
  | { state: "turned" | "open"; face: number; matchedBy: null }
  | { state: "matched"; face: number; matchedBy: number }
);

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
  /** No card can be picked while `revealing`, when a finished turn, the preview or a glimpse is up. */
  phase: "picking" | "revealing" | "over";
  ending: Ending | null;
  /** Who has the turn. It moves on when a reveal ends. */
  player: number;
  players: Stats[];
  turns: number;
  /** Whether anyone has peeked or had help. */
  assisted: boolean;
  /** The latest time that the game was told, up to its end. */
  now: number;
  /** `now`, less the time that the clock was stopped. */
  timeUsed: number;
  timeLeft: number | null;
  /** When `advance` will next have an event. */
  nextDeadline: number | null;
  previewing: boolean;
  /** Null unless a turn's clock has started. */
  turnTimeLeft: number | null;
  glimpsing: boolean;
  /** Whether the game has ended but a grant may reopen it, which `close` rules out. */
  canReopen: boolean;
  /** Whether the board has sides, so that a turn takes a card from each. */
  sides: boolean;
}

/** How well the computer plays. */
export type Level = "easy" | "normal" | "hard" | "perfect" | "master";

/** How well a bot remembers. What is left out is perfect. */
export interface Memory {
  /** How many cards it can hold at once. */
  cards: number;
  /** Its chance, from 0 to 1, of taking in a card that is shown. */
  reliability: number;
  /** A card is remembered half the time once this many others have been turned up. */
  halfLife: number | null;
  /** The standard deviation, in doublings, of the half-life that a bot draws from its seed. */
  spread: number;
}

/** A computer player. */
export type Bot = Level | Partial<Memory>;

/** A way to rank players. */
export type Scoring = "groups-found" | "fewest-turns" | "accuracy" | "points";

/** What `points` awards and takes away. The defaults are 100, 50, 10 and 1. */
export interface Points {
  perMatch: number;
  streakBonus: number;
  missPenalty: number;
  perSecondLeft: number;
}

/** One player's place. Tied players share a rank, and the next is skipped: 1, 1, 3. */
export interface Standing {
  player: number;
  rank: number;
  score: number | null;
}
