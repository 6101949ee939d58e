// A finished game, as the ending shows it. The verdicts are all the package's.
import type { Game, Review, Standing, TurnReview } from "libmatch";

export const marks = ["match", "lucky", "miss", "slip"] as const;
export type Mark = (typeof marks)[number];

export interface Turn extends TurnReview {
  mark: Mark;
}

export interface Summary extends Omit<Review, "turns"> {
  turns: Turn[];
  chances: number[];
  standings: Standing[];
  /** The game's record. */
  save: string;
}

function markOf({ matched, lucky, slip }: TurnReview): Mark {
  if (matched) return lucky ? "lucky" : "match";
  return slip ? "slip" : "miss";
}

export function summarize(game: Game): Summary {
  const turns = game.reviewTurns().map((turn) => ({ ...turn, mark: markOf(turn) }));
  const [first] = game.review() as [Review];
  const chances = game.parDistribution();
  return { ...first, turns, chances, standings: game.standings(), save: game.save() };
}
