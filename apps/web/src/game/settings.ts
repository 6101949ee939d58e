// What a player can choose, and the rules that it stands for. Links and stored games hold
// these choices, so a size or a deck may be added, but none may change its meaning.
import { levels } from "libmatch";
import * as v from "valibot";

/** The cards on each board, for pairs and for triples. */
export const sizes = {
  "warm-up": { 2: 12, 3: 12 },
  classic: { 2: 16, 3: 15 },
  tricky: { 2: 24, 3: 24 },
  tough: { 2: 36, 3: 36 },
  expert: { 2: 48, 3: 48 },
  marathon: { 2: 64, 3: 63 },
} as const;

export const sizeIds = Object.keys(sizes) as (keyof typeof sizes)[];

/** How many faces a board of a whole deck may have. */
export const wholeDeck = { fewest: 2, most: 50 };
export const livesEach = 3;
/** "match" forgets as the player does. */
export const opponents = ["match", ...levels] as const;

export const settingsSchema = v.pipe(
  v.object({
    size: v.picklist([...sizeIds, "whole"]),
    /** For the size "whole", which a level has too. */
    faces: v.exactOptional(
      v.pipe(v.number(), v.integer(), v.minValue(wholeDeck.fewest), v.maxValue(wholeDeck.most)),
    ),
    group: v.picklist([2, 3]),
    /** So many people, or one person against the computer at this level. */
    players: v.picklist([1, 2, 3, 4, ...opponents]),
    /** Of the opponent "match", as it was when the game was dealt. */
    halfLife: v.exactOptional(v.pipe(v.number(), v.minValue(0.1), v.maxValue(10_000))),
    preview: v.boolean(),
    countdown: v.boolean(),
    lives: v.optional(v.boolean(), false),
    deck: v.string(),
  }),
  v.forward(
    v.check(({ size, faces }) => size !== "whole" || faces !== undefined),
    ["faces"],
  ),
);

export type Settings = v.InferOutput<typeof settingsSchema>;

export const defaultSettings: Settings = {
  size: "classic",
  group: 2,
  players: 1,
  preview: false,
  countdown: false,
  lives: false,
  deck: "animals",
};

export const cardsOf = ({ size, group, faces = 0 }: Settings) =>
  size === "whole" ? faces * group : sizes[size][group];
export const groupsOf = (settings: Settings) => cardsOf(settings) / settings.group;

/** The computer's level, if it plays. It is always the second player. */
export const opponentOf = ({ players }: Settings) => (typeof players === "string" ? players : null);

export const isAmongFriends = ({ players }: Settings) => typeof players === "number" && players > 1;

/** Equal for settings that differ only in their deck. */
export function rulesKey({ size, faces, group, players, preview, countdown, lives }: Settings) {
  const board = size === "whole" ? `whole-${faces}` : size;
  return (
    [board, group, players, Number(preview), Number(countdown)].join("/") + (lives ? "/lives" : "")
  );
}

export const previewTime = (settings: Settings) => 2000 + 250 * cardsOf(settings);
export const countdownTime = (settings: Settings) =>
  groupsOf(settings) * (settings.group === 2 ? 10_000 : 25_000);
