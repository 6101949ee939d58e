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

test("a long word breaks at a hyphen, and is shown large beside the board", async ({
  player,
  page,
}) => {
  await player.openWithWords("Words", wordPairs.replace("the cat", "Sehenswürdigkeiten"));
  await page.getByRole("switch", { name: "Preview" }).check();
  await player.press("Deal 16 cards");
  const card = page.getByRole("button", { name: /Sehenswürdigkeiten$/ });
  const sizeOf = (words: Locator) =>
    words.evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
  await expect(card.locator("[data-broken=true]").first()).toBeVisible();
  expect(await sizeOf(card.locator(".words"))).toBeGreaterThan(13);
  expect(await clipped(page.locator(".card .words"))).toEqual([]);
  const slot = Number(await card.getAttribute("data-slot"));
  await player.press("Ready");
  await player.tap(slot);
  expect(await sizeOf(page.locator(".caption .words"))).toBeGreaterThan(17);
});

test("forced colours mark whose turn it is", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.open(link({ players: 2 }));
  const outlines = await page
    .locator(".app > .scores > div")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).outlineStyle));
  expect(outlines).toEqual(["solid", "none"]);
});
