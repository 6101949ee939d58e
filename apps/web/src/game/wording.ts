// Phrases that more than one screen uses.
import type { Grid, View } from "libmatch";
import type { Deal } from "./deal";
import type { DailyResult, Mark } from "./review";
import { groupsOf, opponentOf, type Settings, sizes } from "./settings";

export const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export const count = (number: number, one: string, many = `${one}s`) =>
  `${number} ${number === 1 ? one : many}`;

export const groupWord = ({ group }: Settings) => (group === 2 ? "pair" : "triple");

export function clockText(milliseconds: number, round = Math.floor): string {
  const seconds = round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function dateText(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

export function playerName(settings: Settings, player: number): string {
  if (!opponentOf(settings)) return `Player ${player + 1}`;
  return player === 0 ? "You" : "Computer";
}

/** Such as "Tough · triples · vs Hard · countdown". */
export function settingsText(settings: Settings): string {
  const opponent = opponentOf(settings);
  return [
    settings.size === "whole" ? "Whole deck" : sizes[settings.size].name,
    settings.size === "whole"
      ? count(groupsOf(settings), groupWord(settings))
      : `${groupWord(settings)}s`,
    opponent && `vs ${capital(opponent)}`,
    settings.preview && "preview",
    settings.countdown && "countdown",
    settings.lives && "lives",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The same, or such as "Daily · 25 December", with its year if that is not this one. */
export function dealText({ settings, daily }: Deal, today: string): string {
  if (!daily) return settingsText({ ...settings, preview: false, countdown: false, lives: false });
  const year = daily.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return `Daily · ${dateText(daily, { day: "numeric", month: "long", year })}`;
}

export const endingText = ({ ending }: View) =>
  ending === "won"
    ? "The board is clear."
    : ending === "timed-out"
      ? "Time is up."
      : "No lives are left.";

/** Where a slot is on screen, which depends on whether rows and columns are swapped. */
export function placeText(slot: number, { columns }: Grid, swapped: boolean): string {
  const place = [Math.floor(slot / columns) + 1, (slot % columns) + 1];
  const [row, column] = swapped ? place.reverse() : place;
  return `row ${row}, column ${column}`;
}

const squares: Record<Mark, string> = { match: "🟩", lucky: "🟨", miss: "⬜", slip: "🟥" };

/** A daily result to pass on. It names no card and no place. */
export function dailyText(date: string, result: DailyResult, address: string): string {
  const strip = result.marks.map((mark) => squares[mark]).join("");
  const hints = result.hints > 0 ? `, ${count(result.hints, "hint")}` : "";
  return [
    `Memory ${date}`,
    `${count(result.marks.length, "turn")} (par ${result.par.toFixed(1)}) in ${clockText(result.time)}${hints}`,
    ...(strip.match(/.{1,10}/gu) ?? []),
    address,
  ].join("\n");
}
