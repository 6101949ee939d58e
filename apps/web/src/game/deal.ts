// All that names one board: its settings, its seed, and any cards of a person's own.
import { type BoardOptions, fitGrid, gridFromText, type Rules } from "libmatch";
import * as v from "valibot";
import { isDate } from "./dates";
import {
  bonusOf,
  cardsOf,
  countdownTime,
  groupsOf,
  livesEach,
  type MissTime,
  previewTime,
  rulesKey,
  settingsSchema,
  wholeDeck,
} from "./settings";

/** What the front of a card shows: a picture, or else its name. */
export interface Front {
  name: string;
  picture?: string;
  /** The language of its name, if its deck says. */
  lang?: string;
  /** For a card that names one of the built-in pictures in `lang`: that picture. */
  names?: string;
}

/** For each face, the front of all its cards, or one front for each card of a pair. */
export type Faces = Front[][];

/** Never an address, so that nothing stored or sent can make the page send a request. */
export const pictureSchema = v.pipe(v.string(), v.startsWith("data:image/"));

export const languageSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[A-Z]{2})?$/));

export function facesSchema(picture: v.GenericSchema<string>) {
  const optional = { picture: v.exactOptional(picture), lang: v.exactOptional(languageSchema) };
  const front = v.object({ name: v.string(), ...optional });
  return v.array(v.pipe(v.array(front), v.minLength(1), v.maxLength(2)));
}

export const indexSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/** More hearts than this are hard to read at a glance, so the limit is then in turns. */
export const mostLives = 5;
const limit = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e8));

/** A board's shape and limits, as they were fitted to one player. */
export const fittedSchema = v.pipe(
  v.object({
    shape: v.pipe(v.string(), v.regex(/^[#.\n]{1,200}$/)),
    /** They are the limit unless there are `turns`, and they set the stars either way. */
    lives: limit,
    turns: v.exactOptional(limit),
    time: v.exactOptional(limit),
  }),
  v.check(({ lives, turns }) => lives <= mostLives || turns !== undefined),
);
export type Fitted = v.InferOutput<typeof fittedSchema>;

export const dealSchema = v.object({
  settings: settingsSchema,
  /** In decimal, since JSON has no 64-bit numbers. */
  seed: v.pipe(
    v.string(),
    v.check((digits) => /^(0|[1-9]\d{0,19})$/.test(digits) && BigInt(digits) < 2n ** 64n),
  ),
  /** The date whose daily board this is. */
  daily: v.nullable(v.pipe(v.string(), v.check(isDate))),
  fitted: v.exactOptional(fittedSchema),
  /** Which of the player's own levels it is. A link to a level has none. */
  level: v.exactOptional(limit),
  /** Whether it is a board of practice. A link to one is not. */
  practice: v.exactOptional(v.boolean()),
  /** The rows of a built-in deck that are dealt before any that the seed chooses. */
  first: v.optional(v.pipe(v.array(indexSchema), v.maxLength(wholeDeck.most))),
  /** A game keeps its own cards, so that it outlasts any change to their deck. */
  own: v.exactOptional(
    v.object({
      name: v.string(),
      faces: facesSchema(v.string()),
      /** If rows share a word, a number for each of the `faces`. Those with one number all match. */
      matches: v.exactOptional(v.array(indexSchema)),
      /** The whole deck, if it came in a link. */
      guest: v.exactOptional(facesSchema(v.never())),
    }),
  ),
});

export type Deal = v.InferOutput<typeof dealSchema>;

/** Whether they lay out the same cards by the same rules. */
export function sameDeal(one: Deal, other: Deal): boolean {
  const key = ({ settings, seed, daily, own, fitted, first }: Deal) => {
    const cards = own ? [own.faces, own.matches] : [settings.deck, first];
    return JSON.stringify([rulesKey(settings), settings.halfLife, fitted, seed, daily, cards]);
  };
  return key(one) === key(other);
}

/** Up to so many pairs, a whole deck whose sides lie face up has a row for each side. */
const mostInRow = 8;

/**
 * As a wide screen shows it, with a face for each row that is dealt. A whole deck is otherwise dealt
 * as one row, which `layoutOf` wraps.
 */
export function boardOf({ settings, seed, fitted }: Deal): BoardOptions & { seed: bigint } {
  const cards = cardsOf(settings);
  const { size, sides = false, faceUp } = settings;
  const rows = sides && faceUp === "all" && groupsOf(settings) <= mostInRow ? 2 : 1;
  const plain = size === "whole" ? { rows, columns: cards / rows } : fitGrid(cards, 4, 3);
  return {
    ...(fitted ? gridFromText(fitted.shape) : plain),
    groupSize: settings.group,
    sides,
    seed: BigInt(seed),
  };
}

/** Words take longer to read than pictures, and a slow reader loses no time by it. */
export function missRulesOf(missTime: MissTime, hasWords: boolean): Partial<Rules> {
  if (missTime === "usual")
    return { missReveal: { kind: "timed", duration: hasWords ? 2400 : 1400 } };
  return {
    missReveal:
      missTime === "long" ? { kind: "timed", duration: 5000 } : { kind: "until-put-away" },
    revealPausesClock: true,
  };
}

export function rulesOf({ settings, fitted }: Deal): Partial<Rules> {
  const time = fitted?.time ?? countdownTime(settings);
  return {
    players: typeof settings.players === "number" ? settings.players : 2,
    faceUp: settings.faceUp ?? "none",
    ...(settings.preview && { preview: { kind: "timed", duration: previewTime(settings) } }),
    ...(settings.countdown && { timeLimit: { kind: "fixed", duration: time } }),
    ...(settings.countdown && settings.bonus && bonusOf(settings)),
    ...(settings.lives && { lives: livesEach, lifeLostOn: "slip" }),
    ...(fitted && { helpAllowed: true }),
    ...(fitted &&
      (fitted.turns ? { turnLimit: fitted.turns } : { lives: fitted.lives, lifeLostOn: "slip" })),
  };
}
