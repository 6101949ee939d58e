// A made-up device for the game to run on: stores in memory, and a clock that the test moves.
import { Game } from "libmatch";
import { type Input, timeToTick } from "../../../apps/web/src/game/controller";
import type { Faces } from "../../../apps/web/src/game/deal";
import { placesOf } from "../../../apps/web/src/game/round";
import { defaultSettings, type Settings } from "../../../apps/web/src/game/settings";
import { linkTo } from "../../../apps/web/src/sharing/link";
import { sceneOf } from "../../../apps/web/src/state/queries";
import type { Store } from "../../../apps/web/src/state/store";
import { openStore } from "../../../apps/web/src/storage/storage";

export class MemoryStorage implements Storage {
  constructor(readonly items = new Map<string, string>()) {}

  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  setItem = (key: string, value: string) => void this.items.set(key, value);
  removeItem = (key: string) => void this.items.delete(key);
  clear = () => this.items.clear();
}

/** Lets the database's writes arrive. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

export class Device {
  now = 0;
  local = new MemoryStorage();
  database = new Map<string, unknown>();
  /** What writing to the database is rejected with, if it is. */
  refusal?: { error: Error | null };
  seeds = 1000n;

  /** A new tab, or with an earlier tab's store, a reload. */
  async open(fragment = "", session?: MemoryStorage): Promise<Tab> {
    const own = session ?? new MemoryStorage();
    const store = await openStore(
      {
        moment: () => ({
          now: this.now,
          date: new Date(new Date(2026, 11, 25, 12).getTime() + this.now),
          seed: ++this.seeds,
        }),
        longestSideOf: () => Promise.resolve(400),
        local: () => this.local,
        session: () => own,
        readDatabase: () => Promise.resolve([...this.database]),
        writeDatabase: (changes) => {
          // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- as Safari does
          if (this.refusal) return Promise.reject(this.refusal.error);
          for (const [key, text] of changes) {
            if (text === null) this.database.delete(key);
            else this.database.set(key, text);
          }
          return Promise.resolve();
        },
      },
      session !== undefined,
    );
    await store.commands.openLink(fragment);
    return new Tab(this, store, own);
  }
}

export class Tab {
  constructor(
    readonly device: Device,
    private readonly store: Store,
    private readonly session: MemoryStorage,
  ) {}

  get state() {
    return this.store.state;
  }
  get commands() {
    return this.store.commands;
  }
  get table() {
    return this.state.table;
  }
  get notices() {
    return this.state.notices.map(({ kind }) => kind);
  }
  get game() {
    return Game.load(this.table.record);
  }

  reload = () => this.device.open("", this.session);

  send(...kinds: Exclude<Input["kind"], "tap">[]) {
    for (const kind of kinds) this.commands.play({ kind });
  }

  /** Lets time pass as the page's timer does: with a tick only when the round asks for one. */
  wait(milliseconds: number) {
    const end = this.device.now + milliseconds;
    for (;;) {
      const next =
        this.device.now + Math.max(1, timeToTick(this.table, this.device.now) ?? Infinity);
      if (next > end) break;
      this.device.now = next;
      this.send("tick");
    }
    this.device.now = end;
  }

  /** Taps 10 ms apart. */
  tap(...slots: number[]) {
    for (const slot of slots) {
      this.wait(10);
      this.commands.play({ kind: "tap", slot, downAt: this.device.now });
    }
  }

  /** The slots of each group. */
  get groups() {
    return groupsIn(placesOf(this.table.deal).map(({ row }) => row));
  }

  miss() {
    const [one = [], other = []] = this.groups;
    this.tap(one[0] ?? 0, other[this.table.view.sides ? 1 : 0] ?? 0);
    this.wait(2400);
  }

  clear() {
    this.tap(...this.groups.flat());
  }

  deal(part: Partial<Settings> = {}) {
    this.commands.openSheet("new-game");
    this.commands.choose(part);
    this.commands.deal();
  }

  /** Gives its id. */
  addDeck(name: string, faces: Faces): string {
    this.commands.editDeck();
    this.commands.changeDraft({ name, faces });
    this.commands.closeEditor();
    return this.state.choices.deck;
  }
}

export const wordsOf = (count: number, stem = "word") =>
  Array.from({ length: count }, (_, n) => [{ name: `${stem} ${n}` }, { name: `mot ${n}` }]);

export const timesTable = Array.from({ length: 144 }, (_, n) => {
  const [one, other] = [1 + Math.floor(n / 12), 1 + (n % 12)];
  return [{ name: `${one} × ${other}` }, { name: String(one * other) }];
});

/** The board's shape, its rules, and the name on each card. */
export function laidOut({ table, game }: Tab) {
  const { view, frontOf } = sceneOf(table, false);
  const { grid, groupSize, rules } = view;
  const names = Array.from(game.board().faces, (_, slot) => frontOf({ slot }).name);
  const { players, preview, timeLimit } = rules;
  return { ...grid, groupSize, players, preview, timeLimit, cards: names.join() };
}

export const storageOf = (items: Record<string, string>) =>
  new MemoryStorage(new Map(Object.entries(items)));

const groupsIn = (faces: number[]) =>
  Array.from({ length: Math.max(...faces) + 1 }, (_, face) =>
    faces.flatMap((each, slot) => (each === face ? [slot] : [])),
  );

/** The slots of each group on a seed's board. */
export const groupsOn = (columns: number, seed: bigint, groupSize = 2, sides = false) =>
  groupsIn([...Game.start({ rows: 1, columns, seed, groupSize, sides }).board().faces]);

/** Seed 42. On the classic board, the pairs in slots 0 to 4 end in slots 12, 13, 5, 7 and 6. */
export const link = (settings: Partial<Settings> = {}) =>
  linkTo({ settings: { ...defaultSettings, ...settings }, seed: "42", daily: null });

export const sizesOf = (decks: { name: string; faces: unknown[] }[]) =>
  decks.map(({ name, faces }) => `${name} ${faces.length}`).sort();
