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

/** Which cards may lie face up. */
export const openings = ["first-side", "all"] as const;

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
    /** Whether a turn takes a card from each half. It follows from the deck and from `faceUp`. */
    sides: v.optional(v.boolean()),
    faceUp: v.optional(v.picklist(openings)),
    /** Whether the countdown gains time on a match, and loses some on a miss. */
    bonus: v.optional(v.boolean()),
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
export function rulesKey(settings: Settings) {
  const { size, faces, group, players, preview, countdown, lives, sides, faceUp, bonus } = settings;
  const board = size === "whole" ? `whole-${faces}` : size;
  const more = [lives && "lives", sides && "sides", faceUp, bonus && "bonus"].filter(Boolean);
  return [board, group, players, Number(preview), Number(countdown), ...more].join("/");
}

export const liesOpen = ({ faceUp }: Settings, side: number) =>
  faceUp === "all" || (faceUp === "first-side" && side === 0);

export const previewTime = (settings: Settings) => 2000 + 250 * cardsOf(settings);

/** A countdown with a bonus starts with this share of the time that it would have without. */
export const bonusStart = 0.4;
export const bonusOf = ({ group }: Settings) => ({
  timePerMatch: group === 2 ? 7000 : 18_000,
  timePerMiss: -1000,
});

export function countdownTime(settings: Settings): number {
  const whole = groupsOf(settings) * (settings.group === 2 ? 10_000 : 25_000);
  return settings.bonus ? Math.max(20_000, Math.round(bonusStart * whole)) : whole;
}

/** How long a miss shows. It is the player's own choice, so no link holds it. */
export const missTimes = ["usual", "long", "until-tap"] as const;
export type MissTime = (typeof missTimes)[number];
