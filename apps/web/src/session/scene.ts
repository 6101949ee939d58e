// What the page is drawn from: plain values, with no face in them that is not showing.
import type { Card, Grid, View } from "libmatch";
import type { Deal, Front } from "../game/deal";
import type { Summary } from "../game/review";
import type { Happening, RoundState } from "../game/round";

/** What stays the same all through one game. */
export interface Looks {
  /** Differs from that of every other game in this session. */
  number: number;
  deckId: string;
  /** As a wide screen shows it. Its last row may be short. */
  grid: Grid;
  hasWords: boolean;
  /** Of the whole deck if it is fetched, so that no request tells which are dealt. */
  pictures: string[];
  frontOf: (card: Card) => Front;
}

export interface Scene extends Looks, RoundState {
  deal: Deal;
  view: View;
  over: boolean;
  begun: boolean;
  closing: boolean;
  computersTurn: boolean;
  lostLife: boolean;
  /** The latest things that happened. */
  happenings: Happening[];
  /** Present once the game is over. */
  summary: Summary | null;
}
