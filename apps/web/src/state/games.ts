// The commands that play a game, or change which game is on the table.
import { builtInDecks } from "../decks/built-in";
import { guestId } from "../decks/deck";
import { hasSides, makesTriples, mostFaces, withCards } from "../decks/fitting";
import { applyInput, type Input } from "../game/controller";
import { dailyDeal } from "../game/daily";
import { type Deal, sameDeal } from "../game/deal";
import { newsOf, planLevel } from "../game/levels";
import { estimateOf } from "../game/memory";
import { boardKey } from "../game/results";
import { canExtend, hasBegun, isOver, isUnfinished, type Round } from "../game/round";
import { defaultSettings, isAmongFriends } from "../game/settings";
import { inOrder, pairsOnBoard } from "../practice/practice";
import type { Link } from "../sharing/link";
import { withResult } from "./progress";
import {
  canPractise,
  deckNamed,
  hasSeen,
  levelDeckOf,
  randomRound,
  roundOf,
  subjectOf,
} from "./queries";
import { mostSeen, mostWaiting, noOutcome, type Notice, type State, todayOf } from "./state";

export function play(state: State, input: Input): State {
  const { table: before, moment } = state;
  const idle = input.kind === "extend" ? !canExtend(before) : isOver(before);
  if (idle || (input.kind === "hide" && !hasBegun(before))) return state;
  const table = { ...applyInput(before, input, moment.now), played: moment.date.getTime() };
  const next = { ...state, table };
  if (hasBegun(table) && table.seenBefore === null) return markSeen(next);
  return isOver(table) ? withResult(next) : next;
}

/** The table's game has shown its first card, so no other game on that board is a first go. */
function markSeen(state: State): State {
  const key = boardKey(state.table.deal);
  return {
    ...state,
    table: { ...state.table, seenBefore: hasSeen(state, state.table.deal) },
    waiting: state.waiting.map((round) =>
      boardKey(round.deal) === key ? { ...round, seenBefore: true } : round,
    ),
    seen: [...state.seen.filter((each) => each !== key), key].slice(-mostSeen),
  };
}

/**
 * The only way in which a game leaves the table: if it is unfinished, it joins those that wait.
 * Unless the player is known to be `ready`, a preview or a running countdown waits for them.
 * So does a level that has something to explain. A lost one makes its offer again.
 */
export function putOnTable(given: State, round: Round, ready = false): State {
  const state = round === given.table ? given : play(given, { kind: "pause" });
  const left = round.id !== state.table.id && isUnfinished(state.table) ? state.table : null;
  const others = state.waiting.filter(({ id }) => id !== round.id);
  const room = Math.max(mostWaiting, state.waiting.length);
  const { own } = round.deal;
  const next: State = {
    ...state,
    table: { ...round, happenings: [] },
    waiting: left ? [left, ...others].slice(0, room) : others,
    // A second deal in a row leaves the way back to the game before the first.
    previous: left?.id ?? (hasBegun(state.table) ? null : state.previous),
    guest: own?.guest ? { id: guestId, name: own.name, faces: own.guest } : state.guest,
    sheet: canExtend(round) ? { name: "ending", resumes: false } : null,
    editing: null,
    ...noOutcome,
  };
  const begun = hasBegun(round);
  const hurried = round.view.previewing || (begun && round.view.timeLeft !== null);
  const explains = !begun && round.deal.level && newsOf(round.deal.level, round.deal.settings)[0];
  const waits = (begun && round.pause !== null) || (hurried && !ready) || explains;
  return play({ ...next, notices: noticesFor(next) }, { kind: waits ? "pause" : "resume" });
}

/** What the player should know before they play the game on the table. */
function noticesFor(state: State): Notice[] {
  const { deal, seenBefore } = state.table;
  const seen = seenBefore ?? hasSeen(state, deal);
  const due = {
    "seen-before": seen && !isOver(state.table) && !isAmongFriends(deal.settings),
    "deck-gone": !deal.own && !builtInDecks.some(({ id }) => id === deal.settings.deck),
    "games-full": state.waiting.length >= mostWaiting,
  };
  const kinds = Object.keys(due) as (keyof typeof due)[];
  return [
    ...state.notices.filter(({ kind }) => !(kind in due)),
    ...kinds.filter((kind) => due[kind]).map((kind) => ({ kind })),
  ];
}

/** Deals what is chosen under New game. */
export function deal(state: State): State {
  const round = randomRound(state, state.choices);
  return putOnTable({ ...state, settings: round.deal.settings }, round, true);
}

