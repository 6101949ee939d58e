// Who a player is.
import * as v from "valibot";
import { indexSchema } from "./deal";

export const mostPlayers = 12;
export const longestName = 20;

/** Of the built-in pictures, by their names. */
export const portraits = [
  "fox",
  "panda",
  "lion",
  "frog",
  "owl",
  "penguin",
  "octopus",
  "turtle",
  "butterfly",
  "rocket",
  "rainbow",
  "strawberry",
];

export const profileSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  name: v.pipe(v.string(), v.maxLength(longestName)),
  portrait: v.picklist(portraits),
  /** Their place in the list of players. */
  number: indexSchema,
});
export type Profile = v.InferOutput<typeof profileSchema>;
