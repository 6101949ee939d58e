// The commands that make, edit and delete the player's own decks.
import { type Deck, limits, mostVersions, unusedName } from "../decks/deck";
import {
  blankRow,
  isBlankRow,
  versionOf,
  withoutBlankRows,
  withRows,
  withSide,
} from "../decks/rows";
import type { Faces, Front } from "../game/deal";
import { hasBegun } from "../game/round";
import { currentDeal, draftOf, roundOf } from "./queries";
import { newId, noOutcome, type Notice, type Removal, type State } from "./state";

export const chooseDeck = (state: State, deck: string): State => ({
  ...state,
  choices: { ...state.choices, deck },
});

/** Chooses it, and goes on offering it when the sheet has closed. */
export const offerDeck = (state: State, deck: string): State =>
  chooseDeck({ ...state, settings: { ...state.settings, deck } }, deck);

const reply = (state: State, notice: Notice): State => ({
  ...state,
  replies: [...state.replies, notice],
});

/** Lets a file of the draft as it is now be known again after further edits. */
export function noteVersion(state: State): State {
  const draft = draftOf(state);
  if (!draft) return state;
  const earlier = [...new Set([...(draft.earlier ?? []), versionOf(draft)])];
  return changeDraft(state, { earlier: earlier.slice(-mostVersions) });
}

/** Opens the editor on one of the player's decks or, without an id, on a new one. */
export function editDeck(state: State, id?: string): State {
  if (id) return noteVersion({ ...state, editing: id, ...noOutcome });
  const deck = { id: newId(state.moment), name: "", faces: [blankRow()] };
  return { ...state, decks: [...state.decks, deck], editing: deck.id, ...noOutcome };
}

export function changeDraft(state: State, part: Partial<Omit<Deck, "id">>): State {
  if ((part.faces?.length ?? 0) > limits.rows)
    return { ...state, replies: [{ kind: "deck-full" }] };
  const decks = state.decks.map((deck) =>
    deck.id === state.editing ? { ...deck, ...part } : deck,
  );
  return { ...state, decks };
}

const rowsOf = (state: State) => draftOf(state)?.faces ?? [];

/** Puts a picture on a side if that is still blank, and otherwise in a new row. */
export function placePicture(
  state: State,
  front: Front,
  at?: { index: number; side: number },
): State {
  const rows = rowsOf(state);
  const row = at && rows[at.index];
  const free = row && isBlankRow(row.slice(at.side, at.side + 1));
  const faces = free
    ? rows.with(at.index, withSide(row, at.side, front))
    : withRows(rows, [[front]]);
  return changeDraft(state, { faces });
}

/** A front without a `picture` stands for a file that could not be opened as one. */
export function addPicture(
  state: State,
  front: Front,
  at?: { index: number; side: number },
): State {
  if (!front.picture) return reply(state, { kind: "no-picture", name: front.name });
  const others = rowsOf(state)
    .flat()
    .filter(({ picture }) => picture);
  if (others.some(({ picture }) => picture === front.picture))
    return reply(state, { kind: "picture-repeated", name: front.name });
  // A screen reader tells pictures apart by name alone.
  return placePicture(state, { ...front, name: unusedName(front.name, others) }, at);
}

/** Removes a row of the draft or, given a `side`, only its picture. */
export function removeFromDraft(state: State, index: number, side?: number): State {
  const rows = rowsOf(state);
  const row = rows[index] ?? [];
  const front = row[side ?? -1];
  const [faces, removal]: [Faces, Removal] =
    side !== undefined && front
      ? [
          rows.with(index, withSide(row, side, { name: "" })),
          { kind: "picture", index, side, front },
        ]
      : [rows.toSpliced(index, 1), { kind: "row", index, row }];
  const removals = isBlankRow(row) ? state.removals : [...state.removals, removal];
  return changeDraft({ ...state, removals }, { faces });
}

/** Tidies the draft, and chooses it. A board of it that has shown no card takes its corrections. */
export function closeEditor(given: State): State {
  const draft = draftOf(given);
  if (!draft) return given;
  const deck = withoutBlankRows(draft);
  const others = given.decks.filter((each) => each !== draft);
  const closed = { ...given, editing: null, ...noOutcome };
  if (!deck.name && deck.faces.length === 0) return { ...closed, decks: others };
  const state = offerDeck({ ...closed, decks: [...others, deck] }, deck.id);
  const { table } = state;
  if (hasBegun(table) || table.deal.practice || table.deal.settings.deck !== deck.id) return state;
  return { ...state, table: { ...roundOf(state, currentDeal(state).deal), pause: table.pause } };
}

export function deleteDraft(state: State): State {
  const draft = draftOf(state);
  if (!draft) return state;
  const decks = state.decks.filter((each) => each !== draft);
  const removal = { kind: "deck", deck: withoutBlankRows(draft) } as const;
  return { ...state, decks, editing: null, replies: [], removals: [removal] };
}
