// One tab's visit: the game being played, and what is kept of it. It knows no DOM.
import { Game } from "libmatch";
import * as v from "valibot";
import { builtInDecks, letters } from "../decks/built-in";
import { dealtFrom, type Deck, frontsFor, hasWords, picturesIn, suits } from "../decks/deck";
import { fitted } from "../decks/fitting";
import { dailyDeal } from "../game/daily";
import { dateOf } from "../game/dates";
import { boardOf, type Deal, type Faces, gridOf, sameDeal } from "../game/deal";
import { summarize, type Summary } from "../game/review";
import { type Happening, type Input, Round } from "../game/round";
import { defaultSettings, rulesOf, type Settings, settingsSchema } from "../game/settings";
import type { Backup } from "../sharing/files";
import { guestDeck, readLink } from "../sharing/link";
import type { SavedGame } from "../storage/saved-games";
import { Notices } from "./notices";
import type { Platform } from "./platform";
import type { Looks, Scene } from "./scene";
import { Stores } from "./stores";

const themeSchema = v.picklist(["light", "dark"]);
export type Theme = v.InferOutput<typeof themeSchema>;

export class Session {
  /** Null until one is chosen, while the system's is followed. */
  theme: Theme | null;
  /** What the player last chose, which a link or a daily board does not change. */
  settings: Settings;
  /** The unfinished game that this one took the place of, and whether it was given up. */
  previous: { game: SavedGame; givenUp: boolean } | null = null;
  readonly stores: Stores;
  readonly notices = new Notices(() => this.onChange?.());
  /** Is called after every change. */
  onChange: (() => void) | null = null;

  #round!: Round; // These are set by `open`.
  #looks!: Looks;
  #happenings: Happening[] = [];
  #summary: Summary | null = null;
  #laid = 0;

  private constructor(private readonly platform: Platform) {
    this.stores = new Stores(platform, (problem) => this.notices.addOnce(problem));
    this.theme = this.stores.shelf.read("theme", themeSchema) ?? null;
    this.settings = this.stores.shelf.read("settings", settingsSchema) ?? defaultSettings;
  }

  /** Lays out the link's game if there is one, or else a saved game, or else a new one. */
  static async open(platform: Platform, fragment: string): Promise<Session> {
    const session = new Session(platform);
    await session.stores.ownDecks.load();
    session.stores.games.pinCards((deal) => session.#withCards(deal));
    session.#resumeOrDeal();
    await session.follow(fragment);
    await session.stores.tidyPictures();
    return session;
  }

  get scene(): Scene {
    const { deal, view, state, over, begun, closing, computersTurn, lostLife } = this.#round;
    const moment = { deal, view, over, begun, closing, computersTurn, lostLife };
    return {
      ...this.#looks,
      ...state,
      ...moment,
      happenings: this.#happenings,
      summary: this.#summary,
    };
  }

  /** The reading of the platform's clock at which a tick will have something to do, if any. */
  get nextTick(): number | null {
    return this.#round.nextTick;
  }

  get today(): string {
    return dateOf(this.platform.date());
  }

  /** The deck that the board was dealt from, as it is now. */
  get deck(): Deck | undefined {
    const { settings, own } = this.#round.deal;
    const found = this.stores.decks.find(({ id }) => id === settings.deck);
    return own?.guest ? { id: guestDeck, name: own.name, faces: own.guest } : found;
  }

  send(input: Input): void {
    const round = this.#round;
    const wasPaused = round.paused;
    const happenings = round.handle(input, this.platform.now());
    if (happenings.length > 0) this.#happenings = happenings;
    if (happenings.length > 0 || round.paused !== wasPaused) this.#keep(happenings.length > 0);
    this.onChange?.();
  }

  /** Catches up with what other tabs have done. */
  async refresh(): Promise<void> {
    await this.stores.ownDecks.load();
    if (this.stores.games.overtaken) this.#resumeOrDeal();
    this.onChange?.();
  }

  /** Gives up the game for a new board. */
  play(settings: Settings): void {
    this.#dealAnew(settings);
    this.#choose(this.#round.deal.settings);
  }

  /** A new board with this one's settings. */
  playAgain(): void {
    this.#dealAnew(this.#round.deal.settings, this.deck);
  }

  playDaily(): void {
    this.#switchTo(dailyDeal(this.today));
  }

  /** Goes on with an unfinished game, and keeps this one for later. */
  resume(game: SavedGame): void {
    const given = this.previous?.game === game && this.previous.givenUp;
    const { games } = this.stores;
    this.#leave(false);
    const round = given
      ? games.take(games.restore(game))
      : games.resumeShared(({ id }) => id === game.id);
    if (round) this.#lay(round, false);
    else this.#resumeOrDeal();
  }

  /** Deals the board of a link's fragment. An empty one does nothing. */
  async follow(fragment: string): Promise<void> {
    if (fragment.length <= 1) return;
    const link = await readLink(fragment);
    this.notices.set("link", "problem" in link ? link.problem : null);
    if ("deal" in link) this.#switchTo(link.deal);
  }

  /** Adds a deck that came in a link to the player's own, as the one for their next game. */
  async keepDeck(name: string, faces: Faces): Promise<void> {
    const { deck, problem } = await this.stores.ownDecks.add(name, faces, this.stores.newId());
    this.#choose({ ...this.settings, deck: deck.id });
    this.notices.set("keep", problem ?? null);
    this.onChange?.();
  }

  /** Adds what a deck file or a backup holds to what is here. */
  async merge(backup: Backup): ReturnType<Stores["merge"]> {
    const merged = await this.stores.merge(backup);
    this.onChange?.();
    return merged;
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    this.stores.shelf.write("theme", theme);
    this.onChange?.();
  }

  #choose(settings: Settings): void {
    this.settings = settings;
    this.stores.shelf.write("settings", settings);
  }

