// The commands that add, change and remove players.
import { mostPlayers, type Profile } from "../game/profile";
import { play } from "./games";
import { openSheet } from "./page";
import { newPlayer, seat } from "./players";
import { playerOf } from "./queries";
import { type Household, newId, type Player } from "./state";

/** The player who leaves finds their game paused. */
function handOver(state: Household, next: Player): Household {
  const leaving = playerOf(play(state, { kind: "pause" }));
  return seat(
    { ...state, others: [...state.others.filter((each) => each !== next), leaving] },
    next,
  );
}

export function switchPlayer(state: Household, id: string): Household {
  const next = state.others.find(({ profile }) => profile.id === id);
  return next ? handOver(state, next) : state;
}

/** The new player plays next, once they have had the chance to give their name. */
export function addPlayer(given: Household): Household {
  const { others, moment } = given;
  if (others.length + 1 >= mostPlayers) return { ...given, replies: [{ kind: "players-full" }] };
  const state = handOver(given, newPlayer(newId(moment), [given, ...others]));
  return { ...state, ...openSheet(state, "players") };
}

export const changeProfile = (
  state: Household,
  part: Partial<Pick<Profile, "name" | "portrait">>,
): Household => ({ ...state, profile: { ...state.profile, ...part } });

/** Removes the one who is playing. If nobody is left, the game starts afresh. */
export function removePlayer(state: Household): Household {
  const [next = newPlayer(newId(state.moment), []), ...others] = state.others;
  return seat({ ...state, others }, next);
}
