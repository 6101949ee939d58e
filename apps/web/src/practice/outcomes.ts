// What a board of practice shows of each of its rows.
import type { Card } from "libmatch";
import { placesOf, type Round } from "../game/round";

export type Outcome = "missed" | "recalled";

/**
 * By the index of each row dealt. A miss counts against the row of the card picked first. A match
 * counts for its question's row, unless every card that was left would have matched.
 */
export function outcomesOf({ deal, summary }: Round): Map<number, Outcome> {
  const outcomes = new Map<number, Outcome>();
  const places = placesOf(deal);
  const rowOf = (card: Card | undefined) => places[card?.slot ?? 0]?.row ?? 0;
  summary?.turns.forEach(({ matched, cards }, index, turns) => {
    const question = rowOf(cards.find(({ slot }) => places[slot]?.copy === 0));
    const left = turns.slice(index).flatMap((turn) => turn.cards.map(({ face }) => face));
    if (!matched) outcomes.set(rowOf(cards[0]), "missed");
    else if (new Set(left).size > 1 && !outcomes.has(question)) outcomes.set(question, "recalled");
  });
  return outcomes;
}
