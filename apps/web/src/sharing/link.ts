// A deal as the fragment of an address, which no server sees. docs/browser.md gives the format.
import * as v from "valibot";
import { builtInDecks } from "../decks/built-in";
import { guestId } from "../decks/deck";
import { dailyDeal } from "../game/daily";
import { isDate } from "../game/dates";
import { type Deal, dealSchema, type Faces } from "../game/deal";
import { groupsOf } from "../game/settings";
import { packWords, unpackWords } from "./packed-words";

const newestVersion = 2;
/** Chat programs and QR codes cut an address that is much longer. */
export const longestAddress = 2000;

export type LinkRefusal =
  { kind: "link-newer" | "link-unknown" | "link-words" } | { kind: "link-field"; name: string };
export type Link = Deal | LinkRefusal;

const isBuiltIn = (id: string) => builtInDecks.some((deck) => deck.id === id);

/** For a board of a built-in deck. It is of the oldest version that can hold the deal. */
export function linkTo({ settings, seed, daily }: Deal, words?: string): string {
  if (daily) return `#v=1&daily=${daily}`;
  const { size, faces, group, players, preview, countdown, lives, deck } = settings;
  const rules = `seed=${seed}&size=${size}&group=${group}&players=${players}&preview=${Number(preview)}&countdown=${Number(countdown)}`;
  if (!lives && !words) return `#v=1&${rules}&deck=${deck}`;
  if (!words) return `#v=2&${rules}&lives=1&deck=${deck}`;
  // The words may end in "_" or "-", which chat programs leave off the end of a link.
  const count = size === "whole" ? `&faces=${faces}` : "";
  return `#v=2&${rules}${count}&words=${words}&lives=${Number(lives)}`;
}

/** For any board without pictures of a person's own. It brings the rest of the `deck` too. */
export async function linkWithWords(deal: Deal, deck: Faces): Promise<string> {
  return linkTo(deal, deal.own && (await packWords(deal.own, deck)));
}

const broken = (name: string): Link => ({ kind: "link-field", name });

export async function readLink(fragment: string): Promise<Link> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const text = (name: string) => fields.get(name) ?? "";
  const value = (name: string) => (/^\d+$/.test(text(name)) ? Number(text(name)) : text(name));
  const flag = (name: string) => (/^[01]$/.test(text(name)) ? text(name) === "1" : null);

  const version = value("v");
  if (Number(version) > newestVersion) return { kind: "link-newer" };
  if (version !== 1 && version !== 2) return { kind: "link-unknown" };
  if (fields.has("daily"))
    return isDate(text("daily")) ? dailyDeal(text("daily")) : broken("daily");
  const hasWords = version === 2 && fields.has("words");
  if (hasWords && !text("lives")) return { kind: "link-words" };
  const settings = {
    size: text("size"),
    ...(hasWords && text("size") === "whole" && { faces: value("faces") }),
    group: value("group"),
    players: value("players"),
    preview: flag("preview"),
    countdown: flag("countdown"),
    lives: version === 2 && flag("lives"),
    deck: hasWords ? guestId : text("deck"),
  };
  const read = v.safeParse(dealSchema, { settings, seed: text("seed"), daily: null });
  if (!read.success) return broken(String(read.issues[0].path?.at(-1)?.key));
  const deal = read.output;
  if (!hasWords) return isBuiltIn(settings.deck) ? deal : broken("deck");
  if (deal.settings.group !== 2) return broken("group");
  const own = await unpackWords(text("words"), groupsOf(deal.settings));
  return own ? { ...deal, own } : { kind: "link-words" };
}
