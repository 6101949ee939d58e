// What is said of a game: a short line for the eye, every card for a screen reader, and a verdict.
import type { Card, GameEvent } from "libmatch";
import { awaitsTap } from "../game/controller";
import type { Fitted } from "../game/deal";
import type { Layout } from "../game/layout";
import { glimpse } from "../game/levels";
import type { Summary } from "../game/review";
import { earnsStars, type Happening, type Round } from "../game/round";
import { opponentOf } from "../game/settings";
import { t } from "./language";
import { about, joined, lookUp, placeText } from "./wording";

export const limitText = ({ lives, turns }: Fitted) =>
  turns ? t.withinTurns(turns) : t.withinLives(lives);

function missText({ deal, view }: Round, miss: GameEvent | undefined): string {
  if (!miss?.lifeLost) return t.noMatch;
  return joined([
    about(t.slipOf, deal.settings, miss.player),
    t.livesNow(view.players[miss.player]?.livesLeft ?? 0),
  ]);
}

const earnedText = ({ deal }: Round, streak: number) =>
  deal.fitted && streak === glimpse.run && t.glimpseEarned;

/** What a screen reader says of the happenings that led to this view. */
export function announcement(round: Round, layout: Layout, nameOf: (card: Card) => string): string {
  const { view } = round;
  const { settings } = round.deal;
  const cardText = (card: Card) => `${nameOf(card)}, ${placeText(layout, card.slot)}`;
  function sentence(happening: Happening): string | undefined {
    switch (happening.kind) {
      case "shown":
      case "glimpsed": {
        const cards = happening.cards.map(cardText).join(". ");
        return opponentOf(settings) && happening.player === 1
          ? t.computerTurns(cards)
          : `${cards}.`;
      }
      case "matched":
        return joined([t.aMatch, t.toFind(view.groupsLeft), earnedText(round, happening.streak)]);
      case "missed":
        return missText(round, happening);
      case "turn-changed":
        return about(t.turnOf, settings, happening.player);
      case "preview-ended":
      case "glimpse-ended":
        return t.allDown;
      case "ended":
        return lookUp(t.endings, view.ending);
      case "same-side":
        return t.sameSide;
      case "hinted":
        return happening.slots.length > 0
          ? t.hintAt(happening.slots.map((slot) => placeText(layout, slot)))
          : t.noHint;
      default:
        return undefined;
    }
  }
  return joined(round.happenings.map(sentence));
}

/** The line that stands by the board. */
export function caption(round: Round): string {
  const { happenings, view } = round;
  const { settings, fitted } = round.deal;
  const last = happenings.at(-1);
  const turn = view.players.length > 1 && about(t.turnOf, settings, view.player);
  if (view.ending) return lookUp(t.endings, view.ending) ?? "";
  if (view.previewing || view.glimpsing) return t.remember;
  if (view.phase === "revealing")
    return joined([missText(round, round.lastEvent), awaitsTap(round) && t.tapToGoOn]);
  if (last?.kind === "same-side") return t.sameSide;
  if (last?.kind === "hinted") return last.slots.length > 0 ? t.followHint : t.noHint;
  if (last?.kind === "collected") {
    const streak = view.players[view.player]?.streak ?? 0;
    return joined([streak > 1 ? t.inARow(streak) : t.aMatch, turn, earnedText(round, streak)]);
  }
  if (turn) return turn;
  if (view.turned.length > 0) return view.sides ? t.otherSide : t.goOn[settings.group];
  if (view.turns > 0) return settings.faceUp ? t.pickCard : t.turnCard;
  if (fitted) return limitText(fitted);
  if (view.sides && !settings.faceUp) return t.beginSides;
  return settings.faceUp ? t.pickCard : t.begin[settings.group];
}

/** The headline of a finished game, and the line below it. */
export function verdictOf(round: Round, { par, slips, standings }: Summary): [string, string] {
  const { view } = round;
  const { settings } = round.deal;
  const level = earnsStars(round) && round.deal.level;
  const lost = lookUp(t.lost, view.ending);
  if (view.players.length === 1) {
    if (lost) return [lost, t.found(view.groupsFound, view.groupsFound + view.groupsLeft)];
    const title =
      slips === 0 ? t.flawless : par !== null && view.turns < par ? t.underPar : t.cleared;
    return [level ? t.levelCleared(level) : title, slips === 0 ? t.noSlips : t.slips(slips)];
  }
  const opponent = opponentOf(settings);
  const against = opponent && t.opponentWas(t.opponents[opponent]);
  if (opponent && view.players[0]?.out)
    return [t.lost["out-of-lives"], joined([t.outIsNoWin, against])];
  if (opponent && view.ending === "timed-out")
    return [t.lost["timed-out"], joined([t.noWinner, against])];
  const first = standings.filter(({ rank }) => rank === 1).map(({ player }) => player);
  const tied = first.length > 1 && t.tied(first.map((player) => about(t.names, settings, player)));
  return [
    tied ? t.tie : about(t.winner, settings, first[0] ?? 0),
    joined([tied, lookUp(t.endings, view.ending), against]),
  ];
}
