// What is said of a game: a short line for the eye, and every card for a screen reader.
import type { Card, GameEvent } from "libmatch";
import type { Layout } from "./layout";
import type { Happening, Round } from "./round";
import { isAmongFriends, opponentOf, type Settings } from "./settings";
import { count, endingText, groupWord, isYou, placeText, playerName } from "./wording";

const noHint = "No sure match yet. Try a new card.";

function missText({ deal: { settings }, view }: Round, miss: GameEvent | undefined): string {
  if (!miss?.lifeLost) return "No match.";
  const left = view.players[miss.player]?.livesLeft ?? 0;
  const lives = count(left, "life", "lives");
  return isYou(settings, miss.player)
    ? `A slip. ${left > 0 ? lives : "No lives"} left.`
    : `${playerName(settings, miss.player)} slipped, and has ${left > 0 ? lives : "no lives"} left.`;
}

const turnText = (settings: Settings, player: number) =>
  isYou(settings, player) ? "Your turn." : `${playerName(settings, player)}’s turn.`;

type NameOf = (card: Card) => string;

function sentence(happening: Happening, round: Round, layout: Layout, nameOf: NameOf): string {
  const { settings } = round.deal;
  const place = (slot: number) => placeText(layout, slot);
  switch (happening.kind) {
    case "shown": {
      const by = opponentOf(settings) && happening.player === 1 ? "Computer turns " : "";
      return happening.cards.map((card) => `${by}${nameOf(card)}, ${place(card.slot)}.`).join(" ");
    }
    case "matched":
      return `A match! ${count(round.view.groupsLeft, groupWord(settings))} left.`;
    case "missed":
      return missText(round, happening);
    case "turn-changed":
      return turnText(settings, happening.player);
    case "preview-ended":
      return "The cards are face down.";
    case "ended":
      return endingText(round.view);
    case "hinted":
      return happening.slots.length > 0
        ? `Hint: ${happening.slots.map(place).join(" and ")}.`
        : noHint;
    default:
      return "";
  }
}

/** What a screen reader says of the happenings that led to this view. */
export function announcement(round: Round, layout: Layout, nameOf: NameOf): string {
  return round.happenings
    .map((happening) => sentence(happening, round, layout, nameOf))
    .filter(Boolean)
    .join(" ");
}

/** The line that stands by the board. */
export function caption(round: Round): string {
  const { happenings, view } = round;
  const { settings } = round.deal;
  const last = happenings.at(-1);
  const turn = view.players.length > 1 ? turnText(settings, view.player) : "";
  if (view.ending) return endingText(view);
  if (view.previewing) return "Remember all you can.";
  if (view.phase === "revealing") return missText(round, round.lastEvent);
  if (last?.kind === "hinted" && last.slots.length === 0) return noHint;
  if (last?.kind === "hinted")
    return isAmongFriends(settings) ? "Follow the glow." : "Follow the glow. A hint sets no best.";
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
