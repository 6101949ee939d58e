import { type Card, shuffled } from "libmatch";
import * as v from "valibot";
import { type Deal, type Faces, type Front, languageSchema } from "../game/deal";
import { groupsOf, type Settings } from "../game/settings";

export const languagesSchema = v.tuple([
  v.union([languageSchema, v.literal("")]),
  v.union([languageSchema, v.literal("")]),
]);
export type Languages = v.InferOutput<typeof languagesSchema>;

export interface Deck {
  id: string;
  name: string;
  faces: Faces;
  /** The language of each side, or "" for none. */
  languages?: Languages;
  /** If set, only so many faces are used, unless a board needs more. */
  preferred?: number;
}

/** The id of a deck that came in a link. */
export const guestId = "guest";

export const limits = { rows: 20_000, side: 60, name: 40 };

const isBlank = (front: Front) => !front.picture && front.name.trim() === "";
export const tidy = (text: string) => text.replace(/\s+/g, " ").trim().normalize();

/** A row as it is played: without blank sides. */
export const sidesOf = (row: Front[]): Front[] =>
  row.filter((front) => !isBlank(front)).map((front) => ({ ...front, name: tidy(front.name) }));

export const blankRow = (): Front[] => [{ name: "" }, { name: "" }];
export const isBlankRow = (row: Front[]) => row.every(isBlank);

export const withSide = (row: Front[], side: number, front: Front) =>
  blankRow().map((blank, index) => (index === side ? front : (row[index] ?? blank)));

/** `more` goes after the last row that is not blank. */
export const withRows = (rows: Faces, more: Faces) =>
  rows.slice(0, rows.findLastIndex((row) => !isBlankRow(row)) + 1).concat(more);

export const withoutBlankRows = (deck: Deck): Deck => ({
  ...deck,
  name: deck.name.trim(),
  faces: deck.faces.filter((row) => !isBlankRow(row)),
});

/** The name, with a number after it if one of the `others` has it. */
export function unusedName(wanted: string, others: { name: string }[]): string {
  let name = wanted;
  for (let copy = 2; name && others.some((other) => other.name === name); ++copy)
    name = `${wanted.slice(0, limits.name - 7)} (${copy})`;
  return name;
}

/** Why a row cannot be played. A repeat names the earlier row. */
export type Fault = { kind: "empty" | "one-side" | "too-long" } | { kind: "repeat"; row: number };

export function faultsOf(rows: Faces): (Fault | null)[] {
  const rowWith = new Map<string, number>();
  const look = ({ name, picture }: Front) => picture ?? `word ${name}`;
  return rows.map(sidesOf).map((sides, index) => {
    if (sides.length === 0) return { kind: "empty" };
    if (sides.length === 1 && !sides[0]?.picture) return { kind: "one-side" };
    if (sides.some(({ name, picture }) => !picture && Array.from(name).length > limits.side))
      return { kind: "too-long" };
    // Two cards that look alike and do not match would be unfair.
    for (const front of sides) {
      const row = rowWith.get(look(front));
      if (row !== undefined) return { kind: "repeat", row };
    }
    for (const front of sides) rowWith.set(look(front), index);
    return null;
  });
}

/** The rows that can be played. */
export function playable(rows: Faces): Faces {
  const faults = faultsOf(rows);
  return rows.filter((_, index) => !faults[index]).map(sidesOf);
}

/** The rows, with each side's language on its fronts and no other. */
export const withLanguages = (rows: Faces, languages?: Languages): Faces =>
  rows.map((row) =>
    row.map(({ name, picture }, side) => ({
      name,
      ...(picture && { picture }),
      ...(languages?.[side] && { lang: languages[side] }),
    })),
  );

/** The reverse, for rows that all have two sides. */
export function languagesOf(rows: Faces): { languages?: Languages } {
  const [one, other] = rows[0] ?? [];
  return one?.lang || other?.lang ? { languages: [one?.lang ?? "", other?.lang ?? ""] } : {};
}

export const hasWords = (faces: Faces) =>
  faces.some((fronts) => fronts.some((front) => !front.picture));
export const picturesIn = (faces: Faces) => faces.flat().flatMap(({ picture }) => picture ?? []);
/** Equal for rows that differ only in blanks and spacing. */
export const facesKey = (faces: Faces) =>
  JSON.stringify(
    faces
      .filter((row) => !isBlankRow(row))
      .map((row) => sidesOf(row).map(({ name, picture }) => [name, picture])),
  );
export const sameFaces = (one: Faces, other: Faces) =>
  one.length === other.length && facesKey(one) === facesKey(other);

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
