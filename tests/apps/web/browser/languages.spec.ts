import { expect, type Page } from "@playwright/test";
import { namesPath } from "../../../../apps/web/src/decks/artwork";
import { builtInDecks } from "../../../../apps/web/src/decks/built-in";
import ar from "../../../../apps/web/src/language/catalogues/ar";
import de from "../../../../apps/web/src/language/catalogues/de";
import en from "../../../../apps/web/src/language/catalogues/en";
import ja from "../../../../apps/web/src/language/catalogues/ja";
import { formatsFor } from "../../../../apps/web/src/language/formats";
import { link } from "../device";
import { test, wordPairs } from "./player";
import { tours } from "./tours";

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
const cutOff = (page: Page) =>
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
        .closest("button, label, .scores > div, .caption, p, li, .sheet, .app")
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

for (const [locale, catalogue] of Object.entries({ de, ja, ar })) {
  test.describe(locale, () => {
    test.use({ locale });
    for (const [name, tour] of Object.entries(tours)) {
      test(`no text in ${name} is cut off or left in English`, async ({ player, page }) => {
        player.t = catalogue(formatsFor(locale));
        // Some pictures have the same name in German as in English.
        const names: unknown = await (
          await page.request.get(player.site + namesPath(locale))
        ).json();
        const own = new Set([...vocabularyOf(player.t), ...vocabularyOf(names), ...typed]);
        // Beside another script, any Latin word stands out, even one that no catalogue has.
        const isForeign = (word: string) =>
          !own.has(word) && (locale !== "de" || english.includes(word));
        await tour(player, async (screen) => {
          await player.wait(50);
          await player.expectNoScrolling();
          if (process.env.SCREENSHOTS)
            await page.screenshot({ path: `${process.env.SCREENSHOTS}/${screen}-${locale}.png` });
          await expect.soft(page.locator("html")).toHaveAttribute("lang", locale);
          expect.soft(await cutOff(page), screen).toEqual([]);
          expect.soft(wordsIn(await textOn(page)).filter(isForeign), screen).toEqual([]);
        });
      });
    }
  });
}

test("only the chosen language is fetched, and Arabic mirrors the page but not the board", async ({
  player,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) =>
    fetched.push(...(/assets\/(\w\w)-/.exec(request.url())?.slice(1) ?? [])),
  );
  await player.open(link());
  await player.tap(0);
  await player.press("Language and speech");
  await player.choose("العربية");
  await page.keyboard.press("Escape");
  await expect(player.card(0)).toHaveAccessibleName(/بومة/);
  expect(fetched).toEqual(["en", "ar"]);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const leftOf = async (selector: string) =>
    (await page.locator(selector).first().boundingBox())?.x ?? NaN;
  expect(await leftOf(".menu")).toBeLessThan((await leftOf("h1")) + 11);
  expect(await leftOf(".controls > :last-child")).toBeLessThan(
    await leftOf(".controls > :first-child"),
  );
  expect(await leftOf('[data-slot="0"]')).toBeLessThan(await leftOf('[data-slot="1"]'));
});

test.describe("in an Arabic page", () => {
  test.use({ locale: "ar" });
  test("a sum runs from the right in Arabic digits, and from the left in others", async ({
    player,
    page,
  }) => {
    const sums = ["-٣ + ١", "(٢ + ٣) × ٤", "٩ - ٣ =", "-3 + 1", "9 - 3 ="];
    player.t = ar(formatsFor("ar"));
    await player.open();
    await player.press(player.t.newGame);
    await player.saveWords("Sums", sums.map((sum, index) => `${sum}\tanswer ${index}`).join("\n"));
    await (await player.rule(player.t.preview)).check();
    await player.press(player.t.deal(10));
    for (const sum of sums)
      await expect(page.locator(".card .words > span", { hasText: sum })).toHaveCSS(
        "direction",
        /\d/.test(sum) ? "ltr" : "rtl",
      );
  });
});

test.describe("speech", () => {
  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      const voices = [
        { lang: "en-GB", localService: true },
        { lang: "de-DE", localService: true },
        { lang: "fr-FR", localService: false },
      ];
      const log = (line: string) =>
        (document.head.dataset.said = `${document.head.dataset.said ?? ""}${line};`);
      // As older Safari, it drops what is said straight after a cancel.
      let cancelled = -Infinity;
      const speak = ({ text, voice }: SpeechSynthesisUtterance) =>
        performance.now() > cancelled && log(`${voice?.lang} ${text}`);
      const cancel = () => {
        cancelled = performance.now();
        log("stop");
      };
      Object.defineProperty(window, "speechSynthesis", {
        value: Object.assign(new EventTarget(), { getVoices: () => voices, speak, cancel }),
      });
      Object.assign(window, {
        SpeechSynthesisUtterance: function (this: object, text: string) {
          Object.assign(this, { text });
        },
      });
    }),
  );
  const said = async (page: Page) => (await page.locator("head").getAttribute("data-said")) ?? "";

  test("is off until chosen, says each side in its language, and stops with the miss", async ({
    player,
    page,
  }) => {
    await player.open(link({ deck: "names-de" }));
    await player.miss(0, 1);
    expect(await said(page)).toBe("");
    await player.press("Language and speech");
    await page.getByRole("switch").check();
    await player.press("Close");
    for (const slot of [0, 12, 1, 2]) {
      await player.tap(slot);
      await player.wait(100);
      await player.wait(100);
    }
    const word = page.locator('[data-state="matched"] [lang="de"]');
    expect(await said(page)).toContain(`de-DE ${await word.innerText()};`);
    expect((await said(page)).match(/(de-DE|en-GB) \p{L}/gu)).toHaveLength(4);
    await player.wait(2600);
    expect(await said(page)).toMatch(/stop;$/);
  });

  test("of a deck's language, which travels in its link, is never sent to a server", async ({
    player,
    page,
  }) => {
    await player.openWithWords("French", wordPairs);
    await player.press("Edit");
    await page.getByLabel("Language of side 2").selectOption("fr");
    await player.press("Save deck");
    await player.press("Deal 16 cards");
    const [address, [pair = []]] = [await player.link(), await player.groups()];
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await player.open(address);
    await player.press("Language and speech");
    await page.getByRole("switch").check();
    await player.press("Close");
    for (const slot of pair) {
      await player.tap(slot);
      await player.wait(100);
      await player.wait(100);
    }
    await expect(page.getByRole("alert")).toContainText("no voice for French");
    await expect(page.locator('[data-state="matched"] [lang="fr"]')).toHaveCount(1);
    expect(await said(page)).not.toContain("fr-FR");
    await page.evaluate(() => {
      speechSynthesis
        .getVoices()
        .push({ lang: "fr-CA", localService: true } as SpeechSynthesisVoice);
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    });
    await expect(page.getByRole("alert")).toBeEmpty();
  });
});
