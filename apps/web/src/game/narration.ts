// What is said of a game: a short line for the eye, and every card for a screen reader.
import type { Card, Grid, View } from "libmatch";
import type { Happening } from "./round";
import { opponentOf, type Settings } from "./settings";
import { count, endingText, groupWord, placeText, playerName } from "./wording";

/** What has just happened, and how the game stands. */
export interface Situation {
  happenings: Happening[];
  settings: Settings;
  view: View;
  lostLife: boolean;
}

/** How to speak of a card. */
export interface Naming {
  grid: Grid;
  swapped: boolean;
  nameOf: (card: Card) => string;
}

const noHint = "No sure match yet. Try a new card.";

function missText({ view, lostLife }: Situation): string {
  const left = view.players[view.player]?.livesLeft ?? 0;
  return lostLife
    ? `A slip. ${left > 0 ? count(left, "life", "lives") : "No lives"} left.`
    : "No match.";
}

function turnText(settings: Settings, player: number): string {
  const name = playerName(settings, player);
  return name === "You" ? "Your turn." : `${name}’s turn.`;
}

function sentence(
  happening: Happening,
  situation: Situation,
  { grid, swapped, nameOf }: Naming,
): string {
  const { settings, view } = situation;
  const place = (slot: number) => placeText(slot, grid, swapped);
  switch (happening.kind) {
    case "shown": {
      const by = opponentOf(settings) && happening.player === 1 ? "Computer turns " : "";
      return happening.cards.map((card) => `${by}${nameOf(card)}, ${place(card.slot)}.`).join(" ");
    }
    case "matched":
      return `A match! ${count(view.groupsLeft, groupWord(settings))} left.`;
    case "missed":
      return missText(situation);
    case "turn-changed":
      return turnText(settings, happening.player);
    case "preview-ended":
      return "The cards are face down.";
    case "ended":
      return endingText(view);
    case "hinted":
      return happening.slots.length > 0
        ? `Hint: ${happening.slots.map(place).join(" and ")}.`
        : noHint;
    default:
      return "";
  }
}

/** What a screen reader says of the happenings that led to this view. */
export function announcement(situation: Situation, naming: Naming): string {
  return situation.happenings
    .map((happening) => sentence(happening, situation, naming))
    .filter(Boolean)
    .join(" ");
}

/** The line that stands by the board. */
export function caption(situation: Situation): string {
  const { happenings, settings, view } = situation;
  const last = happenings.at(-1);
  const turn = view.players.length > 1 ? turnText(settings, view.player) : "";
  if (view.ending) return endingText(view);
  if (view.previewing) return "Remember all you can.";
  if (view.phase === "revealing") return missText(situation);
  if (last?.kind === "hinted") return last.slots.length > 0 ? "Follow the glow." : noHint;
  if (last?.kind === "collected") {
    const streak = view.players[view.player]?.streak ?? 0;
    return `${streak > 1 ? `${streak} in a row!` : "A match!"} ${turn}`.trim();
  }
  if (turn) return turn;
  if (view.turned.length > 0)
    return settings.group === 2 ? "Now find its twin." : "Three make a match.";
  return view.turns > 0
    ? "Turn another card."
    : `Turn a card, and find every ${groupWord(settings)}.`;
}
