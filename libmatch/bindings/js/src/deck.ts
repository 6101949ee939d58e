/// <reference lib="esnext.disposable" preserve="true" />
import * as check from "./arguments.js";
import { allocated, unwrap } from "./error.js";
import { held, hold, release } from "./handles.js";
import native, { type DeckHandle } from "./native.js";
import type { Dealt, Grid } from "./types.js";

const handleOf = (deck: Deck) => held(deck, "deck") as DeckHandle;

/**
 * A list of rows, in which a question may have several answers and an answer several questions. On
 * each board that it deals, a question matches an answer exactly when the deck has that row.
 */
export class Deck {
  /** How many pairs it can deal, whatever the seed. */
  readonly mostPairs: number;

  /** Takes up to a million rows. One that is given twice counts once. Throws `bad-size` for none. */
  constructor(rows: readonly (readonly [question: string | number, answer: string | number])[]) {
    const numbers = new Map<string | number, number>();
    const words = check
      .deckRows(rows, "rows")
      .flat()
      .map((word) => numbers.get(word) ?? numbers.set(word, numbers.size).size - 1);
    hold(this, unwrap(native.makeDeck(words)));
    this.mostPairs = allocated(handleOf(this).mostPairs());
  }

  /**
   * Deals the rows at the indexes in `first`, as far as they fit, and then rows that the seed
   * chooses. Throws `bad-size` for more than `mostPairs`, or `bad-board` for an index of no row.
   */
  deal(grid: Grid, seed: bigint, first: readonly number[] = []): Dealt {
    const shape = check.grid(grid, "grid");
    const asked = check.list(check.whole, check.facts.maxDeckRows)(first, "first");
    return unwrap(handleOf(this).deal(shape, check.seed(seed), asked));
  }

  /** Gives its memory back now, and not when it is garbage collected. Any later deal throws. */
  free(): void {
    release(this);
  }

  /** `free`, for a `using` declaration. */
  [Symbol.dispose](): void {
    this.free();
  }
}
