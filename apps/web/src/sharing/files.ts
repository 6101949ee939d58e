// A deck, or everything that a device has, as a file. docs/browser.md gives the formats.
import * as v from "valibot";
import { limits, picturesIn } from "../decks/deck";
import { isDate } from "../game/dates";
import { type Faces, facesSchema } from "../game/deal";
import { pictureSchema } from "../storage/pictures";
import { bestSchema, dailySchema } from "../storage/results";

const version = 1;
const mostFileBytes = 100_000_000;
/** The game's own pictures are 400 pixels a side, and about 50,000 characters. */
const mostPicture = { characters: 500_000, side: 2000 };

const deckSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(limits.name)),
  faces: v.pipe(
    facesSchema(v.pipe(pictureSchema, v.maxLength(mostPicture.characters))),
    v.maxLength(limits.rows),
  ),
});

const backupSchema = v.object({
  decks: v.pipe(v.array(deckSchema), v.maxLength(1000)),
  bests: v.pipe(v.array(bestSchema), v.maxLength(10_000)),
  dailies: v.pipe(v.record(v.pipe(v.string(), v.check(isDate)), dailySchema), v.maxEntries(20_000)),
});

export type Backup = v.InferOutput<typeof backupSchema>;

const formats = { deck: "libmatch deck", backup: "libmatch backup" };
const envelopeSchema = v.looseObject({
  format: v.picklist(Object.values(formats)),
  version: v.pipe(v.number(), v.minValue(1)),
});

const bare = ({ name, faces }: { name: string; faces: Faces }) => ({ name, faces });

export const deckFile = (deck: Backup["decks"][number]) =>
  JSON.stringify({ format: formats.deck, version, ...bare(deck) });

export const backupFile = ({ decks, ...results }: Backup) =>
  JSON.stringify({ format: formats.backup, version, decks: decks.map(bare), ...results });

/**
 * What a file of either kind holds. `longestSideOf` measures a picture, and rejects what is none.
 * Throws an `Error` whose message is for the player.
 */
export async function readFile(
  file: Blob,
  longestSideOf: (picture: string) => Promise<number>,
): Promise<Backup> {
  if (file.size > mostFileBytes) throw new Error("That file is too large: the most is 100 MB.");
  const outer = v.safeParse(v.pipe(v.string(), v.parseJson(), envelopeSchema), await file.text());
  if (!outer.success) {
    throw new Error(
      "That is no deck or backup from this game, or it is cut short. For a list of words, choose New deck, and then Import.",
    );
  }
  if (outer.output.version > version)
    throw new Error("That file was made by a newer version of the game.");
  const all =
    outer.output.format === formats.deck
      ? { decks: [outer.output], bests: [], dailies: {} }
      : outer.output;
  const read = v.safeParse(backupSchema, all, { abortEarly: true });
  if (!read.success) {
    const part = read.issues[0].path?.findLast(({ key }) => typeof key === "string")?.key;
    throw new Error(
      `That file is damaged: one “${String(part).slice(0, 20)}” in it is missing or wrong.`,
    );
  }
  for (const picture of new Set(read.output.decks.flatMap(({ faces }) => picturesIn(faces)))) {
    const side = await longestSideOf(picture).catch(() => Infinity);
    if (side > mostPicture.side)
      throw new Error("That file has a picture that is damaged or too large.");
  }
  return read.output;
}
