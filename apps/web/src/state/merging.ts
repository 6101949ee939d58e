// The commands that take in what a link, a deck's file or a backup holds.
import { type Deck, guestId, type Languages, unusedName } from "../decks/deck";
import { facesKey, versionOf } from "../decks/rows";
import { withTestedGames } from "../game/memory";
import { memoized } from "../game/memoized";
import { mostPlayers } from "../game/profile";
import { withBest } from "../game/results";
import { merged } from "../practice/practice";
import type { Backup, FileRefusal } from "../sharing/files";
import { offerDeck } from "./decks";
import { newPlayer } from "./players";
import { asOwn, isKept, ownCopyOf, playerOf } from "./queries";
import { type Household, newId, type Own, type Player, type State } from "./state";

type Incoming = Backup["decks"][number];
type Progress = Backup["players"][number];

const version = memoized(versionOf);

/** A deck that has lost over half of its rows has been reused, and is another deck. */
function isEditOf(later: Incoming, first: Incoming): boolean {
  if (!later.earlier?.includes(version(first))) return false;
  const rows = new Set(later.faces.map((row) => facesKey([row])));
  return 2 * first.faces.filter((row) => rows.has(facesKey([row]))).length >= first.faces.length;
}

/** The ways in which a deck can be one that is here, the surest first. */
const likenesses: ((here: Deck, deck: Incoming) => boolean)[] = [
  (here, deck) => version(here) === version(deck) && here.name === deck.name,
  (here, deck) => version(here) === version(deck),
  (here, deck) => isEditOf(here, deck) || isEditOf(deck, here),
];

/** With the later of their rows, and a language for each side that has none. */
function updated(here: Deck, deck: Incoming): Deck {
  const isBehind = isEditOf(deck, here) && !isEditOf(here, deck);
  const languages = [0, 1].map(
    (side) => [here, deck].map((each) => each.languages?.[side]).find(Boolean) ?? "",
  ) as Languages;
  return {
    ...here,
    ...(isBehind && { faces: deck.faces, earlier: deck.earlier }),
    ...(languages.some(Boolean) && { languages }),
  };
}

/** Adds the incoming decks that the device lacks. `found` has each one as the device now has it. */
function addDecks(state: State, incoming: Incoming[]): { decks: Deck[]; found: Deck[] } {
  const unmatched = new Set(state.decks);
  const twins = new Map<Incoming, Deck>();
  for (const isLike of likenesses) {
    for (const deck of incoming.filter((each) => !twins.has(each))) {
      const twin = [...unmatched].find((here) => isLike(here, deck));
      if (twin && unmatched.delete(twin)) twins.set(deck, twin);
    }
  }
  const decks = new Map(state.decks.map((deck) => [deck.id, deck]));
  const found = incoming.map((deck, index) => {
    const twin = twins.get(deck);
    const id = `${newId(state.moment)}-${index}`;
    const kept = twin
      ? updated(twin, deck)
      : { ...deck, id, name: unusedName(deck.name, [...decks.values()]) };
    decks.set(kept.id, kept);
    return kept;
  });
  return { decks: [...decks.values()], found };
}

/** Makes the link's deck one of the device's own, and the one for the next game. */
export function keepGuest(state: State): State {
  const { guest, table } = state;
  if (!guest || isKept(state, guest)) return state;
  const faces = ownCopyOf(state, guest)?.faces;
  const { decks, found } = addDecks(state, [{ ...asOwn(guest), ...(faces && { faces }) }]);
  const deck = found[0]?.id ?? guestId;
  const deal = { ...table.deal, settings: { ...table.deal.settings, deck } };
  const settings = { ...state.settings, deck };
  return { ...state, decks, settings, table: table.deal.own?.guest ? { ...table, deal } : table };
}

/** Adds progress from elsewhere, and takes none away. */
function withProgress<Each extends Own>(here: Each, more: Progress): Each {
  const length = Math.max(more.stars.length, here.stars.length);
  // With the backup's id, they are known again after a change of name.
  const { id = here.profile.id, name = "", portrait = "" } = more.profile ?? {};
  return {
    ...here,
    profile: { ...here.profile, id, ...(name && !here.profile.name && { name, portrait }) },
    bests: more.bests.reduce(withBest, here.bests),
    dailies: { ...more.dailies, ...here.dailies },
    tested: withTestedGames(more.tested, here.tested),
    stars: Array.from({ length }, (_, at) => Math.max(more.stars[at] ?? 0, here.stars[at] ?? 0)),
    practice: merged(here.practice, more.practice),
  };
}

const isNewcomer = ({ profile, seen, stars, bests, practice }: Player) =>
  !profile.name && [seen, stars, Object.keys({ ...bests, ...practice })].flat().length === 0;

/**
 * Each of a backup's players joins the one here with their id or their name, or else is added. So
 * does someone who plays alone on both devices, and has no name on either. `here` has the one who
 * is playing first, who takes a backup from before there were players.
 */
function withPlayers(here: Player[], incoming: Progress[], newcomer: string): Player[] {
  const players = [...here];
  const ids = incoming.map(({ profile }) => profile?.id);
  const taken = new Set<number>();
  const alone = here.length === 1 && incoming.length === 1;
  incoming.forEach((more, nth) => {
    const { id, name } = more.profile ?? {};
    const tests = [
      (each: Player) => !more.profile || each.profile.id === id,
      (each: Player) =>
        !ids.includes(each.profile.id) &&
        ((each.profile.name === name && (alone || name !== "")) || isNewcomer(each)),
    ];
    const [at = players.length] = tests
      .map((test) => players.findIndex((each, index) => !taken.has(index) && test(each)))
      .filter((index) => index >= 0);
    taken.add(at);
    players[at] = withProgress(players[at] ?? newPlayer(`${newcomer}-${nth}`, players), more);
  });
  return players;
}

/** Adds what a file holds that is not here. It replaces only a result or a deck that it improves on. */
export function mergeFile(given: Household, file: Backup | FileRefusal): Household {
  if ("kind" in file) return { ...given, replies: [file] };
  const { decks, found } = addDecks(given, file.decks);
  const [only] = found.length === 1 && file.players.length === 0 ? found : [];
  if (only)
    return {
      ...given,
      ...offerDeck(given, only.id),
      decks,
      replies: [{ kind: "deck-opened", name: only.name }],
    };

  const deckIds = new Map(file.decks.map(({ id }, index) => [id, found[index]?.id]));
  const incoming = file.players.map((player) => ({
    ...player,
    tested: player.tested.map((game) => ({
      ...game,
      deck: game.deck && (deckIds.get(game.deck) ?? game.deck),
    })),
  }));
  const me = playerOf(given);
  const [own = me, ...others] = withPlayers([me, ...given.others], incoming, newId(given.moment));
  if (others.length >= mostPlayers) return { ...given, replies: [{ kind: "players-full" }] };
  const results = incoming.flatMap((each) => [...each.bests, ...Object.keys(each.dailies)]).length;
  const levels = incoming.flatMap(({ stars }) => stars).length;
  const { profile, bests, dailies, tested, stars, practice } = own;
  return {
    ...given,
    decks,
    others,
    profile,
    bests,
    dailies,
    tested,
    stars,
    practice,
    replies: [{ kind: "restored", decks: found.length, results, levels }],
  };
}
