// Which boards a deck can fill, and with which of its cards.
import { Deck as Dealer, shuffled } from "libmatch";
import type { Deal, Faces } from "../game/deal";
import { memoized } from "../game/memoized";
import { defaultSettings, groupsOf, type Settings, sizeIds, wholeDeck } from "../game/settings";
import { builtInDecks } from "./built-in";
import { type Deck, guestId } from "./deck";
import { looksOf } from "./rows";

/** Three cards can match only if they look alike. */
export const makesTriples = ({ faces }: Deck) => faces.every((fronts) => fronts.length === 1);

/** The library's deck of these rows, if they are questions and answers: if a row's sides differ. */
const dealerOf = memoized((faces: Faces) => {
  const rows = faces.map(looksOf);
  return rows.some(([question, answer]) => question !== answer) ? new Dealer(rows) : null;
});

export const hasSides = ({ faces }: Pick<Deck, "faces">) => dealerOf(faces) !== null;

/** How many of its rows one board can hold. Rows that share words do not all fit together. */
export const mostFaces = ({ faces }: Deck) => dealerOf(faces)?.mostPairs ?? faces.length;

/** Whether the deck can fill a board with these settings. */
export const suits = (deck: Deck, settings: Settings) =>
  mostFaces(deck) >= groupsOf(settings) && (settings.group === 2 || makesTriples(deck));

/** The rows that the seed chooses from the deck, and which of them match each other's cards. */
export function dealtFrom(
  deck: Deck,
  { settings, seed, first }: Deal,
): { faces: Faces; matches?: number[] } {
  const columns = groupsOf(settings);
  const dealer = settings.sides && dealerOf(deck.faces);
  if (!dealer) {
    const pool = deck.faces.slice(0, Math.max(deck.preferred ?? Infinity, columns));
    return { faces: shuffled(pool, BigInt(seed)).slice(0, columns) };
  }
  const { board, rows } = dealer.deal({ rows: 2, columns }, BigInt(seed), first);
  const faces = rows.slice(0, columns).map((row) => deck.faces[row] ?? []);
  const matches = [...board.faces.slice(0, columns)];
  return new Set(matches).size < columns ? { faces, matches } : { faces };
}

/**
 * The settings for a board of this size, unless it is the whole deck and that makes none. What is
 * wished and cannot apply is left out.
 */
export function sized(wish: Settings, size: Settings["size"], deck?: Deck): Settings | undefined {
  const { group, players, countdown, lives, deck: id } = wish;
  const faceUp = group === 3 && wish.faceUp === "first-side" ? undefined : wish.faceUp;
  const settings: Settings = {
    size,
    group,
    players,
    preview: wish.preview && faceUp !== "all",
    countdown,
    lives,
    deck: id,
    ...((faceUp === "first-side" || (deck && hasSides(deck))) && { sides: true }),
    ...(faceUp && { faceUp }),
    ...(countdown && wish.bonus && { bonus: true }),
  };
  if (size !== "whole") return settings;
  const faces = deck && !builtInDecks.includes(deck) ? mostFaces(deck) : 0;
  return faces >= wholeDeck.fewest && faces <= wholeDeck.most ? { ...settings, faces } : undefined;
}

/** The nearest settings that the deck can fill: as wished, or on a smaller board, or with pairs. */
function nearest(wish: Settings, deck: Deck): Settings | undefined {
  const largest = wish.size === "whole" ? defaultSettings.size : wish.size;
  const smaller = sizeIds.slice(0, sizeIds.findIndex((size) => size === largest) + 1).reverse();
  return [wish.group, 2 as const]
    .flatMap((group) =>
      [wish.size, ...smaller, "whole" as const].flatMap(
        (size) => sized({ ...wish, group }, size, deck) ?? [],
      ),
    )
    .find((settings) => suits(deck, settings));
}

/** The same, with the first built-in deck in place of one that is gone or can fill no board. */
export function nearestSettings(wish: Settings, deck: Deck | undefined): Settings {
  const usual = { ...wish, deck: defaultSettings.deck };
  return (
    (deck && nearest(wish, deck)) ??
    sized(usual, wish.size) ?? { ...usual, size: defaultSettings.size }
  );
}

/** The deal with its cards from this deck, unless they are built in. */
export function withCards(deal: Deal, deck: Deck | undefined): Deal {
  if (deck?.id !== deal.settings.deck || builtInDecks.includes(deck)) return deal;
  const guest = deck.id === guestId && { guest: deck.faces };
  const own = { name: deck.name, ...dealtFrom(deck, deal), ...guest };
  return { ...deal, first: undefined, own };
}

/** As near to the wish as the deck allows. */
export function dealOf(wish: Settings, deck: Deck | undefined, seed: string): Deal {
  const { halfLife } = wish;
  const settings = {
    ...nearestSettings({ ...wish, deck: deck?.id ?? "" }, deck),
    ...(wish.players === "match" && { halfLife }),
  };
  return withCards({ settings, seed, daily: null }, deck);
}
