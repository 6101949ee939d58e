// All that the game knows, as one value that is never changed in place. It holds no sentence.
import type { MatchError } from "libmatch";
import type { Deck } from "../decks/deck";
import { dateOf } from "../game/dates";
import type { Front } from "../game/deal";
import type { TestedGame } from "../game/memory";
import type { Profile } from "../game/profile";
import type { Best, DailyResult } from "../game/results";
import type { Round } from "../game/round";
import type { MissTime, Settings } from "../game/settings";
import type { Evidence, Practice } from "../practice/practice";
import type { FileRefusal } from "../sharing/files";
import type { LinkRefusal } from "../sharing/link";

/** What a command may know of the world outside. It is read afresh for each. */
export interface Moment {
  /** Whole milliseconds on a clock that never goes back. */
  now: number;
  date: Date;
  seed: bigint;
}

export type StorageFault = "blocked" | "full" | "damaged" | "newer";
export type SheetName =
  | "new-game"
  | "daily"
  | "bests"
  | "share"
  | "unfinished"
  | "ending"
  | "levels"
  | "memory"
  | "players"
  | "language";

export type Notice =
  | LinkRefusal
  | FileRefusal
  | {
      kind:
        StorageFault | "seen-before" | "deck-gone" | "games-full" | "deck-full" | "players-full";
    }
  | { kind: "pictures-late" | "part-missing" | "language-missing" }
  | { kind: "library"; code: MatchError["code"] }
  | { kind: "no-picture" | "picture-repeated" | "deck-opened" | "no-voice"; name: string }
  | { kind: "restored"; decks: number; results: number; levels: number };

export type Removal =
  | { kind: "game"; round: Round }
  | { kind: "best"; best: Best }
  | { kind: "deck"; deck: Deck }
  | { kind: "row"; index: number; row: Front[] }
  | { kind: "picture"; index: number; side: number; front: Front };

/** What belongs to one player, beside their games. */
export interface Own {
  profile: Profile;
  /** Recent games, with their tests of the player's memory. */
  tested: TestedGame[];
  /** For each level that has been cleared, in order. */
  stars: number[];
  practice: Practice;
  /** What boards of practice have shown, until the scheduler has come to take it in. */
  evidence: Evidence[];
  /** What the player last dealt, which a link or a daily board does not change. */
  settings: Settings;
  missTime: MissTime;
  /** By `rulesKey`. */
  bests: Record<string, Best>;
  /** By date. */
  dailies: Record<string, DailyResult>;
  /** The `boardKey` of each board that they have been shown. */
  seen: string[];
}

/** A player as they are stored, or wait for their go. `table` is the id of one of the `games`. */
export interface Player extends Own {
  games: Round[];
  table: string | null;
}

/** What belongs to the device. */
export interface Shared {
  /** Null until one is chosen, while the system's is followed. */
  theme: "light" | "dark" | null;
  /** Null until one is chosen, while the browser's are followed. */
  language: string | null;
  /** Whether cards are read aloud. */
  speech: boolean;
  /** Those that were made here, with every row that was typed. */
  decks: Deck[];
  /** The id of the deck in the editor. It is edited in place, so there is no second copy to save. */
  editing: string | null;
  /** The last deck that came in a link. */
  guest: Deck | null;
}

export type Kept = Own & Shared;

/** What a command sees: the device, and the one player who is playing. */
export interface State extends Kept {
  moment: Moment;
  table: Round;
  /** The other unfinished games, the last played first. */
  waiting: Round[];
  /** The id of the waiting game that the table's took the place of. */
  previous: string | null;
  /** `resumes` is whether opening it paused the game. */
  sheet: { name: SheetName; resumes: boolean } | null;
  /** What is chosen under New game, and not yet dealt. */
  choices: Settings;
  /** Shown beside the board, the latest first, until they are dismissed. */
  notices: Notice[];
  /** What came of the last thing done in the open sheet. */
  replies: Notice[];
  /** What has been removed in the open sheet and can be put back, the latest last. */
  removals: Removal[];
  /** Why storage lags behind this value, for each part that does. */
  unsaved: { games: StorageFault | null; decks: StorageFault | null };
  /** Whether another tab has taken over. This value is then out of date for good. */
  elsewhere: boolean;
}

/** Only the commands that change player or restore a backup see the others. */
export interface Household extends State {
  others: Player[];
}

export const mostWaiting = 100;
export const mostSeen = 5000;

/** A sheet opens and closes with nothing to report and nothing to undo. */
export const noOutcome = { replies: [], removals: [] };

export const todayOf = ({ moment }: State) => dateOf(moment.date);
export const newId = ({ seed }: Moment) => seed.toString(36);
