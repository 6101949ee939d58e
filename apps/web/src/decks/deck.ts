import * as v from "valibot";
import { type Faces, languageSchema } from "../game/deal";

const sideLanguageSchema = v.union([languageSchema, v.literal("")]);
export const languagesSchema = v.tuple([sideLanguageSchema, sideLanguageSchema]);
export type Languages = v.InferOutput<typeof languagesSchema>;

export interface Deck {
  id: string;
  name: string;
  faces: Faces;
  /** The language of each side, or "" for none. */
  languages?: Languages;
  /** The `versionOf` each state that it has been edited from, so that a backup of one is known. */
  earlier?: string[];
  /** If set, only so many faces are used, unless a board needs more. */
  preferred?: number;
}

export const mostVersions = 100;
export const earlierSchema = v.pipe(v.array(v.string()), v.maxLength(mostVersions));

/** The id of a deck that came in a link. */
export const guestId = "guest";

export const limits = { rows: 20_000, columns: 78, side: 60, name: 40 };

/** The name, with a number after it if one of the `others` has it. */
export function unusedName(wanted: string, others: { name: string }[]): string {
  let name = wanted;
  for (let copy = 2; name && others.some((other) => other.name === name); ++copy)
    name = `${wanted.slice(0, limits.name - 7)} (${copy})`;
  return name;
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
