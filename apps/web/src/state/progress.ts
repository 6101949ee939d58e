// What the game learns of its player: their memory, their levels and their results.
import { starsOf } from "../game/levels";
import { testsOf, withTestedGames } from "../game/memory";
import { dailyResultOf, isWin, withBest } from "../game/results";
import { outcomesOf } from "../practice/outcomes";
import { type Evidence, type Practice, rowKey } from "../practice/practice";
import { cardsFor, deckNamed, subjectOf } from "./queries";
import type { State } from "./state";

function withEvidence(state: State): State {
  const { table } = state;
  const evidence = Array.from(outcomesOf(table), ([index, outcome]) => ({
    row: rowKey(cardsFor(table.deal).faces[index] ?? []),
    recalled: outcome === "recalled",
    at: table.played,
  }));
  return { ...state, evidence: [...state.evidence, ...evidence] };
}

export const takeEvidence = (
  state: State,
  scheduled: (practice: Practice, evidence: Evidence[]) => Practice,
): State => ({ ...state, practice: scheduled(state.practice, state.evidence), evidence: [] });

/** Takes in the game that has just ended on the table. */
export function withResult(given: State): State {
  const { table } = given;
  if (table.deal.practice) return withEvidence(given);
  const { id, played, deal, summary } = table;
  const { faces, deckId } = cardsFor(deal);
  const subject = subjectOf(deckNamed(given, deckId) ?? { id: deckId, faces });
  const game = { id, played, ...subject, tests: testsOf(table) };
  const state = { ...given, tested: withTestedGames(given.tested, [game]) };
  const [mine, theirs] = table.view.players;
  if (!mine || !summary || !isWin(table) || table.seenBefore) return state;
  const { settings, daily, fitted, level } = deal;
  if (fitted) {
    if (!level || level > state.stars.length + 1) return state;
    const most = Math.max(starsOf(fitted, table.view), state.stars[level - 1] ?? 0);
    return { ...state, stars: state.stars.toSpliced(level - 1, 1, most) };
  }
  // A date's first result stands.
  const dailies = { ...(daily && { [daily]: dailyResultOf(table, summary) }), ...state.dailies };
  const { matches, turns, timeUsed: time } = mine;
  const result = { settings, matches, turns, time, ...(theirs && { against: theirs.matches }) };
  const bests = table.hints > 0 ? state.bests : withBest(state.bests, result);
  const kept = bests === state.bests ? null : "new-best";
  return { ...state, dailies, bests, table: { ...table, kept } };
}
