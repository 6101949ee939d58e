// The headline of a finished game.
import type { View } from "libmatch";
import type { Summary } from "./review";
import { opponentOf, type Settings } from "./settings";
import { capital, count, endingText, groupWord, isYou, playerName } from "./wording";

export interface Verdict {
  title: string;
  detail: string;
}

function soloVerdict(settings: Settings, view: View, { par, slips }: Summary): Verdict {
  if (view.ending !== "won") {
    const groups = count(view.groupsFound + view.groupsLeft, groupWord(settings));
    return {
      title: view.ending === "timed-out" ? "Time is up" : "Out of lives",
      detail: `You found ${view.groupsFound} of ${groups}.`,
    };
  }
  if (slips === 0) return { title: "Flawless", detail: "You made no slips." };
  const detail = `You made ${count(slips, "slip")}.`;
  return { title: par !== null && view.turns < par ? "Under par" : "Board cleared", detail };
}

export function verdictOf(settings: Settings, view: View, summary: Summary): Verdict {
  if (view.players.length === 1) return soloVerdict(settings, view, summary);
  const opponent = opponentOf(settings);
  const against = opponent ? ` The computer’s level was ${capital(opponent)}.` : "";
  const detail = endingText(view) + against;
  if (opponent && view.ending === "timed-out")
    return { title: "Time is up", detail: `Nobody wins unless the board is cleared.${against}` };
  const first = summary.standings.filter(({ rank }) => rank === 1).map(({ player }) => player);
  const name = new Intl.ListFormat("en-GB").format(first.map((each) => playerName(settings, each)));
  if (first.length > 1) return { title: "A tie", detail: `${name} share first place. ${detail}` };
  return { title: isYou(settings, first[0] ?? 0) ? "You win" : `${name} wins`, detail };
}
