// All that names one board: its settings, its seed, and any cards of a person's own.
import { type BoardOptions, fitGrid } from "libmatch";
import * as v from "valibot";
import { isDate } from "./dates";
import { cardsOf, rulesKey, settingsSchema } from "./settings";

/** What the front of a card shows: a picture, or else its name. */
export interface Front {
  name: string;
  picture?: string;
}

/** For each face, the front of all its cards, or one front for each card of a pair. */
export type Faces = Front[][];

/** Never an address, so that nothing stored or sent can make the page send a request. */
export const pictureSchema = v.pipe(v.string(), v.startsWith("data:image/"));

export const facesSchema = (picture: v.GenericSchema<string>) =>
  v.array(
    v.pipe(
      v.array(v.object({ name: v.string(), picture: v.exactOptional(picture) })),
      v.minLength(1),
      v.maxLength(2),
    ),
  );

export const dealSchema = v.object({
  settings: settingsSchema,
  /** In decimal, since JSON has no 64-bit numbers. */
  seed: v.pipe(
    v.string(),
    v.check((digits) => /^(0|[1-9]\d{0,19})$/.test(digits) && BigInt(digits) < 2n ** 64n),
  ),
  /** The date whose daily board this is. */
  daily: v.nullable(v.pipe(v.string(), v.check(isDate))),
  /** A game keeps its own cards, so that it outlasts any change to their deck. */
  own: v.exactOptional(
    v.object({
      name: v.string(),
      faces: facesSchema(v.string()),
      /** The whole deck, if it came in a link. */
      guest: v.exactOptional(facesSchema(v.never())),
    }),
  ),
});

export type Deal = v.InferOutput<typeof dealSchema>;

/** Whether they lay out the same cards by the same rules. */
export function sameDeal(one: Deal, other: Deal): boolean {
  const key = ({ settings, seed, daily, own }: Deal) =>
    JSON.stringify([rulesKey(settings), seed, daily, own?.faces ?? settings.deck]);
  return key(one) === key(other);
}

/** As a wide screen shows it. A whole deck is dealt as one row, which `layoutOf` wraps. */
export function boardOf({ settings, seed }: Deal): BoardOptions {
  const cards = cardsOf(settings);
  const grid = settings.size === "whole" ? { rows: 1, columns: cards } : fitGrid(cards, 4, 3);
  return { ...grid, groupSize: settings.group, seed: BigInt(seed) };
}
