// The controller: a round and an input go in, and the round as it then stands comes out.
import { type Action, type Game, type GameEvent, shuffled, Stopwatch } from "libmatch";
import { extraFor, glimpse } from "./levels";
import { summarize } from "./review";
import {
  canExtend,
  factsOf,
  hasBegun,
  isComputersTurn,
  isOver,
  isShowingMiss,
  type Round,
  withGame,
} from "./round";
import { opponentOf } from "./settings";

export type Input =
  /** `downAt` is the reading of the page's clock when the finger or the key went down. */
  | { kind: "tap"; slot: number; downAt: number }
  | { kind: "hint" | "glimpse" | "extend" | "end-preview" | "pause" | "hide" | "resume" | "tick" };

/** In milliseconds. */
export const pace = {
  /** A tap sooner than this after its target became usable was meant for something else. */
  settle: 400,
  /** For this long a tap on a card of a miss is a repeat. In company, the miss stays this long. */
  missSeen: 600,
  /** The computer waits this long before each pick. */
  computer: 850,
  /** Cards start to turn over this long before their faces go. */
  closing: 140,
};

/** Whether the cards of a reveal are about to be put away. */
export const isClosing = ({ view: { phase, nextDeadline, now } }: Round) =>
  phase === "revealing" && nextDeadline !== null && now >= nextDeadline - pace.closing;

const lastEventAt = (round: Round) => round.lastEvent?.time ?? 0;

/** How long after `reading` a tick will have something to do, if one ever will. */
export function timeToTick(round: Round, reading: number): number | null {
  if (isOver(round) || !round.clock) return null;
  const { now, nextDeadline, timeUsed, phase, previewing } = round.view;
  const deadline = nextDeadline ?? Infinity;
  const moments = [
    deadline,
    now + (previewing ? (deadline - now) % 1000 || 1000 : 1000 - (timeUsed % 1000)),
  ];
  if (phase === "revealing" && !isClosing(round)) moments.push(deadline - pace.closing);
  if (phase === "picking" && isComputersTurn(round))
    moments.push(lastEventAt(round) + pace.computer);
  return Math.min(...moments) - round.clock.elapsed(reading);
}

export function applyInput(before: Round, input: Input, now: number): Round {
  return withGame(before.record, (game) => {
    // The steps below change this copy.
    const round: Round = { ...before, happenings: [] };
    if (round.seenBefore) game.notes.set("seen-before", "yes");
    const passed = game.advance(round.clock?.elapsed(now) ?? round.view.now);
    follow(round, game, passed);
    // A preview that runs out hands the cards over unasked.
    round.handedOverAt =
      passed.find(({ kind }) => kind === "preview-ended")?.time ?? round.handedOverAt;
    if (input.kind === "extend") extend(round, game);
    else if (!isOver(round)) respond(round, game, input, now);
    if (isOver(round)) round.clock = null;
    if (round.happenings.length === 0) round.happenings = before.happenings;
    return { ...round, record: game.save(), summary: isOver(round) ? summarize(game) : null };
  });
}

function respond(round: Round, game: Game, input: Input, now: number): void {
  if (input.kind === "pause" || input.kind === "hide") {
    if (round.clock !== null) noteTime(round, game, "pauses");
    round.pause ??= input.kind;
    round.clock = null;
  } else if (input.kind === "resume") {
    round.pause = null;
    if (hasBegun(round) || round.view.previewing) startClock(round, now);
  } else if (round.pause) {
    // A covered board takes no move.
  } else if (input.kind === "tap") turnCard(round, game, input, now);
  else if (input.kind === "hint") giveHint(round, game);
  else if (input.kind === "glimpse") giveGlimpse(round, game);
  else if (input.kind === "tick") moveComputer(round, game);
  else if (round.view.previewing) putAway(round, game);
}

function startClock(round: Round, now: number): void {
  round.clock ??= new Stopwatch(round.view.now);
  round.clock.start(now);
}

/** Whether a miss shows that only a tap puts away, be it the computer's. */
export const awaitsTap = (round: Round) =>
  isShowingMiss(round) && round.view.rules.missReveal.kind === "until-put-away";

/** Whether a person may act: on their own turn, and in company not before all have seen the miss. */
function mayAct(round: Round, gameTime: number): boolean {
  const theirs = isComputersTurn(round) && !awaitsTap(round);
  if (theirs || round.view.previewing || round.view.glimpsing) return false;
  return round.view.players.length === 1 || !isMissFresh(round, gameTime);
}

const isMissFresh = (round: Round, gameTime: number) =>
  isShowingMiss(round) && gameTime < lastEventAt(round) + pace.missSeen;

