// Reads what any release has stored.
import { type Game, MatchError } from "libmatch";
import * as v from "valibot";
import { type Deck, earlierSchema, guestId, languagesSchema, unusedName } from "../decks/deck";
import { suits, withCards } from "../decks/fitting";
import { lookOf, playable, sameFaces, withoutBlankRows } from "../decks/rows";
import { facesSchema, type Front, rulesOf } from "../game/deal";
import { testedGameSchema } from "../game/memory";
import { type Profile, profileSchema } from "../game/profile";
import { bestSchema, dailySchema, starsSchema } from "../game/results";
import { loadRound, type Round, savedRoundSchema, withGame } from "../game/round";
import { cardsOf, missTimes, settingsSchema } from "../game/settings";
import { evidenceSchema, practiceSchema } from "../practice/practice";
import { newPlayer } from "../state/players";
import type { Own, Player } from "../state/state";
import type { Stored } from "../state/store";
import type { Area } from "./area";
import { mapOwnFaces, packedSchema, type Pictures } from "./pictures";

export type Areas = Record<"local" | "session" | "database", Area>;

const words = v.array(v.string());
const guestSchema = v.object({ name: v.string(), faces: facesSchema(v.never()) });
/** In release 1.2, `edit` identified one visit to the editor, and `base` the `edit` that it started from. */
const deckSchema = v.object({
  id: v.string(),
  name: v.string(),
  faces: packedSchema,
  languages: v.exactOptional(languagesSchema),
  earlier: v.exactOptional(earlierSchema),
  edit: v.optional(v.string(), ""),
});
const draftSchema = v.object({ deck: deckSchema, base: v.string() });

/** Whether the record is of the game that its deal names. */
function isAsDealt({ deal, view: { cards, groupSize, rules, sides } }: Round, game: Game): boolean {
  return (
    String(game.board().seed) === (deal.own?.matches ? "null" : deal.seed) &&
    sides === (deal.settings.sides ?? false) &&
    cards.length === cardsOf(deal.settings) &&
    groupSize === deal.settings.group &&
    rules.players === rulesOf(deal).players &&
    rules.picking === "one-at-a-time"
  );
}

const roundSchema = v.pipe(
  savedRoundSchema,
  v.rawTransform(({ dataset: { value: saved }, addIssue, NEVER }) => {
    try {
      return withGame(saved.record, (game) => {
        const round = loadRound(saved, game);
        if (!isAsDealt(round, game)) addIssue();
        return round;
      });
    } catch (error) {
      const newer = error instanceof MatchError && error.code === "newer-record";
      addIssue({ message: newer ? "newer" : "damaged" });
      return NEVER;
    }
  }),
);

function readDecks({ local, database }: Areas, pictures: Pictures): Deck[] {
  const decks = new Map(database.list("deck", deckSchema));
  for (const [id, deck] of local.list("unsaved", v.nullable(deckSchema))) {
    if (deck) decks.set(id, deck);
    else decks.delete(id);
  }
  // A draft of release 1.2 whose deck another tab has changed since is kept beside that deck.
  for (const [, { deck, base }] of local.list("draft", draftSchema)) {
    const stored = decks.get(deck.id);
    if (!stored || [base, deck.edit].includes(stored.edit)) decks.set(deck.id, deck);
    else if (!sameFaces(stored.faces, deck.faces))
      decks.set(deck.edit, { ...deck, name: unusedName(deck.name, [...decks.values()]) });
  }
  return [...decks].map(([id, { name, faces, languages, earlier }]) => ({
    id,
    name,
    faces: pictures.unpack(faces),
    ...(languages && { languages }),
    ...(earlier && { earlier }),
  }));
}

/** Whether `round` has all the moves of `earlier`. */
function continues(round: Round, earlier: Round): boolean {
  const moves = ({ record }: Round) => withGame(record, (game) => JSON.stringify(game.moves()));
  return moves(round).startsWith(moves(earlier).slice(0, -1));
}

