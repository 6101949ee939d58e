import * as v from "valibot";
import { problemOf, problems, type Report, unwrap, wrap } from "./format";

const prefix = "libmatch/";

/** Versioned values in one of the browser's stores. It never throws: it reports, and goes on. */
export class Shelf {
  /** `open` is called for each use, since merely reading `localStorage` can throw. */
  constructor(
    private readonly open: () => Storage,
    private readonly report: Report,
  ) {}

  read<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const text = this.#text(key);
    if (text === null) return undefined;
    const read = unwrap(text, schema);
    if ("data" in read) return read.data;
    this.reject(key, read.fault);
    return undefined;
  }

  /** Reports a value that cannot be used, and moves a damaged one out of the way. */
  reject(key: string, fault: "newer" | "damaged"): void {
    this.report(problems[fault]);
    const text = this.#text(key);
    if (fault === "newer" || text === null) return;
    this.#try((storage) => {
      storage.setItem(`${prefix}damaged/${key}`, text);
      storage.removeItem(prefix + key);
    });
  }

  /** Returns whether it was kept. */
  write(key: string, data: unknown): boolean {
    if (this.#isNewer(key)) return false;
    const written = this.#try((storage) => {
      storage.setItem(prefix + key, wrap(data));
      return true;
    });
    return written ?? false;
  }

  /** Adds a word to a list that keeps only its latest. Returns whether it was there already. */
  remember(key: string, word: string, most: number): boolean {
    const words = this.words(key);
    if (!words.includes(word)) this.write(key, [...words, word].slice(-most));
    return words.includes(word);
  }

  words(key: string): string[] {
    return this.read(key, v.array(v.string())) ?? [];
  }

  remove(key: string): void {
    if (this.#isNewer(key)) return;
    this.#try((storage) => {
      storage.removeItem(prefix + key);
    });
  }

  /** Every readable value whose key is in this folder, with its key. */
  list<T>(folder: string, schema: v.GenericSchema<unknown, T>): [string, T][] {
    const keys = this.#try((storage) => Array.from(storage, (_, index) => storage.key(index)));
    return (keys ?? []).flatMap((full): [string, T][] => {
      if (!full?.startsWith(`${prefix}${folder}/`)) return [];
      const key = full.slice(prefix.length);
      const data = this.read(key, schema);
      return data === undefined ? [] : [[key, data]];
    });
  }

  /** A value from a newer release is never changed. */
  #isNewer(key: string): boolean {
    const old = unwrap(this.#text(key), v.unknown());
    return "fault" in old && old.fault === "newer";
  }

  #text(key: string): string | null {
    return this.#try((storage) => storage.getItem(prefix + key)) ?? null;
  }

  #try<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.open());
    } catch (error) {
      this.report(problemOf(error));
      return undefined;
    }
  }
}