/** On a lost level, this declines its extra. */
export function dealAgain(given: State): State {
  const state = canExtend(given.table)
    ? { ...given, table: { ...given.table, extended: true } }
    : given;
  const { deal } = state.table;
  if (deal.practice) return practise(state, deal.settings.deck);
  const next = state.table.view.ending === "won" ? state.stars.length + 1 : deal.level;
  if (deal.level && next) return dealLevel(state, deal.settings.deck, next);
  const round = deal.fitted
    ? roundOf(state, { ...deal, seed: String(state.moment.seed) })
    : randomRound(state, deal.settings);
  return putOnTable(state, round, true);
}

function dealLevel(state: State, deckId: string, level: number): State {
  const deck = levelDeckOf(state, deckId);
  const { halfLife, memory } = estimateOf(state.tested, subjectOf(deck));
  const plan = planLevel(
    level,
    { halfLife, spread: memory.spread },
    {
      id: deck.id,
      faces: mostFaces(deck),
      triples: makesTriples(deck),
      sides: hasSides(deck),
    },
  );
  const deal = withCards({ ...plan, level, seed: String(state.moment.seed), daily: null }, deck);
  return putOnTable(state, roundOf(state, deal));
}

/** Deals a few of the deck's pairs face up: those that are due, and then new ones. */
export function practise(state: State, deckId: string): State {
  const deck = deckNamed(state, deckId);
  if (!deck || !canPractise(deck)) return putOnTable(state, randomRound(state, state.settings));
  const { moment } = state;
  const faces = Math.min(pairsOnBoard, mostFaces(deck));
  const order = inOrder(deck.faces, state.practice, state.evidence, moment.date.getTime());
  const deal: Deal = {
    settings: {
      ...defaultSettings,
      size: "whole",
      faces,
      sides: true,
      faceUp: "all",
      deck: deck.id,
    },
    seed: String(moment.seed),
    daily: null,
    practice: true,
    // No row of a built-in deck is passed over for sharing a word.
    first: builtInDecks.includes(deck) ? order.slice(0, faces) : order,
  };
  const settings = { ...state.settings, deck: deck.id };
  return putOnTable({ ...state, settings }, roundOf(state, withCards(deal, deck)));
}

const findUnfinished = ({ table, waiting }: State, fits: (deal: Deal) => boolean) =>
  [table, ...waiting].find((round) => isUnfinished(round) && fits(round.deal));

/**
 * Goes on with the level if it has been begun with the deck that is chosen, or else deals it. It is
 * the next, unless a cleared one is `wanted` for its stars.
 */
export function playLevel(given: State, wanted = Infinity): State {
  const deck = levelDeckOf(given, given.choices.deck).id;
  const state = { ...given, settings: { ...given.settings, deck } };
  const level = Math.min(wanted, state.stars.length + 1);
  const begun = findUnfinished(
    state,
    (deal) => deal.level === level && deal.settings.deck === deck,
  );
  return begun ? putOnTable(state, { ...begun, pause: null }) : dealLevel(state, deck, level);
}

/** Goes on with the game of this deal if one is unfinished or about to begin, or else deals it. */
function openDeal(state: State, wanted: Deal): State {
  const dealt = !hasBegun(state.table) && sameDeal(state.table.deal, wanted);
  const begun = findUnfinished(state, (deal) => sameDeal(deal, wanted));
  if (dealt && !begun && state.table.deal.level) return putOnTable(state, state.table);
  const resumed = begun === state.table && state.sheet?.resumes ? { ...begun, pause: null } : begun;
  return putOnTable(state, resumed ?? roundOf(state, wanted));
}

export const playDaily = (state: State) => openDeal(state, dailyDeal(todayOf(state)));

export function followLink(given: State, link: Link): State {
  const notices = given.notices.filter(({ kind }) => !kind.startsWith("link-"));
  if ("kind" in link) return { ...given, notices: [...notices, link] };
  return openDeal({ ...given, notices }, link);
}

export function resumeGame(state: State, id: string): State {
  const round = state.waiting.find((each) => each.id === id);
  return round ? putOnTable(state, round) : state;
}

export function dropGame(state: State, id: string): State {
  const round = state.waiting.find((each) => each.id === id);
  if (!round) return state;
  return {
    ...state,
    waiting: state.waiting.filter((each) => each !== round),
    notices: state.notices.filter(({ kind }) => kind !== "games-full"),
    removals: [...state.removals, { kind: "game", round }],
  };
}
