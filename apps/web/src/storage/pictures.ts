// Own pictures are stored once each, by a key, so that decks and games are small and a game can
// keep a picture that its deck has lost.
import * as v from "valibot";
import { type Deal, type Faces, facesSchema, pictureSchema } from "../game/deal";
import { hashOf } from "../game/hash";
import { type Area, wrap } from "./area";

/** Version 1 held the pictures themselves. */
export const packedSchema = facesSchema(
  v.union([pictureSchema, v.pipe(v.string(), v.regex(/^picture\/[\w-]+$/))]),
);

const mapPictures = (faces: Faces, change: (picture: string) => string | undefined): Faces =>
  faces.map((fronts) =>
    fronts.map(({ picture, ...rest }) => {
      const changed = picture && change(picture);
      return changed ? { ...rest, picture: changed } : rest;
    }),
  );

export const mapOwnFaces = (deal: Deal, change: (faces: Faces) => Faces): Deal =>
  deal.own ? { ...deal, own: { ...deal.own, faces: change(deal.own.faces) } } : deal;

export class Pictures {
  readonly found = new Map<string, string>();
  readonly #entries = new Map<string, [key: string, text: string]>();

  constructor(database: Area) {
    const schema = v.object({ picture: pictureSchema, added: v.number() });
    for (const [name, stored] of database.list("picture", schema)) {
      this.found.set(`picture/${name}`, stored.picture);
      this.#entries.set(stored.picture, [`picture/${name}`, wrap(stored)]);
    }
  }

  pack = (faces: Faces) => mapPictures(faces, (picture) => this.entryOf(picture)[0]);

  /** A picture that is gone leaves its name. */
  unpack = (faces: Faces) =>
    mapPictures(faces, (key) => (v.is(pictureSchema, key) ? key : this.found.get(key)));

  entryOf(picture: string): [key: string, text: string] {
    let entry = this.#entries.get(picture);
    if (!entry) {
      entry = [
        `picture/${picture.length}-${hashOf(picture)}`,
        wrap({ picture, added: Date.now() }),
      ];
      this.#entries.set(picture, entry);
    }
    return entry;
  }
}
