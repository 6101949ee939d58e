// The one owner of the state. A command is a function from a state to the next, listed here.
import { MatchError } from "libmatch";
import { hasBegun, isUnfinished, type Round } from "../game/round";
import { type PictureMeasure, readFile } from "../sharing/files";
import { readLink } from "../sharing/link";
import * as decks from "./decks";
import * as games from "./games";
import * as page from "./page";
import { takeEvidence } from "./progress";
import { randomRound } from "./queries";
import { type Kept, type Moment, noOutcome, type State, type StorageFault } from "./state";

const pureCommands = { ...games, ...decks, ...page, takeEvidence };

type Bound<Command> = Command extends (state: State, ...rest: infer Rest) => State
  ? (...rest: Rest) => void
  : never;
type BoundCommands = { [Name in keyof typeof pureCommands]: Bound<(typeof pureCommands)[Name]> };

/** What storage held when the page opened. `table` is the id of one of the `games`. */
export interface Stored extends Kept {
  games: Round[];
  table: string | null;
  faults: StorageFault[];
}

export interface World {
  moment: () => Moment;
  longestSideOf: PictureMeasure;
}

/** A page that was hidden no longer ago than this was only being reloaded. */
const reloadTime = 5000;

/** A tab that is `returning` finds the table as it was. A new visit finds a game to play. */
export function firstState(
  { games: rounds, table: id, faults, ...kept }: Stored,
  moment: Moment,
  returning: boolean,
): State {
  const waiting = rounds.filter(isUnfinished).sort((a, b) => b.played - a.played);
  const stays = (round: Round) =>
    returning || isUnfinished(round) || (round.deal.level !== undefined && !hasBegun(round));
  const last = rounds.find((round) => round.id === id && stays(round));
  let table = last ?? waiting[0] ?? randomRound({ ...kept, moment }, kept.settings);
  if (table.pause === "hide" && moment.date.getTime() - table.played < reloadTime)
    table = { ...table, pause: null };
  const blank = { ...noOutcome, previous: null, sheet: null, elsewhere: false };
  const saving = {
    notices: faults.map((kind) => ({ kind })),
    unsaved: { games: null, decks: null },
  };
  const given = { ...kept, ...blank, ...saving, moment, table, waiting, choices: kept.settings };
  const state = games.putOnTable(given, table);
  return kept.editing
    ? decks.editDeck(page.openSheet({ ...state, sheet: null }, "new-game"), kept.editing)
    : state;
}

export function createStore(first: State, world: World) {
  let state = first;
  const subscribers: (() => void)[] = [];
  const bound = Object.fromEntries(
    Object.entries(pureCommands).map(([name, command]) => [
      name,
      (...rest: unknown[]) => {
        if (state.elsewhere) return;
        const run = command as (state: State, ...rest: unknown[]) => State;
        try {
          state = run({ ...state, moment: world.moment() }, ...rest);
        } catch (error) {
          if (!(error instanceof MatchError)) throw error;
          state = page.setNotice(page.closeSheet(state), { kind: "library", code: error.code });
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
