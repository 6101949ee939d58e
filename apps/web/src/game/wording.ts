// Phrases that more than one screen uses.
import type { View } from "libmatch";
import type { Deal } from "./deal";
import { type Layout, placeOf } from "./layout";
import type { DailyResult } from "./results";
import type { Mark } from "./review";
import { groupsOf, isAmongFriends, opponentOf, type Settings, sizes } from "./settings";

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

export const deckName = ({ name }: { name: string }) => name.trim() || "Your deck";

/** Whether the game calls this player "you": the only person in it. */
export const isYou = (settings: Settings, player: number) =>
  player === 0 && !isAmongFriends(settings);

export function playerName(settings: Settings, player: number): string {
  if (isAmongFriends(settings)) return `Player ${player + 1}`;
  return isYou(settings, player) ? "You" : "Computer";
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
    isAmongFriends(settings) && `${settings.players} people`,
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

export function placeText(layout: Layout, slot: number): string {
  const { row, column } = placeOf(layout, slot);
  return `row ${row + 1}, column ${column + 1}`;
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