  #keep(moved: boolean): void {
    const round = this.#round;
    const { games, results } = this.stores;
    if (moved && games.overtaken) {
      // It becomes a second game, on a board whose cards the first has shown.
      games.leave();
      round.state.seenBefore = true;
    }
    if (round.begun) round.state.seenBefore ??= results.see(round.deal);
    if (round.state.seenBefore) round.game.notes.set("seen-before", "yes");
    if (round.over && !this.#summary) {
      this.#summary = summarize(round.game);
      if (moved) round.state.kept = results.keep(round, this.#summary);
    }
    games.save(round, moved);
  }

  #resumeOrDeal(): void {
    const resumed = this.stores.games.resume();
    if (resumed) this.#lay(resumed, false);
    else this.#deal(this.#fresh(this.settings), false);
  }

  /** Steps away from the game, and remembers the way back to it if it is unfinished. */
  #leave(givenUp: boolean): void {
    const { games } = this.stores;
    const { begun, over } = this.#round;
    if (begun && !over) {
      this.#round.handle({ kind: "pause" }, this.platform.now());
      this.#keep(false);
    }
    // A second deal in a row leaves the way back to the game before the first.
    if (begun || !givenUp)
      this.previous = begun && !over && games.current ? { game: games.current, givenUp } : null;
    if (givenUp) games.abandon();
    else games.leave();
  }

  #dealAnew(settings: Settings, deck?: Deck): void {
    this.#leave(true);
    this.#deal(this.#fresh(settings, deck), true);
  }

  /** Goes to a given board, and keeps an unfinished game for later. */
  #switchTo(deal: Deal): void {
    if (!this.#round.over && sameDeal(this.#round.deal, deal)) return;
    this.#leave(false);
    const begun = this.stores.games.resumeShared((saved) => sameDeal(saved.deal, deal));
    if (begun) this.#lay(begun, false);
    else this.#deal(deal, false);
  }

  /** As near to the wish as its deck allows. A deck that is gone changes nothing but the deck. */
  #fresh(wish: Settings, deck = this.stores.decks.find(({ id }) => id === wish.deck)): Deal {
    const deal = {
      settings: fitted(wish, deck),
      seed: String(this.platform.randomSeed()),
      daily: null,
    };
    if (deck?.id !== guestDeck) return this.#withCards(deal);
    return { ...deal, own: { name: deck.name, faces: dealtFrom(deck, deal), guest: deck.faces } };
  }

  /** With its cards, if they are from a deck of the player's own. */
  #withCards(deal: Deal): Deal {
    const deck = this.stores.decks.find(({ id }) => id === deal.settings.deck);
    if (deal.own || !deck || builtInDecks.includes(deck) || !suits(deck, deal.settings))
      return deal;
    return { ...deal, own: { name: deck.name, faces: dealtFrom(deck, deal) } };
  }

  #deal(deal: Deal, ready: boolean): void {
    const rules = rulesOf(deal.settings, hasWords(deal.own?.faces ?? []));
    this.#lay(new Round(deal, Game.start(boardOf(deal), rules)), ready);
  }

  /** Unless the player is known to be `ready`, a preview or a running countdown waits for them. */
  #lay({ deal: given, game, state }: Round, ready: boolean): void {
    const deal = this.#withCards(given);
    const round = new Round(deal, game, state);
    const builtIn = builtInDecks.find(({ id }) => id === deal.settings.deck);
    const lost = !builtIn && !deal.own;
    this.notices.set(
      "deck",
      lost ? "This game’s deck is gone or has shrunk, so it uses letters instead." : null,
    );
    const faces = deal.own?.faces ?? dealtFrom(builtIn ?? letters, deal);
    if (this.#laid > 0) this.#round.game.free();
    [this.#round, this.#happenings, this.#summary] = [round, [], null];
    this.#looks = {
      number: ++this.#laid,
      deckId: lost ? letters.id : deal.settings.deck,
      grid: gridOf(deal.settings),
      hasWords: hasWords(deal.own?.faces ?? []),
      pictures: picturesIn(builtIn?.faces ?? faces),
      frontOf: frontsFor(faces, game.copies(BigInt(deal.seed))),
    };
    const { view, begun, paused } = round;
    const hurried = view.previewing || (begun && view.timeLeft !== null);
    const waits = (begun && paused) || (hurried && !ready);
    round.state.pause = null;
    round.handle({ kind: waits ? "pause" : "resume" }, this.platform.now());
    this.#keep(false);
    this.onChange?.();
  }
}
