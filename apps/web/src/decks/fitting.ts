// Which boards a deck can fill, and with which of its cards.
import { type Card, shuffled } from "libmatch";
import type { Deal, Faces, Front } from "../game/deal";
import { defaultSettings, groupsOf, type Settings, sizeIds, wholeDeck } from "../game/settings";
import { builtInDecks } from "./built-in";
import { type Deck, guestId } from "./deck";

/** Three cards can match only if they look alike. */
export const makesTriples = ({ faces }: Deck) => faces.every((fronts) => fronts.length === 1);

/** Whether the deck can fill a board with these settings. */
export const suits = (deck: Deck, settings: Settings) =>
  deck.faces.length >= groupsOf(settings) && (settings.group === 2 || makesTriples(deck));

/** The faces that the seed chooses from the deck, indexed by the board's. */
export function dealtFrom(deck: Deck, { settings, seed }: Deal): Faces {
  const pool = deck.faces.slice(0, Math.max(deck.preferred ?? Infinity, groupsOf(settings)));
  return shuffled(pool, BigInt(seed)).slice(0, groupsOf(settings));
}

/** Gives the front of a card that has been turned up. */
export const frontsFor =
  (faces: Faces, copies: number[]) =>
  ({ slot, face }: Card): Front => {
    const fronts = faces[face] ?? [];
    return fronts[(copies[slot] ?? 0) % fronts.length] ?? { name: String(face + 1) };
  };

/** The settings for a board of this size, unless it is the whole deck and that makes none. */
export function sized(
  { group, players, preview, countdown, lives, deck: id }: Settings,
  size: Settings["size"],
  deck?: Deck,
): Settings | undefined {
  const settings = { size, group, players, preview, countdown, lives, deck: id };
  if (size !== "whole") return settings;
  const faces = deck && !builtInDecks.includes(deck) ? deck.faces.length : 0;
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
  return { ...deal, own: { name: deck.name, faces: dealtFrom(deck, deal), ...guest } };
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
