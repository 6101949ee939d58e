// All that a device keeps, opened together.
import * as v from "valibot";
import { builtInDecks } from "../decks/built-in";
import { type Deck, playable } from "../decks/deck";
import type { Backup } from "../sharing/files";
import { problems, type Report } from "../storage/format";
import { type OwnDeck, OwnDecks } from "../storage/own-decks";
import { Pictures } from "../storage/pictures";
import { Results } from "../storage/results";
import { SavedGames } from "../storage/saved-games";
import { Shelf } from "../storage/shelf";
import type { Platform } from "./platform";

export class Stores {
  readonly shelf: Shelf;
  readonly pictures: Pictures;
  readonly ownDecks: OwnDecks;
  readonly games: SavedGames;
  readonly results: Results;
  readonly newId: () => string;
  readonly #tab: Shelf;
  readonly #playable = new WeakMap<OwnDeck, Deck>();

  constructor(platform: Platform, report: Report) {
    const now = () => platform.date().getTime();
    this.newId = () => platform.randomSeed().toString(36);
    this.shelf = new Shelf(platform.sharedStorage, report);
    this.#tab = new Shelf(platform.tabStorage, report);
    this.pictures = new Pictures(platform.database, now);
    this.ownDecks = new OwnDecks(platform.database, this.pictures, this.shelf, report);
    this.games = new SavedGames({
      tab: this.#tab,
      shared: this.shelf,
      pictures: this.pictures,
      newId: this.newId,
      now,
    });
    this.results = new Results(this.shelf);
  }

  /** Every deck, with only the rows that can be played. */
  get decks(): Deck[] {
    const own = this.ownDecks.all.map((deck) => {
      const known = this.#playable.get(deck) ?? { ...deck, faces: playable(deck.faces) };
      this.#playable.set(deck, known);
      return known;
    });
    return [...builtInDecks, ...own];
  }

  /** The deck that this tab has in the editor, so that a reload opens it again. */
  get editing(): OwnDeck | undefined {
    const edit = this.#tab.read("editing", v.array(v.string())) ?? [];
    const { all } = this.ownDecks;
    return all.find((deck) => deck.edit === edit[1]) ?? all.find((deck) => deck.id === edit[0]);
  }

  set editing(deck: Pick<OwnDeck, "id" | "edit"> | undefined) {
    if (deck) this.#tab.write("editing", [deck.id, deck.edit]);
    else this.#tab.remove("editing");
  }

  /** Deletes the pictures that no deck and no game has. */
  async tidyPictures(): Promise<void> {
    if (!this.ownDecks.whole) return; // What could not be read may have them.
    const games = [this.games.current, ...this.games.unfinished()];
    const used = [...this.ownDecks.all, ...games.map((game) => game?.deal.own)];
    await this.pictures.keepOnly(used.flatMap((each) => each?.faces ?? [])).catch(() => undefined);
  }

  backup(): Backup {
    return {
      decks: this.ownDecks.all,
      bests: this.results.bests(),
      dailies: this.results.dailies(),
    };
  }

  /** Adds what is not here, and replaces only a best that it beats. Gives the decks as they are here. */
  async merge({ decks, bests, dailies }: Backup): Promise<{ decks: OwnDeck[]; problem?: string }> {
    const kept = [
      ...bests.map((best) => this.results.offerBest(best) !== "failed"),
      ...Object.entries(dailies).map(([date, result]) => this.results.offerDaily(date, result)),
    ];
    let problem = kept.includes(false) ? problems.full : undefined;
    const added: OwnDeck[] = [];
    for (const { name, faces } of decks) {
      const saved = await this.ownDecks.add(name, faces, this.newId());
      added.push(saved.deck);
      problem ??= saved.problem;
    }
    return { decks: added, problem };
  }
}
