import { artwork, nameLanguages, picturePath, plainName } from "./artwork";
import type { Deck } from "./deck";

export const letters: Deck = {
  id: "letters",
  name: "",
  // The digits are for the largest board, and are those that look like no letter.
  faces: Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ234579", (name) => [{ name }]),
  preferred: 26,
};

/** In English. */
export const pictureName = (name: string) =>
  plainName(name).replace(/^./, (first) => first.toUpperCase());

const frontOf = (name: string) => ({ name: pictureName(name), picture: picturePath(name) });
const pictures = Object.values(artwork).flat().map(frontOf);

export const namesDeckId = (language: string) => `names-${language}`;
export const namesLanguageOf = (deckId: string) =>
  nameLanguages.find((each) => namesDeckId(each) === deckId);

/** Their names are in the catalogues, by their ids. */
export const builtInDecks: Deck[] = [
  ...Object.entries(artwork).map(([id, names]) => ({
    id,
    name: "",
    faces: names.map((name) => [frontOf(name)]),
  })),
  letters,
  ...nameLanguages.map((lang) => ({
    id: namesDeckId(lang),
    name: "",
    faces: pictures.map((front) => [front, { name: "…", names: front.picture, lang }]),
  })),
];
