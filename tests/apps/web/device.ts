// A made-up device for sessions to run on: stores in memory, and a clock that the test moves.
import { deal, Game } from "libmatch";
import { linkTo } from "../../../apps/web/src/sharing/link";
import type { Platform } from "../../../apps/web/src/session/platform";
import { Session } from "../../../apps/web/src/session/session";
import { cardsOf, defaultSettings, type Settings } from "../../../apps/web/src/game/settings";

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

export class Device {
  now = 0;
  shared = new MemoryStorage();
  database = new Map<string, unknown>();
  #seeds = 1000n;

  /** A new tab, or with an earlier tab's store, a reload. */
  open(fragment = "", tab = new MemoryStorage(), overrides: Partial<Platform> = {}) {
    const platform: Platform = {
      now: () => this.now,
      date: () => new Date(new Date(2026, 11, 25, 12).getTime() + this.now),
      randomSeed: () => ++this.#seeds,
      tabStorage: () => tab,
      sharedStorage: () => this.shared,
      database: {
        entries: () => Promise.resolve([...this.database]),
        get: (key) => Promise.resolve(this.database.get(key)),
        set: (key, text) => Promise.resolve(void this.database.set(key, text)),
        del: (key) => Promise.resolve(void this.database.delete(key)),
      },
      ...overrides,
    };
    return Session.open(platform, fragment);
  }

  /** Lets time pass as the page's timer does: with a tick only when the round asks for one. */
  wait(session: Session, milliseconds: number) {
    const end = this.now + milliseconds;
    for (let next; (next = session.nextTick) !== null && next <= end;) {
      this.now = next;
      session.send({ kind: "tick" });
    }
    this.now = end;
  }

  /** Taps 10 ms apart. */
  tap(session: Session, ...slots: number[]) {
    for (const slot of slots) {
      this.wait(session, 10);
      session.send({ kind: "tap", slot });
    }
  }

  miss(session: Session) {
    this.tap(
      session,
      ...groupsIn(session)
        .slice(0, 2)
        .map(([slot = 0]) => slot),
    );
    this.wait(session, 1400);
  }

  clear(session: Session) {
    this.tap(session, ...groupsIn(session).flat());
  }
}

const groupsIn = ({ scene: { deal } }: Session) =>
  groupsOn(cardsOf(deal.settings), BigInt(deal.seed), deal.settings.group);

/** The game that a tab would come back to after a reload. */
export const gameOf = ({ stores }: Session) => Game.load(stores.games.current?.record ?? "");

export const wordsOf = (count: number, stem = "word") =>
  Array.from({ length: count }, (_, n) => [{ name: `${stem} ${n}` }, { name: `mot ${n}` }]);

/** The board's shape, its rules, and the name on each card. */
export function laidOut(session: Session) {
  const { view, frontOf } = session.scene;
  const { grid, groupSize, rules } = view;
  const names = Array.from(
    gameOf(session).board().faces,
    (face, slot) => frontOf({ slot, face }).name,
  );
  const { players, preview, timeLimit } = rules;
  return { ...grid, groupSize, players, preview, timeLimit, cards: names.join() };
}

export const storageOf = (items: Record<string, string>) =>
  new MemoryStorage(new Map(Object.entries(items)));

/** The slots of each group on a seed's board. */
export function groupsOn(cards: number, seed: bigint, group = 2): number[][] {
  const faces = [...deal(cards, seed, group)];
  return Array.from({ length: cards / group }, (_, face) =>
    faces.flatMap((each, slot) => (each === face ? [slot] : [])),
  );
}

/** Seed 42. On the classic board, the pairs in slots 0 to 4 end in slots 12, 13, 5, 7 and 6. */
export const link = (settings: Partial<Settings> = {}) =>
  linkTo({ settings: { ...defaultSettings, ...settings }, seed: "42", daily: null });
