// The controller of one game: inputs go in, and the package's events and views come out.
import type { Action, Game, GameEvent, View } from "libmatch";
import * as v from "valibot";
import { Clock } from "./clock";
import type { Deal } from "./deal";
import { opponentOf } from "./settings";

export type Input =
  | { kind: "tap"; slot: number }
  | { kind: "hint" | "end-preview" | "pause" | "hide" | "resume" | "tick" };

/** The game's events, and what came of asking for a hint. */
export type Happening = GameEvent | { kind: "hinted"; slots: number[] };

/** In milliseconds. */
export const pace = {
  /** A miss stays up at least this long, however fast the taps. */
  missSeen: 600,
  /** A tap this soon after the turn has changed hands was the last player's. */
  handOver: 450,
  /** The computer waits this long before each pick. */
  computer: 850,
  /** Cards start to turn over this long before their faces go. */
  closing: 140,
};

/** What a reload must keep, beside the game's own record. */
export const stateSchema = v.object({
  hints: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  /** The slots that the last hint points at, while the player follows it. */
  hinted: v.optional(v.array(v.number()), () => []),
  /** Whether the player asked for it, or only hid the page. */
  pause: v.optional(v.nullable(v.picklist(["pause", "hide"])), null),
  /** Whether this device had shown the board before. Null until this game shows a card. */
  seenBefore: v.optional(v.nullable(v.boolean()), null),
  /** What became of its result. */
  kept: v.optional(v.nullable(v.picklist(["new-best", "failed"])), null),
});

export type RoundState = v.InferOutput<typeof stateSchema>;

export class Round {
  view: View;
  /** Whether the last move cost a life. */
  lostLife = false;
  readonly #clock: Clock;
  #lastEventAt = 0;
  #deafUntil = 0;

  /** Takes over a new or loaded game. Its clock stands until the first move or `resume`. */
  constructor(
    readonly deal: Deal,
    readonly game: Game,
    readonly state: RoundState = v.parse(stateSchema, {}),
  ) {
    this.view = game.view();
    this.#clock = new Clock(this.view.now);
    this.#lastEventAt = game.events().at(-1)?.time ?? 0;
  }

  get paused(): boolean {
    return this.state.pause !== null;
  }

  get computersTurn(): boolean {
    return opponentOf(this.deal.settings) !== null && this.view.player === 1;
  }

  get over(): boolean {
    return this.view.phase === "over";
  }

  /** Whether a card has been turned, or time has passed. */
  get begun(): boolean {
    const { now, turns, turned } = this.view;
    return this.#clock.running || now > 0 || turns > 0 || turned.length > 0;
  }

  /** Whether the cards of a reveal are about to be put away. */
  get closing(): boolean {
    const { phase, nextDeadline, now } = this.view;
    return phase === "revealing" && nextDeadline !== null && now >= nextDeadline - pace.closing;
  }

  handle(input: Input, now: number): Happening[] {
    const passed = this.#follow(this.game.advance(this.#clock.elapsed(now)));
    return this.over ? passed : [...passed, ...this.#respond(input, now)];
  }

  /** When a tick will next have something to do, if one ever will. */
  get nextTick(): number | null {
    if (this.over) return null;
    const { now, nextDeadline, timeUsed, phase, previewing } = this.view;
    const toNextSecond = previewing
      ? ((nextDeadline ?? now) - now) % 1000 || 1000
      : 1000 - (timeUsed % 1000);
    const moments = [now + toNextSecond];
    if (nextDeadline !== null) moments.push(nextDeadline);
    if (nextDeadline !== null && phase === "revealing" && !this.closing) {
      moments.push(nextDeadline - pace.closing);
    }
    if (this.computersTurn && phase === "picking") moments.push(this.#lastEventAt + pace.computer);
    return this.#clock.readingAt(Math.min(...moments));
  }

  #respond(input: Input, now: number): Happening[] {
    if (input.kind === "pause" || input.kind === "hide") {
      if (this.#clock.running) this.#note("pauses");
      this.state.pause ??= input.kind;
      this.#clock.stop(now);
    } else if (input.kind === "resume") {
      this.state.pause = null;
      if (this.begun || this.view.previewing) this.#clock.start(now);
    } else if (this.paused) {
      // A covered board takes no move.
    } else if (input.kind === "tap") {
      return this.#tap(input.slot, now);
    } else if (input.kind === "hint") {
      return this.#hint();
    } else if (input.kind === "end-preview") {
      if (this.view.previewing) return this.#apply({ kind: "put-away" });
    } else {
      return this.#letComputerMove();
    }
    return [];
  }

  /** Whether a person may act: on their own turn, and not before they can have seen their miss. */
  get #listening(): boolean {
    const { phase, previewing, now } = this.view;
    if (this.computersTurn || previewing || now < this.#deafUntil) return false;
    return phase === "picking" || now >= this.#lastEventAt + pace.missSeen;
  }

  #putMissAway(): GameEvent[] {
    return this.view.phase === "revealing" ? this.#apply({ kind: "put-away" }) : [];
  }

  #tap(slot: number, now: number): Happening[] {
    if (!this.#listening) return [];
    const { player } = this.view;
    const putAway = this.#putMissAway();
    if (this.view.player !== player) return putAway;
    this.#clock.start(now);
    return [...putAway, ...this.#apply({ kind: "pick", slots: [slot], player })];
  }

  #hint(): Happening[] {
    // In company, the turn after a miss is someone else's, and so is its hint.
    const theirs = this.view.phase === "revealing" && this.view.players.length > 1;
    if (!this.#listening || theirs) return [];
    const putAway = this.#putMissAway();
    const slots = this.game.hint().map((card) => card.slot);
    if (slots.length > 0 && this.state.hinted.length === 0) {
      this.state.hints += 1;
      this.#note("hints");
    }
    this.state.hinted = slots;
    return [...putAway, { kind: "hinted", slots }];
  }

  /** Adds the time, in seconds, to a list in the record's notes: a study of it needs to know. */
  #note(key: "hints" | "pauses"): void {
    const { notes } = this.game;
    notes.set(key, `${notes.get(key) ?? ""} ${(this.view.now / 1000).toFixed(3)}`.trim());
  }

  #letComputerMove(): Happening[] {
    const level = opponentOf(this.deal.settings);
    const due = this.view.phase === "picking" && this.view.now >= this.#lastEventAt + pace.computer;
    if (!level || !this.computersTurn || !due) return [];
    return this.#apply(this.game.botAction(level, BigInt(this.deal.seed)));
  }

  #apply(action: Action): GameEvent[] {
    return this.#follow(this.game.apply(action, this.view.now).events);
  }

  #follow(events: GameEvent[]): GameEvent[] {
    const { player, players } = this.view;
    this.view = this.game.view();
    if (events.length > 0)
      this.lostLife = this.view.players[player]?.livesLeft !== players[player]?.livesLeft;
    for (const { kind, cards, time } of events) {
      this.#lastEventAt = time;
      if (kind === "turn-changed" && !opponentOf(this.deal.settings))
        this.#deafUntil = time + pace.handOver;
      const rest = this.state.hinted.filter((slot) => slot !== cards[0]?.slot);
      this.state.hinted = kind === "shown" && rest.length < this.state.hinted.length ? rest : [];
    }
    return events;
  }
}
