// One of the browser's stores, as it was read at the start and has been written since.
// Every value is JSON of the form {version, data}. docs/browser.md lists them.
import * as v from "valibot";
import type { StorageFault } from "../state/state";

/** Each version has only added keys, and fields with defaults, so one schema reads them all. */
const version = 4;
const envelopeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.number(), data: v.unknown() }),
);

export const wrap = (data: unknown) => JSON.stringify({ version, data });

/** Safari can report a full database with no error at all. */
export const faultOf = (error: unknown): StorageFault =>
  !error || (error instanceof Error && error.name === "QuotaExceededError") ? "full" : "blocked";

/** The text to store under each key, or null to delete it. */
export type Changes = Map<string, string | null>;

export class Area {
  readonly faults = new Set<StorageFault>();
  /** What the store has not yet taken. */
  readonly pending: Changes = new Map();
  /** The values that the state answers for. No other key is ever deleted. */
  #owned = new Map<string, string>();
  readonly #setAside = new Map<string, string>();
  readonly #newer = new Set<string>();

  constructor(private readonly found: Map<string, string>) {}

  /** A damaged value will be moved under `damaged/`. A newer release's is never changed. */
  read<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const text = this.found.get(key);
    if (text === undefined) return undefined;
    const outer = v.safeParse(envelopeSchema, text);
    const { version: stored = 0, data } = outer.success ? outer.output : {};
    const inner = v.safeParse(schema, data);
    if (stored > version || inner.issues?.[0].message === "newer") {
      this.faults.add("newer");
      this.#newer.add(key);
      return undefined;
    }
    this.#owned.set(key, text);
    if (stored >= 1 && inner.success) return inner.output;
    this.faults.add("damaged");
    this.#setAside.set(`damaged/${key}`, text);
    return undefined;
  }

  /** Reads a value that the state does not hold, and so must not delete. */
  peek<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const value = this.read(key, schema);
    if (value !== undefined) this.#owned.delete(key);
    return value;
  }

  get keys(): string[] {
    return [...this.found.keys()];
  }

  /** Every readable value in a folder, by its key within that folder. */
  list<T>(folder: string, schema: v.GenericSchema<unknown, T>): [string, T][] {
    return this.keys.flatMap((key): [string, T][] => {
      const data = key.startsWith(`${folder}/`) ? this.read(key, schema) : undefined;
      return data === undefined ? [] : [[key.slice(folder.length + 1), data]];
    });
  }

  /** Adds to `pending` what would make the store hold these values. Returns whether there is any. */
  stage(values: (readonly [string, string])[]): boolean {
    const wanted = new Map([...this.#setAside, ...values].filter(([key]) => !this.#newer.has(key)));
    const deleted = [...this.#owned.keys()].filter((key) => !wanted.has(key));
    const changed = [...wanted].filter(([key, text]) => this.#owned.get(key) !== text);
    for (const key of deleted) this.pending.set(key, null);
    for (const [key, text] of changed) this.pending.set(key, text);
    this.#owned = wanted;
    return deleted.length + changed.length > 0;
  }
}
