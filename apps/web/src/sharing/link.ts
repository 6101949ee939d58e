// A deal as the fragment of an address, which no server sees. docs/browser.md gives the format.
import * as v from "valibot";
import { builtInDecks, namesLanguageOf } from "../decks/built-in";
import { guestId, languagesOf, languagesSchema } from "../decks/deck";
import { suits } from "../decks/fitting";
import { dailyDeal } from "../game/daily";
import { isDate } from "../game/dates";
import { type Deal, dealSchema, type Faces } from "../game/deal";
import { cardsOf, groupsOf } from "../game/settings";
import { packWords, unpackWords } from "./packed-words";

const newestVersion = 4;
/** Chat programs and QR codes cut an address that is much longer. */
export const longestAddress = 2000;

export type LinkRefusal =
  { kind: "link-newer" | "link-unknown" | "link-words" } | { kind: "link-field"; name: string };
export type Link = Deal | LinkRefusal;

/** A shape's marks, as a link writes them. */
const marks = { plain: "#.\n", link: "xo-" };
const swapped = (text: string, from: string, to: string) =>
  Array.from(text, (each) => to[from.indexOf(each)] ?? "?").join("");

/** For a board of a built-in deck. It is of the oldest version that can hold the deal. */
export function linkTo(
  { settings, seed, daily, fitted, own, first: rows }: Deal,
  words?: string,
): string {
  if (daily) return `#v=1&daily=${daily}`;
  const { size, faces, group, players, halfLife, preview, countdown, lives, deck } = settings;
  const third = {
    "half-life": halfLife,
    sides: languagesOf(own?.faces ?? []).languages?.join("."),
    shape: fitted && swapped(fitted.shape, marks.plain, marks.link),
    hearts: fitted?.lives,
    turns: fitted?.turns,
    time: fitted?.time,
  };
  const isThird = Object.values(third).some(Boolean) || namesLanguageOf(deck);
  const fourth = {
    sided: settings.sides ? 1 : undefined,
    "face-up": settings.faceUp,
    bonus: settings.bonus ? 1 : undefined,
    rows: rows?.join("."),
  };
  const version = Object.values(fourth).some(Boolean) ? 4 : isThird ? 3 : lives || words ? 2 : 1;
  const flags = { preview: Number(preview), countdown: Number(countdown) };
  // The words may end in "_" or "-", which chat programs leave off a link, so they are never last.
  const last = { lives: version > 1 ? Number(lives) : undefined, deck: words ? undefined : deck };
  const first = { v: version, seed, size, group, players };
  const fields = Object.entries({ ...first, ...flags, ...third, ...fourth, faces, words, ...last });
  return `#${fields.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)).join("&")}`;
}

/** For any board without pictures of a person's own. It brings the rest of the `deck` too. */
export async function linkWithWords(deal: Deal, deck: Faces): Promise<string> {
  return linkTo(deal, deal.own && (await packWords(deal.own, deck)));
}

const broken = (name: string): Link => ({ kind: "link-field", name });

export async function readLink(fragment: string): Promise<Link> {
  // A chat program may take in the punctuation that follows a link.
  const fields = new URLSearchParams(fragment.replace(/^#|(%[\da-f]{2}|[^\w=-]){1,12}$/gi, ""));
  const text = (name: string) => fields.get(name) ?? "";
  const value = (name: string) => (/^\d+$/.test(text(name)) ? Number(text(name)) : text(name));
  const flag = (name: string) => (/^[01]$/.test(text(name)) ? text(name) === "1" : null);

  const version = value("v");
  if (Number(version) > newestVersion) return { kind: "link-newer" };
  if (typeof version !== "number" || version < 1) return { kind: "link-unknown" };
  if (fields.has("daily"))
    return isDate(text("daily")) ? dailyDeal(text("daily")) : broken("daily");
  const hasWords = version > 1 && fields.has("words");
  if (hasWords && !text("lives")) return { kind: "link-words" };
  const optional = (name: string) => fields.has(name) && { [name]: value(name) };
  const fitted = fields.has("shape") && {
    shape: swapped(text("shape"), marks.link, marks.plain),
    lives: value("hearts"),
    ...optional("turns"),
    ...optional("time"),
  };
  const settings = {
    size: text("size"),
    ...((hasWords || fitted || version > 3) && text("size") === "whole" && optional("faces")),
    group: value("group"),
    players: value("players"),
    ...(text("players") === "match" && { halfLife: Number(text("half-life")) }),
    preview: flag("preview"),
    countdown: flag("countdown"),
    lives: version > 1 && flag("lives"),
    ...(version > 3 && {
      ...(fields.has("sided") && { sides: flag("sided") }),
      ...(fields.has("face-up") && { faceUp: text("face-up") }),
      ...(fields.has("bonus") && { bonus: flag("bonus") }),
    }),
    deck: hasWords ? guestId : text("deck"),
  };
  const first = fields.has("rows") && { first: text("rows").split(".").map(Number) };
  const given = { settings, seed: text("seed"), daily: null, ...(fitted && { fitted }), ...first };
  const read = v.safeParse(dealSchema, given);
  if (!read.success) {
    const key = String(read.issues[0].path?.findLast(({ key }) => typeof key === "string")?.key);
    return broken({ sides: "sided", faceUp: "face-up", first: "rows" }[key] ?? key);
  }
  const deal = read.output;
  const shaped = fitted && fitted.shape.split("#").length - 1 === cardsOf(deal.settings);
  if (fitted && (!shaped || settings.players !== 1)) return broken("shape");
  if (!hasWords) {
    const deck = builtInDecks.find(({ id }) => id === settings.deck);
    return deck && suits(deck, deal.settings) ? deal : broken("deck");
  }
  if (deal.settings.group !== 2) return broken("group");
  const sides = v.safeParse(languagesSchema, (text("sides") || ".").split("."));
  if (!sides.success) return broken("sides");
  const own = await unpackWords(text("words"), groupsOf(deal.settings), sides.output);
  return own ? { ...deal, own } : { kind: "link-words" };
}
