// Best and daily results. Each has a key of its own and is read afresh, so tabs lose none.
import * as v from "valibot";
import { addDays } from "../game/dates";
import type { Deal } from "../game/deal";
import { type DailyResult, marks, type Summary } from "../game/review";
import type { Round, RoundState } from "../game/round";
import { cardsOf, opponentOf, type Settings, settingsSchema } from "../game/settings";
import type { Shelf } from "./shelf";

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));

export const bestSchema = v.object({
  settings: settingsSchema,
  matches: amount,
  turns: amount,
  time: amount,
  /** The computer's matches. Version 1 kept only games in which those were all the rest. */
  against: v.exactOptional(amount),
});

export const dailySchema = v.object({
  marks: v.pipe(v.array(v.picklist(marks)), v.maxLength(10_000)),
  par: amount,
  time: amount,
  hints: amount,
});

export type Best = v.InferOutput<typeof bestSchema>;

/** So many boards are remembered as seen. */
const mostSeen = 5000;

const bestKey = ({ size, faces, group, players, preview, countdown, lives }: Settings) =>
  [
    "best",
    size === "whole" ? `whole-${faces}` : size,
    group,
    players,
    Number(preview),
    Number(countdown),
    ...(lives ? ["lives"] : []),
  ].join("/");

const boardKey = ({ settings, seed }: Deal) => `${cardsOf(settings)}/${settings.group}/${seed}`;

const beats = (one: Best, other: Best) =>
  (other.matches - one.matches || one.turns - other.turns || one.time - other.time) < 0;

export const dailyResultOf = (
  { turns, par }: Summary,
  time: number,
  hints: number,
): DailyResult => ({ marks: turns.map((turn) => turn.mark), par: par ?? 0, time, hints });

export class Results {
  constructor(private readonly shelf: Shelf) {}

  best(settings: Settings): Best | undefined {
    return this.shelf.read(bestKey(settings), bestSchema);
  }

  /** The smallest boards first. */
  bests(): Best[] {
    return this.shelf
      .list("best", bestSchema)
      .sort(
        ([a, one], [b, other]) =>
          cardsOf(one.settings) - cardsOf(other.settings) || a.localeCompare(b),
      )
      .map(([, best]) => best);
  }

  /** Keeps it if it is better than the best so far. */
  offerBest(result: Best): RoundState["kept"] {
    const old = this.best(result.settings);
    if (old && !beats(result, old)) return null;
    return this.shelf.write(bestKey(result.settings), result) ? "new-best" : "failed";
  }

  clearBest(settings: Settings): void {
    this.shelf.remove(bestKey(settings));
  }

  daily(date: string): DailyResult | undefined {
    return this.shelf.read(`daily/${date}`, dailySchema);
  }

  dailies(): Record<string, DailyResult> {
    return Object.fromEntries(
      this.shelf
        .list("daily", dailySchema)
        .map(([key, result]) => [key.slice("daily/".length), result]),
    );
  }

  /** Keeps it unless that date has one. Returns whether it has one now. */
  offerDaily(date: string, result: DailyResult): boolean {
    return this.daily(date) !== undefined || this.shelf.write(`daily/${date}`, result);
  }

  /** Daily boards finished in a row, up to today or, while today's is open, yesterday. */
  streak(today: string): number {
    const last = this.daily(today) ? today : addDays(today, -1);
    let days = 0;
    while (this.daily(addDays(last, -days))) days += 1;
    return days;
  }

  hasSeen(deal: Deal): boolean {
    return (
      this.shelf.words("seen").includes(boardKey(deal)) ||
      (deal.daily !== null && this.daily(deal.daily) !== undefined)
    );
  }

  /** Notes that the board has been shown. Returns whether it had been before. */
  see(deal: Deal): boolean {
    return this.hasSeen(deal) || this.shelf.remember("seen", boardKey(deal), mostSeen);
  }

  /** Keeps what a game that has just ended has earned. */
  keep({ deal: { settings, daily }, view, state }: Round, summary: Summary): RoundState["kept"] {
    const [mine, theirs] = view.players;
    const ahead = summary.standings.every(({ player, rank }) => (rank === 1) === (player === 0));
    const won = opponentOf(settings) ? ahead : settings.players === 1 && view.ending === "won";
    // A second go at a board that has been seen proves nothing.
    if (!mine || !won || state.seenBefore) return null;
    if (daily && !this.offerDaily(daily, dailyResultOf(summary, view.timeUsed, state.hints)))
      return "failed";
    if (state.hints > 0) return null;
    const { matches, turns, timeUsed: time } = mine;
    return this.offerBest({
      settings,
      matches,
      turns,
      time,
      ...(theirs && { against: theirs.matches }),
    });
  }
}
