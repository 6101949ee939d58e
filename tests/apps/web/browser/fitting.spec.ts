import { expect, type Locator } from "@playwright/test";
import { groupsOn, link } from "../device";
import { test, wordPairs } from "./player";

const clipped = (all: Locator) =>
  all.evaluateAll((elements) =>
    elements
      .filter(
        (each) =>
          each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3,
      )
      .map((each) => each.outerHTML.slice(0, 80)),
  );

for (const percent of [100, 130]) {
  test(`the largest games fit every screen at ${percent}% text size`, async ({ player, page }) => {
    for (const players of [4, 1] as const) {
      await player.open(link({ size: "marathon", players, countdown: true, lives: true }));
      await page.evaluate(
        (size) => (document.documentElement.style.fontSize = size),
        `${percent}%`,
      );
      for (const [width, height, least] of [
        [360, 640, 36],
        [640, 280, 24],
        [640, 360, 32],
        [768, 1024, 36],
        [1280, 640, 36],
        [2560, 1080, 36],
      ] as const) {
        await page.setViewportSize({ width, height });
        await player.wait(100);
        await player.expectNoScrolling();
        expect(
          await clipped(page.locator(".controls button, .app > .scores :is(dt, dd), .caption")),
        ).toEqual([]);
        expect((await player.card(63).boundingBox())?.width).toBeGreaterThan(least);
      }
    }
  });
}

test("a slip's board is large on a sideways phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 640, height: 280 });
  await player.open(link());
  await player.miss(0, 1);
  await player.miss(12, 2);
  await player.clear(groupsOn(16, 42n));
  await player.press("Turn 2: Slip");
  expect((await page.locator(".moment .board").boundingBox())?.width).toBeGreaterThan(170);
});

/** Each card's text as its lines, from where the browser drew every character. */
const linesOn = (words: Locator) =>
  words.evaluateAll((all) =>
    all.map((each) => {
      const lines: string[] = [];
      const walker = document.createTreeWalker(each, NodeFilter.SHOW_TEXT);
      const range = document.createRange();
      let bottom = -Infinity;
      while (walker.nextNode()) {
        for (const { segment, index } of new Intl.Segmenter().segment(
          walker.currentNode.textContent ?? "",
        )) {
          range.setStart(walker.currentNode, index);
          range.setEnd(walker.currentNode, index + segment.length);
          const box = range.getBoundingClientRect();
          if (segment !== " " && box.top + box.height / 2 > bottom) {
            lines.push("");
            bottom = box.bottom;
          }
          lines.push(`${lines.pop() ?? ""}${segment}`);
        }
      }
      return lines;
    }),
  );

const hardWords = [
  ["125,5+250,25", "1 000 000 000"],
  ["Eichhörnchen", "Geschwindigkeitsbegrenzung"],
  ["المستشفيات الجامعية", "האוניברסיטה העברית"],
  ["ちょっと待ってください。", "「チョコレートケーキ」でしょう？"],
  ["ยินดีที่ได้รู้จักครับ", "достопримечательность"],
  ["3,14159265358979323846", "2 3/4 + 12 1/2"],
  ["ありがとう", "안녕하세요 여러분"],
  ["the quick brown fox jumps over the lazy dog again and again", "well-being"],
];

for (const [board, pairs] of [
  ["Classic", 8],
  ["Marathon", 32],
] as const) {
  test(`${board} cards show all that was typed, and break it only where it may be`, async ({
    player,
    page,
  }) => {
    const rows = Array.from({ length: pairs }, (_, n) => hardWords[n] ?? [`a${n}`, `b${n}`]);
    await player.openWithWords("Words", rows.map((row) => row.join("\t")).join("\n"));
    await player.choose(new RegExp(board));
    await (await player.rule("Preview")).check();
    await player.press(`Deal ${2 * pairs} cards`);
    const words = page.locator(".card .words");
    await expect(words.locator("[data-breaks]")).toHaveCount(2 * pairs);
    expect(await clipped(words)).toEqual([]);

    const cards = await linesOn(words);
    expect(cards.map((lines) => lines.join("")).sort()).toEqual(rows.flat().sort());
    const lines = cards.flat().map((line) => line.trim());
    expect(lines.filter((line) => /^[ょっョー。？」]|「$/.test(line))).toEqual([]);
    const whole = ["125,5", "250,25", "1 000 000 000", "3,14159265358979323846", "12 1/2"];
    whole.push("المستشفيات", "האוניברסיטה", "รู้จัก");
    if (board === "Classic") whole.push("125,5+250,25", "Eichhörnchen", "ありがとう");
    expect(whole.filter((piece) => !lines.some((line) => line.includes(piece)))).toEqual([]);
    expect(lines).not.toContain("Geschwindigkeitsbegrenzung");
  });
}

test("a turned word is shown larger beside the board", async ({ player, page }) => {
  await player.openWithWords("Words", wordPairs.replace("the cat", "Eichhörnchen"));
  await (await player.rule("Preview")).check();
  await player.press("Deal 16 cards");
  const card = page.getByRole("button", { name: /Eichhörnchen,/ });
  const slot = Number(await card.getAttribute("data-slot"));
  await player.press("Ready");
  await player.tap(slot);
  const size = await page
    .locator(".caption .words > span")
    .evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
  expect(size).toBeGreaterThan(17);
});

test("forced colours mark whose turn it is", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.open(link({ players: 2 }));
  const outlines = await page
    .locator(".app > .scores > div")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).outlineStyle));
  expect(outlines).toEqual(["solid", "none"]);
});
