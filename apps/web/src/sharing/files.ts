// A deck, or everything that a device has, as a file. docs/browser.md gives the formats.
import * as v from "valibot";
import { earlierSchema, languagesSchema, limits, picturesIn } from "../decks/deck";
import { isDate } from "../game/dates";
import { facesSchema, pictureSchema } from "../game/deal";
import { testedGameSchema } from "../game/memory";
import { mostPlayers, profileSchema } from "../game/profile";
import { bestSchema, dailySchema, starsSchema } from "../game/results";
import { practiceSchema } from "../practice/practice";

const version = 3;
const mostFileBytes = 100_000_000;
/** The game's own pictures are 400 pixels a side, and about 50,000 characters. */
const mostPicture = { characters: 500_000, side: 2000 };

const deckSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(limits.name)),
  faces: v.pipe(
    facesSchema(v.pipe(pictureSchema, v.maxLength(mostPicture.characters))),
    v.maxLength(limits.rows),
  ),
  languages: v.exactOptional(languagesSchema),
  id: v.exactOptional(v.string()),
  earlier: v.exactOptional(earlierSchema),
});

const playerSchema = v.object({
  profile: v.exactOptional(profileSchema),
  bests: v.pipe(v.array(bestSchema), v.maxLength(10_000)),
  dailies: v.pipe(v.record(v.pipe(v.string(), v.check(isDate)), dailySchema), v.maxEntries(20_000)),
  tested: v.optional(v.pipe(v.array(testedGameSchema), v.maxLength(1000)), []),
  stars: v.optional(starsSchema, []),
  practice: v.optional(practiceSchema, {}),
});

const backupSchema = v.object({
  decks: v.pipe(v.array(deckSchema), v.maxLength(1000)),
  players: v.pipe(v.array(playerSchema), v.maxLength(mostPlayers)),
});

export type Backup = v.InferOutput<typeof backupSchema>;

const formats = { deck: "libmatch deck", backup: "libmatch backup" };
const envelopeSchema = v.looseObject({
  format: v.picklist(Object.values(formats)),
  version: v.pipe(v.number(), v.minValue(1)),
});

/** It is of the oldest version that can hold the deck. */
export const deckFile = ({ name, faces, languages }: Backup["decks"][number]) =>
  JSON.stringify({ format: formats.deck, version: languages ? 2 : 1, name, faces, languages });

export const backupFile = (backup: Backup) =>
  JSON.stringify({ format: formats.backup, version, ...backup });

export type FileRefusal =
  | { kind: "file-too-large" | "file-unknown" | "file-newer" | "file-picture" }
  | { kind: "file-damaged"; name: string };

/** Gives the longest side of a picture in pixels, and rejects what is no picture. */
export type PictureMeasure = (picture: string) => Promise<number>;

/** What a file of either kind holds. */
export async function readFile(file: Blob, measure: PictureMeasure): Promise<Backup | FileRefusal> {
  if (file.size > mostFileBytes) return { kind: "file-too-large" };
  const text = await file.text().catch(() => "");
  const outer = v.safeParse(v.pipe(v.string(), v.parseJson(), envelopeSchema), text);
  if (!outer.success) return { kind: "file-unknown" };
  if (outer.output.version > version) return { kind: "file-newer" };
  const { output } = outer;
  // Before version 3, a backup held its one player's things beside the decks.
  const players = output.version < 3 ? [output] : output.players;
  const all =
    output.format === formats.deck ? { decks: [output], players: [] } : { ...output, players };
  const read = v.safeParse(backupSchema, all, { abortEarly: true });
  if (!read.success) {
    const part = read.issues[0].path?.findLast(({ key }) => typeof key === "string")?.key;
    return { kind: "file-damaged", name: String(part).slice(0, 20) };
  }
  for (const picture of new Set(read.output.decks.flatMap(({ faces }) => picturesIn(faces))))
    if ((await measure(picture).catch(() => Infinity)) > mostPicture.side)
      return { kind: "file-picture" };
  return read.output;
}
