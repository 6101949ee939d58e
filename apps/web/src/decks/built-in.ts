import { capital } from "../game/wording";
import { artwork, picturePath } from "./artwork";
import type { Deck } from "./deck";

export const letters: Deck = {
  id: "letters",
  name: "Letters",
  // The digits are for the largest board, and are those that look like no letter.
  faces: Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ234579", (name) => [{ name }]),
  preferred: 26,
};

export const builtInDecks: Deck[] = [
  ...Object.entries(artwork).map(([id, names]): Deck => ({
    id,
    name: capital(id),
    faces: names.map((name) => [
      {
        name: capital(name.replace(/-face$/, "").replaceAll("-", " ")),
        picture: picturePath(name),
      },
    ]),
  })),
  letters,
];
