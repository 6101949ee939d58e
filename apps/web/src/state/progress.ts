// The commands for what the game has learnt of its player.
import { withTestedGames } from "../game/memory";
import type { Kept, State } from "./state";

/** Forgets the player's memory and their levels, as for someone else. It can be undone. */
export function startAfresh(state: State): State {
  const { tested, stars, removals } = state;
  return {
    ...state,
    tested: [],
    stars: [],
    removals: [...removals, { kind: "progress", tested, stars }],
  };
}

/** Adds progress from elsewhere, and takes none away. */
export function withProgress(
  state: State,
  { tested, stars }: Pick<Kept, "tested" | "stars">,
): State {
  const length = Math.max(stars.length, state.stars.length);
  return {
    ...state,
    tested: withTestedGames(tested, state.tested),
    stars: Array.from({ length }, (_, index) =>
      Math.max(stars[index] ?? 0, state.stars[index] ?? 0),
    ),
  };
}
