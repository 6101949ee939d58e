// The one owner of the state. A command is a function from a state to the next, listed here.
import { MatchError } from "libmatch";
import { type PictureMeasure, readFile } from "../sharing/files";
import { readLink } from "../sharing/link";
import * as decks from "./decks";
import * as games from "./games";
import * as household from "./household";
import * as merging from "./merging";
import * as page from "./page";
import { seat } from "./players";
import { takeEvidence } from "./progress";
import {
  type Household,
  type Moment,
  noOutcome,
  type Player,
  type Shared,
  type State,
  type StorageFault,
} from "./state";

const pureCommands = { ...games, ...decks, ...page, ...household, ...merging, takeEvidence };

type Bound<Command> = Command extends (state: Household, ...rest: infer Rest) => State
  ? (...rest: Rest) => void
  : never;
type BoundCommands = { [Name in keyof typeof pureCommands]: Bound<(typeof pureCommands)[Name]> };

/** What storage held when the page opened. */
export interface Stored extends Shared {
  playing: Player;
  others: Player[];
  faults: StorageFault[];
}

export interface World {
  moment: () => Moment;
  longestSideOf: PictureMeasure;
}

export function firstState(
  { playing, faults, ...kept }: Stored,
  moment: Moment,
  returning: boolean,
): Household {
  const blank = { ...noOutcome, sheet: null, elsewhere: false, moment };
  const saving = {
    notices: faults.map((kind) => ({ kind })),
    unsaved: { games: null, decks: null },
  };
  const state = seat({ ...kept, ...blank, ...saving }, playing, returning);
  if (!kept.editing) return state;
  const beneath = page.openSheet({ ...state, sheet: null }, "new-game");
  return { ...state, ...decks.editDeck(beneath, kept.editing) };
}

export function createStore(first: Household, world: World) {
  let state = first;
  const subscribers: (() => void)[] = [];
  const bound = Object.fromEntries(
    Object.entries(pureCommands).map(([name, command]) => [
      name,
      (...rest: unknown[]) => {
        if (state.elsewhere) return;
        const run = command as (state: Household, ...rest: unknown[]) => State;
        try {
          state = { ...state, ...run({ ...state, moment: world.moment() }, ...rest) };
        } catch (error) {
          if (!(error instanceof MatchError)) throw error;
          const notice = { kind: "library", code: error.code } as const;
          state = { ...state, ...page.setNotice(page.closeSheet(state), notice) };
        }
        for (const subscriber of subscribers) subscriber();
      },
    ]),
  ) as unknown as BoundCommands;
  return {
    get state() {
      return state;
    },
    commands: {
      ...bound,
      /** Deals the board of an address's fragment. An empty one does nothing. */
      async openLink(fragment: string) {
        if (fragment.length > 1) bound.followLink(await readLink(fragment));
      },
      /** Schedules the rows of which there is evidence. That waits, if the scheduler cannot be fetched. */
      async schedule() {
        const scheduler = await import("../practice/scheduler").catch(() => null);
        if (scheduler) bound.takeEvidence(scheduler.scheduled);
        else bound.setNotice({ kind: "part-missing" });
      },
      /** Opens a deck's file or a backup. What came of it is then in the state's `replies`. */
      async openFile(file: Blob) {
        bound.mergeFile(await readFile(file, world.longestSideOf));
      },
    },
    /** Calls the subscriber now, and after every command. */
    subscribe(subscriber: () => void) {
      subscribers.push(subscriber);
      subscriber();
    },
  };
}

export type Store = ReturnType<typeof createStore>;
export type Commands = Store["commands"];
