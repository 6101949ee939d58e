// The game's facts in the language in use, for more than one screen.
import { namesLanguageOf } from "../decks/built-in";
import type { Deal } from "../game/deal";
import { type Layout, placeOf } from "../game/layout";
import type { Profile } from "../game/profile";
import type { DailyResult } from "../game/results";
import type { Mark } from "../game/review";
import { cardsOf, groupsOf, isAmongFriends, opponentOf, type Settings } from "../game/settings";
import { format, type Messages, t } from "./language";

/** The message under this key, for a key that the messages may lack. */
export const lookUp = (messages: Record<string, string>, key: string | null) => messages[key ?? ""];

/** Whole sentences or labels, one after another. */
export const joined = (parts: (string | false | null | undefined)[], between = " ") =>
  parts.filter(Boolean).join(between);

export const groupCount = ({ group }: Settings, count: number) =>
  (group === 2 ? t.pairCount : t.tripleCount)(count);

export function deckName({ id = "", name }: { id?: string; name: string }): string {
  const code = namesLanguageOf(id);
  return code ? format.language(code) : (lookUp(t.decks, id) ?? (name.trim() || t.untitled));
}

/** The same, where a language's name alone would not say what the deck is. */
export const deckLabel = (deck: { id: string; name: string }) =>
  joined([namesLanguageOf(deck.id) && t.namesDeck, deckName(deck)], " · ");

export const playerName = ({ name, number }: Profile) => name.trim() || t.names.player(number + 1);

/** The form of a message that is about this player. */
export function about(forms: Messages["names"], settings: Settings, player: number): string {
  if (isAmongFriends(settings)) return forms.player(player + 1);
  return player === 0 ? forms.you : forms.computer;
}

/** Such as "Tough · Triples · vs Hard", with what is switched on too if `whole`. */
export function settingsText(settings: Settings, whole = true): string {
  const { size, group, players, preview, countdown, lives, sides, faceUp, bonus } = settings;
  const opponent = opponentOf(settings);
  const switches = [
    faceUp ? t.openings[faceUp] : sides && t.twoSides,
    preview && t.preview,
    countdown && (bonus ? t.bonus : t.countdown),
    lives && t.lives,
  ];
  return joined(
    [
      t.sizes[size],
      size === "whole" ? groupCount(settings, groupsOf(settings)) : t.groups[group],
      opponent ? t.versus(t.opponents[opponent]) : players !== 1 && t.people(Number(players)),
      ...(whole ? switches : []),
    ],
    " · ",
  );
}

/** The same, or a level, or such as "Daily · 25 December", with its year if that is not this one. */
export function dealText(
  { settings, daily, fitted, level, practice }: Deal,
  today: string,
): string {
  if (practice) return t.practice;
  if (fitted) return joined([level ? t.level(level) : null, t.cardCount(cardsOf(settings))], " · ");
  if (!daily) return settingsText(settings, false);
  const year = daily.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  return `${t.daily.short} · ${format.date(daily, { day: "numeric", month: "long", year })}`;
}

export function placeText(layout: Layout, slot: number): string {
  const { row, column } = placeOf(layout, slot);
  return t.place(row + 1, column + 1);
}

const squares: Record<Mark, string> = { match: "🟩", lucky: "🟨", miss: "⬜", slip: "🟥" };

/** A daily result to pass on. It names no card and no place. */
export function dailyText(
  date: string,
  { marks, par, time, hints }: DailyResult,
  address: string,
): string {
  const strip = marks.map((mark) => squares[mark]).join("");
  return [
    `${t.title} ${date}`,
    joined([t.dailyScore(marks.length, par, time), hints > 0 && t.hintCount(hints)], " · "),
    ...(strip.match(/.{1,10}/gu) ?? []),
    address,
  ].join("\n");
}
