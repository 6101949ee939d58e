/// <reference lib="esnext.disposable" preserve="true" />
import * as check from "./arguments.js";
import { allocated, type Refusal, unwrap } from "./error.js";
import { changed, held, hold, release } from "./handles.js";
import native, { type Handle } from "./native.js";
import type * as Analysis from "./analysis-types.js";
import type * as Plain from "./types.js";

/** What came of an action. */
export interface Outcome {
  /** Even a refused action has the events of deadlines that came first. */
  events: Plain.GameEvent[];
  /** Why it was refused, if it was. */
  error: Refusal | null;
}

const handleOf = (game: Game) => held(game, "game") as Handle;

/** Character by character, so that bytes that are no UTF-8 spoil only themselves. */
function decodeNote(encoded: string): string {
  return encoded.replace(/%[c-f].(?:%[89ab].)*|%../g, (bytes) => {
    try {
      return decodeURIComponent(bytes);
    } catch {
      return "\uFFFD";
    }
  });
}

/**
 * A game of Memory and its record. It has no clock: calls take the milliseconds since it began.
 * It holds the whole board, so give players its views and events, never the game or its save.
 */
export class Game {
  /** Your own keys and values, which `save` writes and `load` reads. */
  readonly notes = new Map<string, string>();

  private constructor(handle: Handle) {
    if (typeof (handle as Partial<Handle> | undefined)?.notes !== "function") {
      throw new TypeError("Make a game with Game.start or Game.load.");
    }
    hold(this, handle);
    const notes = handle.notes();
    if (!notes) this.free();
    for (const [key, value] of allocated(notes)) this.notes.set(decodeNote(key), decodeNote(value));
  }

  /**
   * A game at time 0 with player 0 to move. A board with neither a seed nor faces is dealt from
   * `crypto.getRandomValues`, so nobody can predict it. Throws `bad-size`, `bad-board` or `bad-rules`.
   */
  static start(
    board: Plain.BoardOptions | (Plain.BoardSize & { seed?: null }),
    rules: Partial<Plain.Rules> = {},
  ): Game {
    return new Game(unwrap(native.start(check.board(board, "board"), check.rules(rules, "rules"))));
  }

  /**
   * Reads what any release of libmatch saved, in any language. Throws `bad-record`, `newer-record`
   * or `record-too-large`.
   */
  static load(text: string): Game {
    // Too long stays too long, without the room being made for it.
    const bounded = check.text(text, "text").slice(0, check.facts.maxRecordBytes + 1);
    return new Game(unwrap(native.load(bounded)));
  }

  /** The game as text, with its clock at the last time that it was told. */
  save(): string {
    const notes = check.notes(this.notes);
    return unwrap(handleOf(this).save(notes));
  }

  /** Advances to `now`, then makes the move. A refused move changes nothing but the time. */
  apply(action: Plain.Action, now = 0): Outcome {
    const checked = check.action(action, "action");
    return changed(this, unwrap(handleOf(this).apply(checked, check.time(now, "now"), false)));
  }

  /**
   * `apply` for a host, with an action that the client in this seat sent. It is made as `seat`,
   * whatever `player` it names. A grant, a glimpse, a close, and putting away what is timed are
   * refused.
   */
  applyFrom(seat: number, action: Plain.Action, now = 0): Outcome {
    const checked = check.action({ ...action, player: check.whole(seat, "seat") }, "action");
    return changed(this, unwrap(handleOf(this).apply(checked, check.time(now, "now"), true)));
  }

  /** Whether `apply` would accept this action if no time passed. */
  canApply(action: Plain.Action): boolean {
    const checked = check.action(action, "action");
    return unwrap(handleOf(this).canApply(checked));
  }

  /** Lets time pass: ends each timed reveal or turn that is due, and the game at its limit. */
  advance(now: number): Plain.GameEvent[] {
    return changed(this, allocated(handleOf(this).advance(check.time(now, "now"))));
  }

  /** What players may see. */
  view(): Plain.View {
    return allocated(handleOf(this).view());
  }

  /** The view as lines of text, for people to read. Its layout may change. */
  viewText(): string {
    return allocated(handleOf(this).viewText());
  }

  /** The slots that may be picked next. When picking together, `named` holds those chosen so far. */
  pickable(named: readonly number[] = []): number[] {
    const checked = check.slots(named, "named");
    return allocated(handleOf(this).pickable(checked));
  }

  /**
   * The cards, if any, that are sure to make this turn a match, going by the cards that its
   * player has seen. That includes their peek, so it is for that player alone.
   */
  hint(): Plain.Card[] {
    return allocated(handleOf(this).hint());
  }

  /**
   * What a bot that has watched the whole game would do now. It depends only on the level or
   * memory, the seed and the events, so it goes on unchanged after a `load`. Throws `game-over`.
   */
  botAction(bot: Plain.Bot, seed: bigint): Plain.Action {
    const checked = check.bot(bot, "bot");
    return unwrap(handleOf(this).botAction(checked, check.seed(seed)));
  }

  /** Every event that `apply`, `applyFrom` and `advance` have returned, in order. */
  events(): Plain.GameEvent[] {
    return allocated(handleOf(this).events());
  }

  /** Every accepted action. To replay, apply them to a new game, and advance it to this one's time. */
  moves(): Plain.Move[] {
    return allocated(handleOf(this).moves());
  }

  /** The board, with every face. */
  board(): Plain.Board {
    return allocated(handleOf(this).board());
  }

  /**
   * Which copy of its face each slot holds, from 0, so that one card of a pair can show a word and
   * the other its translation. Keep a card's copy as secret as its face.
   */
  copies(seed: bigint): number[] {
    return allocated(handleOf(this).copies(check.seed(seed)));
  }

  /** The players, best first. Weights mean `points` with those weights. */
  standings(scoring: Plain.Scoring | Partial<Plain.Points> = "groups-found"): Plain.Standing[] {
    const checked = check.scoring(scoring, "scoring");
    return unwrap(handleOf(this).standings(checked));
  }

  /** Each player's turns, par, lucky matches and slips. */
  review(): Analysis.Review[] {
    return allocated(handleOf(this).review());
  }

  /** Every turn so far, judged against someone who forgets nothing. */
  reviewTurns(): Analysis.TurnReview[] {
    return allocated(handleOf(this).reviewTurns());
  }

  /** Every card turned so far, with what its player had seen before. */
  reviewPicks(): Analysis.PickReview[] {
    return allocated(handleOf(this).reviewPicks());
  }

  /** Every player's tests. Only distinct pairs, face down and picked one at a time with no preview, give any. */
  recallTests(): Analysis.RecallTest[] {
    return allocated(handleOf(this).recallTests());
  }

  /**
   * The same game, with the cards that no event has shown shuffled afresh: one way that it might
   * really be, for a bot that searches. Its board has no seed.
   */
  resampled(seed: bigint): Game {
    const twin = new Game(unwrap(handleOf(this).resampled(check.seed(seed))));
    twin.notes.clear();
    for (const [key, value] of this.notes) twin.notes.set(key, value);
    return twin;
  }

  /** The chance that the best player needs each number of turns here. Empty if there is no par. */
  parDistribution(): number[] {
    return allocated(handleOf(this).parDistribution());
  }

  /** Gives its memory back now, and not when it is garbage collected. Any later call throws. */
  free(): void {
    release(this);
  }

  /** `free`, for a `using` declaration. */
  [Symbol.dispose](): void {
    this.free();
  }
}
