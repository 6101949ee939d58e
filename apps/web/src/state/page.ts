// The commands of the page around the game: its sheets, its notices, and undoing.
import { guestId } from "../decks/deck";
import { withBest } from "../game/results";
import { hasBegun } from "../game/round";
import { type MissTime, rulesKey, type Settings } from "../game/settings";
import { changeDraft, chooseDeck, placePicture } from "./decks";
import { play } from "./games";
import { deckNamed, draftOf, roundOf } from "./queries";
import { noOutcome, type Notice, type SheetName, type State, type StorageFault } from "./state";

export function openSheet(state: State, name: SheetName): State {
  if (state.sheet) return state;
  const { settings, table } = state;
  // Someone who came by a link most likely wants more of its deck.
  const deck = table.deal.settings.deck === guestId ? deckNamed(state, guestId) : undefined;
  const choices = { ...settings, deck: deck?.id ?? settings.deck };
  const sheet = { name, resumes: table.pause === null };
  return play({ ...state, choices, sheet }, { kind: "pause" });
}

/** Shows another sheet in place of the one that is open. */
export const switchSheet = (state: State, name: SheetName): State => ({
  ...state,
  sheet: state.sheet && { ...state.sheet, name },
  ...noOutcome,
});

export function closeSheet(state: State): State {
  const closed = { ...state, sheet: null, ...noOutcome };
  return state.sheet?.resumes ? play(closed, { kind: "resume" }) : closed;
}

export const extendLevel = (state: State) => play(closeSheet(state), { kind: "extend" });

export const choose = (state: State, part: Partial<Settings>): State => ({
  ...state,
  choices: { ...state.choices, ...part },
});

export const prefer = (
  state: State,
  part: Partial<Pick<State, "theme" | "language" | "speech">>,
): State => ({ ...state, ...part });

/** It holds from the next game, or from this one if it has not begun. */
export function setMissTime(given: State, missTime: MissTime): State {
  const state = { ...given, missTime };
  const { deal, pause } = state.table;
  return hasBegun(state.table) ? state : { ...state, table: { ...roundOf(state, deal), pause } };
}

export function clearBest(state: State, settings: Settings): State {
  const { [rulesKey(settings)]: best, ...bests } = state.bests;
  return best ? { ...state, bests, removals: [...state.removals, { kind: "best", best }] } : state;
}

export function undoRemoval(given: State): State {
  const removal = given.removals.at(-1);
  const state = { ...given, removals: given.removals.slice(0, -1) };
  switch (removal?.kind) {
    case "game":
      return {
        ...state,
        waiting: [...state.waiting, removal.round].sort((a, b) => b.played - a.played),
      };
    case "best":
      return { ...state, bests: withBest(state.bests, removal.best) };
    case "deck":
      return chooseDeck({ ...state, decks: [...state.decks, removal.deck] }, removal.deck.id);
    case "row":
      return changeDraft(state, {
        faces: draftOf(state)?.faces.toSpliced(removal.index, 0, removal.row) ?? [],
      });
    case "picture":
      return placePicture(state, removal.front, removal);
    default:
      return state;
  }
}

/** Shows a notice once, or takes it away. */
export function setNotice(state: State, notice: Notice, shown = true): State {
  const others = state.notices.filter(({ kind }) => kind !== notice.kind);
  return { ...state, notices: shown ? [...others, notice] : others };
}

export const setReplies = (state: State, replies: Notice[]): State => ({ ...state, replies });

/** Storage fails the same way on every move, so only a change in how it fares is a notice. */
export function reportWrite(
  given: State,
  part: keyof State["unsaved"],
  fault: StorageFault | null,
): State {
  const state = { ...given, unsaved: { ...given.unsaved, [part]: fault } };
  const known = Object.values(given.unsaved).includes(fault);
  return fault && !known ? setNotice(state, { kind: fault }) : state;
}

export const yieldToOtherTab = (state: State): State => ({ ...state, elsewhere: true });