function turnCard(round: Round, game: Game, tap: Input & { kind: "tap" }, now: number): void {
  const downAt = round.clock?.elapsed(tap.downAt) ?? round.view.now;
  if (!mayAct(round, downAt) || downAt < round.handedOverAt + pace.settle) return;
  if (isMissFresh(round, downAt) && round.view.cards[tap.slot]?.state === "turned") return;
  const { player } = round.view;
  putAway(round, game);
  if (round.view.player !== player || isComputersTurn(round)) return;
  startClock(round, now);
  const refusal = apply(round, game, { kind: "pick", slots: [tap.slot], player });
  if (refusal === "same-side") round.happenings.push({ kind: refusal, slot: tap.slot });
}

function giveHint(round: Round, game: Game): void {
  // In company, the turn after a miss is someone else's, and so is its hint.
  const theirs = round.view.phase === "revealing" && round.view.players.length > 1;
  if (!mayAct(round, round.view.now) || theirs || round.deal.fitted || round.deal.practice) return;
  putAway(round, game);
  const slots = game.hint().map((card) => card.slot);
  if (slots.length > 0 && round.hinted.length === 0) {
    round.hints += 1;
    round.helpedOnTurn ??= round.view.turns;
    noteTime(round, game, "hints");
  }
  round.hinted = slots;
  round.happenings.push({ kind: "hinted", slots });
}

/** A miss that is showing is put away for it. */
export const canGlimpse = (round: Round) =>
  round.glimpses > 0 && !round.pause && (round.takesGlimpse || isShowingMiss(round));

function giveGlimpse(round: Round, game: Game): void {
  if (!canGlimpse(round) || !mayAct(round, round.view.now)) return;
  putAway(round, game);
  if (!round.takesGlimpse) return;
  const faceDown = round.view.cards.flatMap(({ state, slot }) =>
    state === "face-down" ? slot : [],
  );
  const slots = shuffled(faceDown, BigInt(round.deal.seed)).slice(0, glimpse.cards);
  round.glimpses -= 1;
  round.helpedOnTurn ??= round.view.turns;
  apply(round, game, { kind: "glimpse", length: { kind: "timed", duration: glimpse.time }, slots });
}

function extend(round: Round, game: Game): void {
  const grant = { kind: "grant", ...extraFor(round.view) } as const;
  if (!canExtend(round) || !game.canApply(grant)) return;
  [round.extended, round.pause] = [true, null];
  apply(round, game, grant);
}

function moveComputer(round: Round, game: Game): void {
  const level = opponentOf(round.deal.settings);
  const due =
    round.view.phase === "picking" && round.view.now >= lastEventAt(round) + pace.computer;
  if (!level || !isComputersTurn(round) || !due) return;
  const bot = level === "match" ? { halfLife: round.deal.settings.halfLife } : level;
  const pick = () => apply(round, game, game.botAction(bot, BigInt(round.deal.seed)));
  pick();
  if (!round.view.players[0]?.out) return;
  // Nobody is left to play against, so the rest of the game takes no time and is not told.
  while (!isOver(round)) {
    if (round.view.phase === "revealing") putAway(round, game);
    else pick();
  }
  round.happenings = round.happenings.slice(-1);
}

/** Adds the time, in seconds, to a list in the record's notes: a study of it needs to know. */
function noteTime({ view }: Round, { notes }: Game, key: "hints" | "pauses"): void {
  notes.set(key, `${notes.get(key) ?? ""} ${(view.now / 1000).toFixed(3)}`.trim());
}

function putAway(round: Round, game: Game): void {
  if (round.view.phase === "revealing") apply(round, game, { kind: "put-away" });
}

/** Gives the code of the library's refusal, if there is one. */
function apply(round: Round, game: Game, action: Action): string | undefined {
  const { events, error } = game.apply(action, round.view.now);
  follow(round, game, events);
  return error?.code;
}

function follow(round: Round, game: Game, events: GameEvent[]): void {
  Object.assign(round, factsOf(game));
  round.happenings.push(...events.filter(({ kind }) => kind !== "opened" && kind !== "previewed"));
  round.lastEvent = events.at(-1) ?? round.lastEvent;
  for (const { kind, cards, time, streak } of events) {
    if (kind === "matched" && streak === glimpse.run && round.deal.fitted) round.glimpses += 1;
    if (kind === "turn-changed") round.handedOverAt = time;
    const rest = round.hinted.filter((slot) => slot !== cards[0]?.slot);
    round.hinted = kind === "shown" && rest.length < round.hinted.length ? rest : [];
  }
}
