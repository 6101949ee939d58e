// Own pictures are stored once each, by a key, so that decks, drafts and games are small and a game
// can keep a picture that its deck has lost.
import * as v from "valibot";
import { dayLength } from "../game/dates";
import { type Faces, facesSchema } from "../game/deal";
import { picturesIn } from "../decks/deck";
import { wrap } from "./format";

export interface Database {
  entries(): Promise<[unknown, unknown][]>;
  get(key: string): Promise<unknown>;
  set(key: string, text: unknown): Promise<void>;
  del(key: string): Promise<void>;
}

/** Never an address, so that nothing stored or sent can make the page send a request. */
export const pictureSchema = v.pipe(v.string(), v.startsWith("data:image/"));
/** Version 1 held the pictures themselves. */
export const packedSchema = facesSchema(
  v.union([pictureSchema, v.pipe(v.string(), v.regex(/^picture\/[\w-]+$/))]),
);
export const storedPictureSchema = v.object({ picture: pictureSchema, added: v.number() });

const mapPictures = (faces: Faces, change: (picture: string) => string | undefined): Faces =>
  faces.map((fronts) =>
    fronts.map(({ name, picture }) => {
      const changed = picture && change(picture);
      return changed ? { name, picture: changed } : { name };
    }),
  );

export class Pictures {
  readonly #byKey = new Map<string, string>();
  readonly #keys = new Map<string, string>();
  /** When each that was found in the database had been put there. */
  readonly #added = new Map<string, number>();

  constructor(
    private readonly database: Database,
    private readonly now: () => number,
  ) {}

  found(key: string, { picture, added }: v.InferOutput<typeof storedPictureSchema>): void {
    this.#byKey.set(key, picture);
    this.#keys.set(picture, key);
    this.#added.set(key, added);
  }

  pack(faces: Faces): Faces {
    return mapPictures(faces, (picture) => this.#keyOf(picture));
  }

  /** A picture that is gone leaves its name. */
  unpack(faces: Faces): Faces {
    return mapPictures(faces, (key) => {
      if (!v.is(pictureSchema, key)) return this.#byKey.get(key);
      return this.#byKey.get(this.#keyOf(key));
    });
  }

  /** Stores those that are not stored. Throws if the database does. */
  async keep(faces: Faces): Promise<void> {
    for (const picture of picturesIn(faces)) {
      const key = this.#keyOf(picture);
      if (!(await this.database.get(key)))
        await this.database.set(key, wrap({ picture, added: this.now() }));
    }
  }

  /** Deletes all others, unless they are so new that another tab may be about to use them. */
  async keepOnly(used: Faces): Promise<void> {
    const keys = new Set(picturesIn(this.pack(used)));
    for (const [key, added] of this.#added) {
      if (!keys.has(key) && added < this.now() - dayLength) await this.database.del(key);
    }
  }

  #keyOf(picture: string): string {
    let key = this.#keys.get(picture);
    if (key === undefined) {
      let hash = 0x811c9dc5; // FNV-1a
      for (let at = 0; at < picture.length; ++at)
        hash = Math.imul(hash ^ picture.charCodeAt(at), 0x1000193);
      key = `picture/${picture.length}-${hash >>> 0}`;
      this.#keys.set(picture, key);
      this.#byKey.set(key, picture);
    }
    return key;
  }
}
