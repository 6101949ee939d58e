// What follows from the state.
import { builtInDecks, letters } from "../decks/built-in";
import {
  type Deck,
  guestId,
  hasWords,
  languagesOf,
  picturesIn,
  withLanguages,
} from "../decks/deck";
import { dealOf, dealtFrom, hasSides, mostFaces, suits, withCards } from "../decks/fitting";
import { playable, sameFaces, withoutBlankRows } from "../decks/rows";
import { type Deal, type Front, missRulesOf } from "../game/deal";
import { layoutOf } from "../game/layout";
import { fewestCards } from "../game/levels";
import { memoized } from "../game/memoized";
import { halfLifeOf, kindOf, type Subject } from "../game/memory";
import { boardKey } from "../game/results";
import { newRound, placesOf, type Round } from "../game/round";
import { defaultSettings, type Settings, wholeDeck } from "../game/settings";
import type { Backup } from "../sharing/files";
import { type Household, type Kept, newId, type Player, type State } from "./state";

const playableDeck = memoized((deck: Deck) => ({
  ...deck,
  faces: playable(deck.id === guestId ? deck.faces : withLanguages(deck.faces, deck.languages)),
}));

/** The player's own deck that plays as this one does. */
export const ownCopyOf = ({ decks }: Kept, { faces }: Pick<Deck, "faces">) =>
  decks.find((deck) => sameFaces(playableDeck(deck).faces, faces));

/** Whether they have such a deck, with a language for each side for which the link names one. */
export function isKept(kept: Kept, guest: Pick<Deck, "faces">): boolean {
  const copy = ownCopyOf(kept, guest);
  const { languages = [] } = languagesOf(guest.faces);
  return copy !== undefined && languages.every((code, side) => !code || copy.languages?.[side]);
}

/** A link's deck in the form of one that was typed. */
export const asOwn = (guest: Deck): Deck => ({
  ...guest,
  ...languagesOf(guest.faces),
  faces: withLanguages(guest.faces),
});

const unkeptGuest = (kept: Kept) =>
  kept.guest && !ownCopyOf(kept, kept.guest) ? [kept.guest] : [];

/** Every deck on offer, with only the rows that can be played. */
export const decksOf = (kept: Kept): Deck[] => [
  ...builtInDecks,
  ...unkeptGuest(kept),
  ...kept.decks
    .map(playableDeck)
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
];

export function deckNamed(kept: Kept, id: string): Deck | undefined {
  const { guest } = kept;
  const wanted = id === guest?.id ? (ownCopyOf(kept, guest)?.id ?? id) : id;
  return decksOf(kept).find((deck) => deck.id === wanted);
}

/** The deck, or the usual one if it is gone or too small for the first level. */
export const levelDeckOf = (kept: Kept, id: string): Deck =>
  [id, defaultSettings.deck]
    .map((each) => deckNamed(kept, each))
    .find((deck) => deck && 2 * mostFaces(deck) >= fewestCards) ?? letters;

/** All decks from links have one id, so they have no estimate of their own. */
export const subjectOf = ({ id, faces }: Pick<Deck, "id" | "faces">): Subject => ({
  kind: kindOf(faces),
  ...(id !== guestId && { deck: id }),
});

export const canPractise = (deck: Deck) => hasSides(deck) && mostFaces(deck) >= wholeDeck.fewest;

export const draftOf = ({ decks, editing }: Kept) => decks.find(({ id }) => id === editing);

export const hasSeen = ({ seen, dailies }: Kept, deal: Deal) =>
  seen.includes(boardKey(deal)) || (deal.daily !== null && deal.daily in dailies);

/** The table's deal and its deck. If a pair on it has been corrected, the seed deals it again. */
export function currentDeal(state: State): { deal: Deal; deck: Deck | undefined } {
  const { deal } = state.table;
  const deck = deckNamed(state, deal.settings.deck);
  const pairs = new Set(deck?.faces.map((pair) => JSON.stringify(pair)));
  if (!deal.own || !deck) return { deal, deck: undefined };
  if (deal.own.faces.every((pair) => pairs.has(JSON.stringify(pair))))
    return { deal: { ...deal, own: { ...deal.own, name: deck.name } }, deck };
  if (deal.fitted && suits(deck, deal.settings)) {
    const sides = hasSides(deck) || deal.settings.sides;
    const settings = { ...deal.settings, deck: deck.id, sides };
    return { deal: withCards({ ...deal, settings }, deck), deck };
  }
  const corrected = dealOf(deal.settings, deck, deal.seed);
  return corrected.own ? { deal: corrected, deck } : { deal, deck: undefined };
}

/** The one who is playing. */
export function playerOf(state: State): Player {
  const { profile, tested, stars, practice, evidence, settings, missTime, bests, dailies } = state;
  const own = { profile, tested, stars, practice, evidence, settings, missTime, bests, dailies };
  return {
    ...own,
    seen: state.seen,
    games: [state.table, ...state.waiting],
    table: state.table.id,
  };
}

export const playersOf = (state: Household) =>
  [playerOf(state), ...state.others].sort((a, b) => a.profile.number - b.profile.number);

export const backupOf = (state: Household): Backup => ({
  decks: [...state.decks, ...unkeptGuest(state).map(asOwn)]
    .map(withoutBlankRows)
    .filter((deck) => deck.name || deck.faces.length > 0),
  players: playersOf(state).map(({ profile, bests, dailies, tested, stars, practice }) => ({
    profile,
    bests: Object.values(bests),
    dailies,
    tested,
    stars,
    practice,
  })),
});

export const cardsFor = memoized((deal: Deal) => {
  const builtIn = deal.own
    ? undefined
    : (builtInDecks.find(({ id }) => id === deal.settings.deck) ?? letters);
  const faces = deal.own?.faces ?? dealtFrom(builtIn ?? letters, deal).faces;
  // The pictures are the whole deck's, so that no request tells which are dealt.
  const pictures = picturesIn(builtIn?.faces ?? []);
  const deckId = builtIn?.id ?? deal.settings.deck;
  return { faces, pictures, deckId, hasWords: builtIn !== letters && hasWords(faces) };
});

type Dealing = Kept & Pick<State, "moment">;

export const roundOf = ({ moment, missTime }: Dealing, deal: Deal) =>
  newRound(newId(moment), deal, missRulesOf(missTime, cardsFor(deal).hasWords));

export function randomRound(state: Dealing, wish: Settings): Round {
  const deck = deckNamed(state, wish.deck);
  const fitted = wish.players === "match" && {
    halfLife: halfLifeOf(state.tested, subjectOf(deck ?? letters)),
  };
  return roundOf(state, dealOf({ ...wish, ...fitted }, deck, String(state.moment.seed)));
}

/** A round, with what is needed to draw its cards on a wide or a `tall` screen. */
export function sceneOf(round: Round, tall: boolean) {
  const { faces, ...rest } = cardsFor(round.deal);
  /** Only for a card that has been turned up. */
  const frontOf = ({ slot }: { slot: number }): Front => {
    const { row = 0, copy = 0 } = placesOf(round.deal)[slot] ?? {};
    const fronts = faces[row] ?? [];
    return fronts[copy % fronts.length] ?? { name: String(row + 1) };
  };
  return { ...round, ...rest, layout: layoutOf(round.view.grid, tall), frontOf };
}

export type Scene = ReturnType<typeof sceneOf>;
