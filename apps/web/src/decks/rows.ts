// A deck's rows as they are typed, and which of them can be played.
import type { Faces, Front } from "../game/deal";
import { keyOf } from "../game/hash";
import { type Deck, limits } from "./deck";

const isBlank = (front: Front) => !front.picture && !/[^\s\p{Cf}]/u.test(front.name);
export const tidy = (text: string) => text.replace(/\s+/g, " ").trim().normalize();

/** A row as it is played: without blank sides. */
export const sidesOf = (row: Front[]): Front[] =>
  row.filter((front) => !isBlank(front)).map((front) => ({ ...front, name: tidy(front.name) }));

export const blankRow = (): Front[] => [{ name: "" }, { name: "" }];
export const isBlankRow = (row: Front[]) => row.every(isBlank);

export const wordRowsIn = (rows: Faces) =>
  rows.filter((row) => !isBlankRow(row) && row.every(({ picture }) => !picture));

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

/** Equal for fronts that look the same, although a word's unseen marks or apostrophes may differ. */
export const lookOf = ({ name, picture, names, lang }: Front) =>
  picture ??
  (names
    ? `${names} ${lang}`
    : `word ${tidy(name.replace(/(?![\u200c\u200d])\p{Cf}/gu, "")).replace(/[‘’ʼ´`′]/g, "'")}`);

/** The looks of a row's question and answer. A picture alone is both. */
export const looksOf = (row: Front[]) =>
  [row[0], row.at(-1)].map((front) => (front ? lookOf(front) : "")) as [string, string];

/** Equal for rows that are the same pair. Schedules are stored by it, so it must not change. */
export const pairOf = (row: Front[]) => looksOf(row).join("\n");

/** Why a row cannot be played. A repeat is the same pair again, and names the earlier row. */
export type Fault = { kind: "empty" | "one-side" | "too-long" } | { kind: "repeat"; row: number };

export function faultsOf(rows: Faces): (Fault | null)[] {
  const rowWith = new Map<string, number>();
  return rows.map(sidesOf).map((sides, index) => {
    if (sides.length === 0) return { kind: "empty" };
    if (sides.length === 1 && !sides[0]?.picture) return { kind: "one-side" };
    if (sides.some(({ name, picture }) => !picture && Array.from(name).length > limits.side))
      return { kind: "too-long" };
    const pair = pairOf(sides);
    const row = rowWith.get(pair);
    if (row !== undefined) return { kind: "repeat", row };
    rowWith.set(pair, index);
    return null;
  });
}

/** The rows that can be played. */
export function playable(rows: Faces): Faces {
  const faults = faultsOf(rows);
  return rows.filter((_, index) => !faults[index]).map(sidesOf);
}

/** Equal for rows that differ only in blanks and spacing. */
export const facesKey = (faces: Faces) =>
  JSON.stringify(
    faces
      .filter((row) => !isBlankRow(row))
      .map((row) => sidesOf(row).map(({ name, picture }) => [name, picture])),
  );
export const versionOf = ({ faces }: Pick<Deck, "faces">) => keyOf(facesKey(faces));
export const sameFaces = (one: Faces, other: Faces) =>
  one.length === other.length && facesKey(one) === facesKey(other);
