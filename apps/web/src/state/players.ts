// A new player, and giving a player the table.
import { portraits, type Profile } from "../game/profile";
import { hasBegun, isUnfinished, type Round } from "../game/round";
import { defaultSettings } from "../game/settings";
import { putOnTable } from "./games";
import { randomRound } from "./queries";
import type { Household, Player } from "./state";

/** With the first number and picture that none of the `others` has. */
export function newPlayer(id: string, others: { profile: Profile }[]): Player {
  const taken = others.map(({ profile }) => profile);
  const number = Math.max(-1, ...taken.map((each) => each.number)) + 1;
  const portrait = portraits.find((name) => !taken.some((each) => each.portrait === name)) ?? "fox";
  return {
    profile: { id, name: "", portrait, number },
    tested: [],
    stars: [],
    practice: {},
    evidence: [],
    bests: {},
    dailies: {},
    seen: [],
    settings: defaultSettings,
    missTime: "usual",
    games: [],
    table: null,
  };
}

/** A page that was hidden no longer ago than this was only being reloaded. */
const reloadTime = 5000;

type Unseated = Omit<Household, keyof Player | "waiting" | "previous" | "choices">;

/** A player who is `returning` from a reload finds the table as it was, and any other a game to play. */
export function seat(
  device: Unseated,
  { games, table: id, ...own }: Player,
  returning = false,
): Household {
  const kept = { ...device, ...own };
  const waiting = games.filter(isUnfinished).sort((a, b) => b.played - a.played);
  const stays = (round: Round) =>
    returning || isUnfinished(round) || (round.deal.level !== undefined && !hasBegun(round));
  const last = games.find((round) => round.id === id && stays(round));
  let table = last ?? waiting[0] ?? randomRound(kept, own.settings);
  if (table.pause === "hide" && device.moment.date.getTime() - table.played < reloadTime)
    table = { ...table, pause: null };
  const state = { ...kept, table, waiting, previous: null, choices: own.settings };
  return { ...state, ...putOnTable(state, table) };
}
