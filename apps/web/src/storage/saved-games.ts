// Keeps a tab's game twice: in the tab's own store, for a reload, and in the shared one, for when
// the tab has been closed. A tab changes a shared game only if no other tab has played it since.
import { Game, MatchError } from "libmatch";
import * as v from "valibot";
import { type Deal, dealSchema, type Faces } from "../game/deal";
import { Round, stateSchema } from "../game/round";
import { cardsOf, rulesOf } from "../game/settings";
import type { Pictures } from "./pictures";
import type { Shelf } from "./shelf";

const savedSchema = v.object({
  /** Names its place in the shared store. */
  id: v.string(),
  /** When it was last played or paused, in milliseconds since 1970. */
  played: v.number(),
  /** Changes with each move. */
  stamp: v.optional(v.string(), ""),
  /** Whether a move of it was made in the tab that wrote this. */
  mine: v.optional(v.boolean(), false),
  /** The stamp that this tab last read from the shared store, or wrote there. */
  base: v.exactOptional(v.string()),
  deal: dealSchema,
  record: v.string(),
  /** Groups found, to list it by. */
  found: v.exactOptional(v.number()),
  ...stateSchema.entries,
});

export type SavedGame = v.InferOutput<typeof savedSchema>;

const keyOf = (id: string) => `game/${id}`;
/** So many finished games are remembered, so that a stale tab cannot bring one back. */
const mostEnded = 200;
/** A page that was hidden no longer ago than this was only being reloaded. */
const reloadTime = 5000;

interface Outside {
  tab: Shelf;
  shared: Shelf;
  pictures: Pictures;
  newId: () => string;
  now: () => number;
}

export class SavedGames {
  /** The game as this tab last read or wrote it. */
  #last: SavedGame | null = null;

  constructor(private readonly outside: Outside) {}

  /** This tab's game as it now stands, or else the unfinished game that was played last. */
  resume(): Round | null {
    const { tab } = this.outside;
    this.#last = tab.read("game", savedSchema) ?? null;
    const own = this.#last && !this.overtaken && this.#take(tab, "game", this.#last);
    if (own) return own;
    const id = this.#last?.id;
    this.leave();
    return this.resumeShared((saved) => saved.id === id) ?? this.resumeShared(() => true);
  }

  /** Of the unfinished games that are `wanted`, the one that was played last. */
  resumeShared(wanted: (saved: SavedGame) => boolean): Round | null {
    for (const saved of this.unfinished()) {
      const taken = { ...saved, mine: false, base: saved.stamp };
      const round = wanted(saved) && this.#take(this.outside.shared, keyOf(saved.id), taken);
      if (round) return round;
    }
    return null;
  }

  /** All but this tab's own, the last played first. */
  unfinished(): SavedGame[] {
    return this.outside.shared
      .list("game", savedSchema)
      .flatMap(([, saved]) =>
        saved.id === this.#last?.id ? [] : this.#withPictures(saved, "unpack"),
      )
      .sort((a, b) => b.played - a.played);
  }

  /** Gives each game of version 1 the cards that its deck has now. */
  pinCards(pinned: (deal: Deal) => Deal): void {
    for (const saved of this.unfinished()) {
      const deal = pinned(saved.deal);
      if (deal !== saved.deal) this.#share({ ...saved, deal });
    }
  }

  /** Whether another tab has played this tab's game on, or ended it. */
  get overtaken(): boolean {
    if (this.#last?.base === undefined) return false;
    const { shared } = this.outside;
    const latest = shared.read(keyOf(this.#last.id), savedSchema);
    return latest
      ? latest.stamp !== this.#last.base
      : shared.words("ended").includes(this.#last.id);
  }

  save(round: Round, moved: boolean): void {
    if (this.overtaken) return;
    const { tab, newId, now } = this.outside;
    const { id = newId(), stamp = "", mine = false, base } = this.#last ?? {};
    const saved: SavedGame = {
      ...round.state,
      id,
      played: now(),
      stamp: moved ? newId() : stamp,
      mine: mine || moved,
      deal: round.deal,
      record: round.game.save(),
      found: round.view.groupsFound,
    };
    if (round.over && base !== undefined) this.#end(id);
    const shared = !round.over && round.begun && this.#share(saved) ? saved.stamp : base;
    this.#last = round.over || shared === undefined ? saved : { ...saved, base: shared };
    tab.write("game", this.#withPictures(this.#last, "pack"));
  }

  /** Leaves the game for a later visit to find. */
  leave(): void {
    this.#last = null;
  }

  /** Gives the game up. One that this tab only opened may still be in play in another. */
  abandon(): void {
    if (this.#last && !this.overtaken) {
      if (this.#last.mine) this.#end(this.#last.id);
      else this.outside.shared.remove(keyOf(this.#last.id));
    }
    this.leave();
  }

  /** This tab's game as it was last saved. */
  get current(): SavedGame | null {
    return this.#last;
  }

  drop({ id }: SavedGame): void {
    this.#end(id);
  }

  /** Undoes `drop` or `abandon`. */
  restore(saved: SavedGame): SavedGame {
    const restored = { ...saved, id: this.outside.newId() };
    this.#share(restored);
    return restored;
  }

  /** Makes it this tab's game, even if the shared store could not keep it. */
  take(saved: SavedGame): Round | null {
    return this.#take(this.outside.shared, keyOf(saved.id), { ...saved, base: saved.stamp });
  }

  #share(saved: SavedGame): boolean {
    return this.outside.shared.write(keyOf(saved.id), this.#withPictures(saved, "pack"));
  }

  #end(id: string): void {
    this.outside.shared.remove(keyOf(id));
    this.outside.shared.remember("ended", id, mostEnded);
  }

  #withPictures(saved: SavedGame, how: "pack" | "unpack"): SavedGame {
    const { own } = saved.deal;
    const faces: Faces | undefined = own && this.outside.pictures[how](own.faces);
    return own && faces ? { ...saved, deal: { ...saved.deal, own: { ...own, faces } } } : saved;
  }

  #take(shelf: Shelf, key: string, given: SavedGame): Round | null {
    const saved = this.#withPictures(given, "unpack");
    const { deal } = saved;
    try {
      const game = Game.load(saved.record);
      const { cards, groupSize, rules } = game.view();
      const dealt =
        String(game.board().seed) === deal.seed &&
        cards.length === cardsOf(deal.settings) &&
        groupSize === deal.settings.group &&
        rules.players === rulesOf(deal.settings, false).players &&
        rules.picking === "one-at-a-time";
      if (dealt) {
        this.#last = saved;
        const state = v.parse(stateSchema, saved);
        if (state.pause === "hide" && this.outside.now() - saved.played < reloadTime)
          state.pause = null;
        return new Round(deal, game, state);
      }
      shelf.reject(key, "damaged");
    } catch (error) {
      const newer = error instanceof MatchError && error.code === "newer-record";
      shelf.reject(key, newer ? "newer" : "damaged");
    }
    return null;
  }
}
