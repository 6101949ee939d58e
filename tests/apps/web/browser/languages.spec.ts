import { expect, type Page } from "@playwright/test";
import ar from "../../../../apps/web/src/language/catalogues/ar";
import { formatsFor } from "../../../../apps/web/src/language/formats";
import { link } from "../device";
import { test, wordPairs } from "./player";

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
