// A person's own decks, with every row that they typed. They are in IndexedDB, since pictures would
// soon fill localStorage.
import * as v from "valibot";
import { limits, sameFaces } from "../decks/deck";
import type { Faces } from "../game/deal";
import { problemOf, problems, type Report, unwrap, wrap } from "./format";
import { type Database, packedSchema, type Pictures, storedPictureSchema } from "./pictures";
import type { Shelf } from "./shelf";

const deckSchema = v.object({
  id: v.string(),
  name: v.string(),
  faces: packedSchema,
  /** Names the sitting at the editor that wrote it. */
  edit: v.optional(v.string(), ""),
});
const draftSchema = v.object({ deck: deckSchema, base: v.string() });

export type OwnDeck = v.InferOutput<typeof deckSchema>;
/** A deck being edited, and the `edit` of the deck that it began as. */
export type Draft = v.InferOutput<typeof draftSchema>;

export interface Saved {
  deck: OwnDeck;
  /** Why it is held only until the page is closed, if it is. */
  problem?: string;
}

export const untitled = "Your deck";

export class OwnDecks {
  all: OwnDeck[] = [];
  /** Whether the last `load` read everything. */
  whole = false;

  constructor(
    private readonly database: Database,
    private readonly pictures: Pictures,
    private readonly drafts: Shelf,
    private readonly report: Report,
  ) {}

  /** Reads the decks afresh, and saves what was being typed when a page went. */
  async load(): Promise<void> {
    this.whole = true;
    try {
      const entries = await this.database.entries();
      for (const [key, picture] of await this.#read(entries, "picture/", storedPictureSchema))
        this.pictures.found(key, picture);
      for (const [, deck] of await this.#read(entries, "deck/", deckSchema))
        this.#hold(this.#unpacked(deck));
    } catch (error) {
      this.whole = false;
      this.report(problemOf(error));
    }
    for (const [, { deck, base }] of this.drafts.list("draft", draftSchema)) {
      await this.save({ deck: this.#unpacked(deck), base });
    }
  }

  /** Keeps what has been typed at once, where the database would be too slow for a reload. */
  jot({ deck, base }: Draft): boolean {
    return this.drafts.write(`draft/${deck.edit}`, { deck: this.#packed(deck), base });
  }

  discard({ deck }: Pick<Draft, "deck">): void {
    this.drafts.remove(`draft/${deck.edit}`);
  }

  /** If another tab has changed the deck meanwhile, this becomes a copy, so that both are kept. */
  async save({ deck: given, base }: Draft): Promise<Saved> {
    let deck = { ...given, name: given.name.trim() || untitled };
    try {
      const stored = await this.#stored(deck.id);
      if (stored === "unreadable" || (stored && ![base, deck.edit].includes(stored.edit))) {
        if (stored !== "unreadable") this.#hold(stored);
        deck = { ...deck, id: deck.edit, name: this.#nameOfCopy(deck.name, deck.edit) };
      }
      // Those that it had too, since a game may be showing them.
      await this.pictures.keep([
        ...deck.faces,
        ...(typeof stored === "object" ? stored.faces : []),
      ]);
      await this.database.set(`deck/${deck.id}`, wrap(this.#packed(deck)));
      this.discard({ deck });
      return { deck };
    } catch (error) {
      return { deck, problem: problemOf(error) };
    } finally {
      this.#hold(deck);
    }
  }

  /** Saves a deck from elsewhere beside those that are here, unless one of them is the same. */
  async add(name: string, faces: Faces, id: string): Promise<Saved> {
    const twin = this.all.find(
      (deck) =>
        deck.name.startsWith(name.slice(0, limits.name - 5)) && sameFaces(deck.faces, faces),
    );
    const deck = twin ?? {
      id,
      edit: id,
      faces,
      name: this.all.some((each) => each.name === name) ? this.#nameOfCopy(name, id) : name,
    };
    return this.save({ deck, base: deck.edit });
  }

  /** Returns why it is still stored, if it is. */
  async remove(deck: OwnDeck): Promise<string | undefined> {
    const { id, faces } = deck;
    try {
      const stored = await this.#stored(id);
      await this.pictures.keep(faces).catch(() => undefined); // for its games, if there is room
      if (stored) await this.database.del(`deck/${id}`);
    } catch (error) {
      if (this.whole) return problemOf(error);
    }
    this.discard({ deck });
    this.all = this.all.filter((each) => each.id !== id);
    return undefined;
  }

  #nameOfCopy(name: string, id: string): string {
    for (let number = 2; ; ++number) {
      const numbered = `${name.slice(0, limits.name - 5)} (${number})`;
      if (!this.all.some((deck) => deck.id !== id && deck.name === numbered)) return numbered;
    }
  }

  #packed = (deck: OwnDeck) => ({ ...deck, faces: this.pictures.pack(deck.faces) });
  #unpacked = (deck: OwnDeck) => ({ ...deck, faces: this.pictures.unpack(deck.faces) });

  async #stored(id: string): Promise<OwnDeck | "unreadable" | undefined> {
    const text = await this.database.get(`deck/${id}`);
    if (text === undefined) return undefined;
    const read = unwrap(text, deckSchema);
    return "data" in read ? this.#unpacked(read.data) : "unreadable";
  }

  #hold(deck: OwnDeck): void {
    const others = this.all.filter(({ id }) => id !== deck.id);
    this.all = [...others, deck].sort((a, b) =>
      a.name.localeCompare(b.name, undefined, { numeric: true }),
    );
  }

  /** The values in one folder. A damaged one is set aside, and a newer one left alone. */
  async #read<T>(
    entries: [unknown, unknown][],
    folder: string,
    schema: v.GenericSchema<unknown, T>,
  ) {
    const values: [string, T][] = [];
    for (const [key, text] of entries) {
      if (typeof key !== "string" || !key.startsWith(folder)) continue;
      const read = unwrap(text, schema);
      if ("data" in read) {
        values.push([key, read.data]);
        continue;
      }
      this.whole = false;
      this.report(problems[read.fault]);
      if (read.fault === "newer") continue;
      await this.database.set(`damaged/${key}`, text);
      await this.database.del(key);
    }
    return values;
  }
}