/** Releases 1.1 and 1.2 kept each tab's game in the tab too, where it may have gone its own way. */
function readGames({ local, session }: Areas, folder: string): Pick<Player, "games" | "table"> {
  const games = local.list(`${folder}game`, roundSchema).map(([, round]) => round);
  const table = local.read(`${folder}table`, v.string()) ?? null;
  const held = session.read(`${folder}game`, roundSchema);
  const ended = held && !held.summary && local.peek("ended", words)?.includes(held.id);
  if (!held || ended) return { games, table };
  const twin = games.find(({ id }) => id === held.id);
  if (twin && continues(twin, held)) return { games, table: twin.id };
  // With no twin, it may have been finished since, which only version 2 noted.
  if (twin ? continues(held, twin) : table === null)
    return { games: [held, ...games.filter((round) => round !== twin)], table: held.id };
  const id = `${held.id}-${held.played}`;
  return { games: [{ ...held, id, seenBefore: true }, ...games], table: id };
}

/** Version 1 named a game's deck and did not hold its cards, so they are dealt from it now. */
function withOwnCards(round: Round, decks: Deck[], pictures: Pictures): Round {
  const { deal } = round;
  if (deal.own) return { ...round, deal: mapOwnFaces(deal, pictures.unpack) };
  const stored = decks.find(({ id }) => id === deal.settings.deck);
  const used = new Set<string>();
  // Version 1 left out a row that shared a word with an earlier one.
  const isApart = (row: Front[]) => {
    const looks = row.map(lookOf);
    if (looks.some((look) => used.has(look))) return false;
    for (const look of looks) used.add(look);
    return true;
  };
  const deck = stored && { ...stored, faces: playable(stored.faces).filter(isApart) };
  return deck && suits(deck, deal.settings) ? { ...round, deal: withCards(deal, deck) } : round;
}

/** The first player's keys are those from before there were players. */
export const folderOf = ({ number }: Profile) => (number === 0 ? "" : `player/${number}/`);

function readPlayer(areas: Areas, blank: Player, withCardsOf: (round: Round) => Round): Player {
  const { local } = areas;
  const folder = folderOf(blank.profile);
  const read = <Key extends keyof Own>(key: Key, schema: v.GenericSchema<unknown, Own[Key]>) =>
    local.read(folder + key, schema) ?? blank[key];
  const { games, table } = readGames(areas, folder);
  return {
    profile: read("profile", profileSchema),
    tested: read("tested", v.array(testedGameSchema)),
    stars: read("stars", starsSchema),
    practice: read("practice", practiceSchema),
    evidence: read("evidence", v.array(evidenceSchema)),
    settings: read("settings", settingsSchema),
    missTime: read("missTime", v.picklist(missTimes)),
    seen: read("seen", words),
    bests: Object.fromEntries(local.list(`${folder}best`, bestSchema)),
    dailies: Object.fromEntries(local.list(`${folder}daily`, dailySchema)),
    games: games.map(withCardsOf),
    table,
  };
}

/** The players are found by their folders, so one whose profile is damaged loses only their name. */
function numbersIn(local: Area): number[] {
  const numbers = local.keys.flatMap((key) =>
    key === "table" || key === "profile" ? 0 : Number(/^player\/(\d{1,9})\//.exec(key)?.[1] ?? NaN),
  );
  const found = [...new Set(numbers)].filter((number) => !isNaN(number));
  return found.length > 0 ? found : [0];
}

/** `id` is for a player who has none yet. */
export function readStored(areas: Areas, pictures: Pictures, id: string): Stored {
  const { local, session } = areas;
  const decks = readDecks(areas, pictures);
  const players = numbersIn(local).map((number) => {
    const blank = newPlayer(`${id}-${number}`, []);
    return readPlayer(areas, { ...blank, profile: { ...blank.profile, number } }, (round) =>
      withOwnCards(round, decks, pictures),
    );
  });
  const last = local.read("playing", v.number());
  const [playing = newPlayer(id, []), ...others] = players.sort(
    (a, b) => Number(b.profile.number === last) - Number(a.profile.number === last),
  );
  const guest = local.read("guest", guestSchema);
  const edited = session.read("editing", words) ?? [];
  const editing = edited.findLast((id) => decks.some((deck) => deck.id === id)) ?? null;
  return {
    theme: local.read("theme", v.picklist(["light", "dark"])) ?? null,
    language: local.read("language", v.string()) ?? null,
    speech: local.read("speech", v.boolean()) ?? false,
    decks: decks
      .map((deck) => (deck.id === editing ? deck : withoutBlankRows(deck)))
      .filter(({ id, name, faces }) => id === editing || name || faces.length > 0),
    editing,
    guest: guest ? { ...guest, id: guestId } : null,
    playing,
    others,
    faults: [...new Set(Object.values(areas).flatMap((area) => [...area.faults]))],
  };
}
