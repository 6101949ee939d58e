// A deck of words as a part of a link: JSON, deflated, in base64url.
import * as v from "valibot";
import { type Languages, limits, withLanguages } from "../decks/deck";
import { facesKey, faultsOf, playable, sidesOf } from "../decks/rows";
import { type Deal, type Faces, indexSchema } from "../game/deal";

/** No link that is safe to send comes near either. */
const most = { packed: 50_000, unpacked: 200_000 };

/** The deck's name, its pairs, which of them are dealt, and their `matches` if they have any. */
const wordsSchema = v.strictTuple([
  v.pipe(v.string(), v.maxLength(limits.name)),
  v.array(v.strictTuple([v.string(), v.string()])),
  v.array(indexSchema),
  v.optional(v.array(indexSchema)),
]);

type Own = NonNullable<Deal["own"]>;

/** The board's own words, with the rest of their `deck`, which holds them all. */
export async function packWords({ name, faces, matches }: Own, deck: Faces): Promise<string> {
  const keys = deck.map((pair) => facesKey([pair]));
  const pairs = deck.map((pair) => pair.map((front) => front.name));
  const dealt = faces.map((pair) => keys.indexOf(facesKey([pair])));
  const json = JSON.stringify([name, pairs, dealt, ...(matches ? [matches] : [])]);
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function inflated(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
    byte.charCodeAt(0),
  );
  let length = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((length += chunk.length) > most.unpacked) throw new RangeError("It is too large.");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(capped);
  // A reader, since a Response reports a broken stream to the console too.
  const chunks: BlobPart[] = [];
  for (const reader = stream.getReader(); ;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value.slice());
  }
}

/** Null unless it is a deck that can be played, with so many different faces dealt. */
export async function unpackWords(
  packed: string,
  count: number,
  languages: Languages,
): Promise<Own | null> {
  if (packed.length > most.packed) return null;
  const json = await inflated(packed).catch(() => "");
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), wordsSchema), json);
  if (!read.success) return null;
  const [name, pairs, dealt, matches] = read.output;
  const rows = withLanguages(
    pairs.map((pair) => pair.map((word) => ({ name: word }))),
    languages,
  );
  const faces = [...new Set(dealt)].flatMap((index) => rows.slice(index, index + 1)).map(sidesOf);
  const sound = faultsOf(rows).every((fault) => !fault || fault.kind === "repeat");
  const whole = [faces, dealt, matches ?? dealt].every(({ length }) => length === count);
  return sound && whole
    ? { name, faces, ...(matches && { matches }), guest: playable(rows) }
    : null;
}
