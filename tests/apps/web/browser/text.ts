// Finds text that is cut off, or left in English.
import type { Page } from "@playwright/test";
import { namesPath } from "../../../../apps/web/src/decks/artwork";
import { builtInDecks } from "../../../../apps/web/src/decks/built-in";
import en from "../../../../apps/web/src/language/catalogues/en";
import { formatsFor } from "../../../../apps/web/src/language/formats";
import { type Player, wordPairs } from "./player";

const wordsIn = (text: string) => text.toLowerCase().match(/\p{sc=Latin}{3,}/gu) ?? [];

/** Every word of a catalogue, whose functions are given lists and numbers alike. */
function vocabularyOf(message: unknown): string[] {
  if (typeof message === "string") return wordsIn(message);
  if (typeof message !== "function") return Object.values(message as object).flatMap(vocabularyOf);
  return [1, 2, ["1", "2"], "fr"].flatMap((given) => {
    try {
      return wordsIn((message as (...all: unknown[]) => string)(given, given, given));
    } catch {
      return [];
    }
  });
}

/** All that is shown or read out, but for the names of languages. */
const textOn = (page: Page) =>
  page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    for (const each of copy.querySelectorAll("noscript, .own-name")) each.remove();
    return [
      document.title,
      ...Array.from(copy.querySelectorAll("*"), (each) => [
        ...Array.from(each.childNodes, (node) => (node instanceof Text ? node.data : "")),
        ...["aria-label", "title", "placeholder"].map((name) => each.getAttribute(name)),
      ]),
    ]
      .flat()
      .join(" ");
  });

/** Text that reaches beyond its own box, its control's, or the screen. */
export const cutOff = (page: Page) =>
  page.evaluate(() => {
    const cut = [];
    const range = document.createRange();
    for (
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      walker.nextNode();
    ) {
      const parent = walker.currentNode.parentElement;
      if (!parent?.checkVisibility() && !parent?.closest(".button")) continue;
      if (parent.closest(".unseen, option, .swatch")) continue;
      range.selectNode(walker.currentNode);
      const { left, right, width, top, bottom } = range.getBoundingClientRect();
      const box = parent
        .closest("button, label, .scores > div, .caption, h2, p, li, .sheet, .app")
        ?.getBoundingClientRect();
      const tooTall =
        parent.closest(".caption") && box && (top < box.top - 3 || bottom > box.bottom + 3);
      if (
        width > 0 &&
        (tooTall === true ||
          left < Math.max(0, box?.left ?? 0) - 1 ||
          right > Math.min(innerWidth, box?.right ?? Infinity) + 1)
      )
        cut.push(walker.currentNode.textContent);
    }
    return cut;
  });

const english = [
  ...vocabularyOf(en(formatsFor("en"))),
  ...builtInDecks.flatMap(({ faces }) => faces.flatMap(([front]) => wordsIn(front?.name ?? ""))),
];
const typed = wordsIn(`${wordPairs} lonely sunset notes txt Excel Words Vocabulary`);

/** Gives a function that lists the words on the page which are not of the player's language. */
export async function foreignWordFinder({ page, site, t }: Player, locale: string) {
  // Some pictures have the same name in German as in English.
  const names: unknown = await (await page.request.get(site + namesPath(locale))).json();
  const own = new Set([...vocabularyOf(t), ...vocabularyOf(names), ...typed]);
  // Beside another script, any Latin word stands out, even one that no catalogue has.
  const isLatin = new Intl.Locale(locale).maximize().script === "Latn";
  const isForeign = (word: string) => !own.has(word) && (!isLatin || english.includes(word));
  return async () => (locale === "en" ? [] : wordsIn(await textOn(page)).filter(isForeign));
}
