import { expect, type Page } from "@playwright/test";
import { Game } from "libmatch";
import { readFile } from "node:fs/promises";
import { groupsOn, link } from "../device";
import { test } from "./player";

const classic = groupsOn(16, 42n);
const said = (page: Page) => page.getByRole("log");

test("a game alone ends in a review, whose slip shows the card that had been seen", async ({
  player,
  page,
}) => {
  await player.open(link());
  await player.miss(0, 1);
  await player.miss(12, 2);
  await player.clear(classic);
  await expect(
    player
      .sheet("Under par")
      .getByRole("img", { name: /You took 10 turns, and par is 12.4.*46% at 12/ }),
  ).toBeVisible();
  await expect(page.getByText("New best")).toBeVisible();
  await expect(page.getByRole("list", { name: "Turns" }).getByRole("listitem")).toHaveCount(10);
  await player.press("Turn 2: Slip");
  await expect(player.sheet("A slip on turn 2")).toContainText(
    "Already seen: Owl. Row 1, column 1",
  );
  await expect(page.locator(".moment [data-seen=true]")).toHaveAttribute("data-slot", "0");
  await expect(page.locator(".moment img")).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expect(player.button("Turn 2: Slip")).toBeFocused();
  await player.press("Play again");
  await expect(player.cards("face-down")).toHaveCount(16);
  expect(await player.seed()).not.toBe(42n);
});

test("a finished game downloads as a record that the library loads", async ({ player, page }) => {
  await player.open(link());
  await player.miss(0, 1);
  await player.clear(classic);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download this game" }).click();
  const game = Game.load(await readFile(await (await download).path(), "utf8"));
  expect(game.view()).toMatchObject({ ending: "won", turns: 9 });
});

test("the page is the same whatever lies face down, and forgets a card that is hidden", async ({
  player,
  page,
}) => {
  const html = () => page.locator("body").innerHTML();
  await player.open(link().replace("seed=42", "seed=7"));
  const other = await html();
  await page.goto("about:blank");
  await player.open(link());
  expect(await html()).toBe(other);
  await player.tap(0, 1);
  expect(await html()).toMatch(/owl.*zebra/is);
  await player.press("Pause");
  expect(await html()).not.toMatch(/owl|zebra/i);
  await player.press("Resume");
  await player.wait(1400);
  expect(await html()).not.toMatch(/owl|zebra/i);
});

test("the computer plays at a human pace, and clicks cannot play for it", async ({
  player,
  page,
}) => {
  await player.open(link({ players: "master", preview: true }));
  await player.press("Start");
  await expect(player.cards("turned")).toHaveCount(16);
  await player.wait(2000);
  await expect(player.score("Preview")).toHaveText("0:04");
  await player.wait(4000);
  await player.tap(0);
  await player.card(1).dblclick();
  await expect(player.cards("turned")).toHaveCount(2);
  await player.wait(1400);
  await expect(said(page)).toHaveText("Computer’s turn.");
  await player.tap(3, 4);
  await expect(player.cards("turned")).toHaveCount(0);
  await player.wait(900);
  await expect(said(page)).toHaveText(/^Computer turns \w+, Row \d, column \d.$/);
  await player.wait(20_000);
  await expect(player.sheet("Computer wins")).toContainText("8 pairs");
});

test("a hidden tab pauses the countdown, which otherwise ends the game", async ({
  player,
  page,
}) => {
  await player.open(link({ countdown: true, group: 3 }));
  await player.tap(...(groupsOn(15, 42n, 3)[0] ?? []));
  await player.wait(5000);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.wait(500_000);
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect(player.score("Time left")).toHaveText("2:00");
  await player.press("Resume");
  await player.wait(122_000);
  await expect(player.sheet("Time is up")).toContainText("You found 1 of 5.");
});

test("turning the phone keeps every card's neighbours, and arrows follow", async ({
  player,
  page,
}) => {
  const neighbours = () =>
    player.cards("face-down").evaluateAll((cards) => {
      const boxes = cards.map((card) => ({
        slot: card.dataset.slot,
        box: card.getBoundingClientRect(),
      }));
      return boxes
        .flatMap(({ slot, box }) =>
          boxes
            .filter(
              (other) =>
                Math.abs(other.box.x - box.x) / box.width +
                  Math.abs(other.box.y - box.y) / box.height <
                1.5,
            )
            .map((other) => `${slot}-${other.slot}`),
        )
        .sort();
    });
  await player.open(link({ size: "tricky" }));
  await expect(page.getByRole("row")).toHaveCount(6);
  const upright = await neighbours();
  expect(upright).toHaveLength(24 + 2 * 38);
  await player.card(0).press("ArrowDown");
  await expect(player.card(1)).toBeFocused();
  await page.setViewportSize({ width: 800, height: 360 });
  await expect(page.getByRole("row")).toHaveCount(4);
  expect(await neighbours()).toEqual(upright);
  await player.wait(200);
  await page.keyboard.press("ArrowDown");
  await expect(player.card(7)).toBeFocused();
});

test("lives show as hearts, and the ending shows the slips that cost them", async ({
  player,
  page,
}) => {
  await player.open(link({ lives: true }));
  await player.miss(0, 1);
  await player.miss(12, 2);
  await expect(page.getByRole("img", { name: "2 lives left" })).toBeVisible();
  await player.miss(13, 2);
  await player.miss(12, 1);
  await player.wait(1500);
  await expect(page.locator(".lost button")).toHaveText(["Turn 2", "Turn 3", "Turn 4"]);
  await player.press("Turn 3");
  await expect(player.sheet("A slip on turn 3")).toContainText("Zebra");
});

test("a tie names who tied", async ({ player, page }) => {
  const groups = groupsOn(12, 42n);
  await player.open(link({ players: 3, size: "warm-up" }));
  await player.tap(...groups.slice(0, 3).flat());
  await player.miss(groups[3]?.[0] ?? 0, groups[4]?.[0] ?? 0);
  await player.clear(groups.slice(3));
  await expect(page.getByRole("dialog")).toContainText(/Player 1 and Player 2/);
});

test("cards move unless motion is reduced, and a chosen theme lasts", async ({ player, page }) => {
  await player.open();
  const sides = player.card(0).locator(".sides");
  await expect(sides).toHaveCSS("transition-duration", "0s");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(sides).not.toHaveCSS("transition-duration", "0s");
  await player.press(/^Theme/);
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the daily result names no card, links to that day's board, and outlasts a second go", async ({
  player,
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.open();
  await player.press("Daily board");
  await player.press("Play today’s board");
  await player.clear(groupsOn(24, 20261226n));
  await player.press("Copy result");
  await expect(player.button("Copied")).toBeVisible();
  const fragment = "#v=1&daily=2026-12-26";
  const first = `Memory 2026-12-26\n12 turns (par 18.8) in 0:00\n${"🟨".repeat(10)}\n🟨🟩\n${site}${fragment}`;
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  expect(await copied()).toBe(first);
  await player.open(fragment);
  await expect(page.getByText("Daily · December 26")).toBeVisible();
  await expect(player.cards("face-down")).toHaveCount(24);

  const groups = groupsOn(24, 20261226n);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await player.miss(...groups.slice(0, 2).flatMap((group) => group.slice(0, 1)));
  await player.clear(groups);
  await player.press("Copy first result");
  await expect(player.button("Copied")).toBeVisible();
  expect(await copied()).toBe(first);
});

test("the daily's dot wakes on a new day, and an old daily names its year", async ({
  player,
  page,
}) => {
  await player.open("#v=1&daily=2026-12-26");
  await player.clear(groupsOn(24, 20261226n));
  const dot = page.locator(".menu [data-flagged=true]");
  await expect(dot).toHaveCount(0);
  await page.clock.fastForward("24:00:00");
  await expect(dot).toHaveCount(1);
  await player.open("#v=1&daily=2025-12-27");
  await expect(page.getByText("Daily · December 27, 2025")).toBeVisible();
});

test("a slip names a pair that was overlooked once", async ({ player, page }) => {
  await player.open(link({ lives: true, preview: true }));
  await player.press("Start");
  await player.press("Ready");
  for (let slips = 0; slips < 3; ++slips) await player.miss(0, 1);
  await player.wait(1600);
  await player.press("Turn 1");
  expect((await page.locator(".story p").last().innerText()).match(/Owl/g)).toHaveLength(1);
});

test("no card moves when a notice comes or goes", async ({ player, page }) => {
  const boxes = () =>
    page.locator(".card").evaluateAll((cards) => cards.map((card) => card.getBoundingClientRect()));
  for (const [width, height] of [
    [360, 640],
    [360, 520],
    [640, 280],
  ] as const) {
    await page.setViewportSize({ width, height });
    await player.open(link({ size: "tricky" }));
    await player.tap(0);
    const before = await boxes();
    await player.open("#nonsense");
    await expect(page.getByRole("alert")).toContainText("cut short");
    expect(await boxes()).toEqual(before);
    await player.press("Dismiss");
    expect(await boxes()).toEqual(before);
  }
});

test("the score of a duel is in view, however many lives were lost", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await player.open(link({ players: "easy", lives: true, preview: true, size: "marathon" }));
  await player.press("Start");
  await player.press("Ready");
  while (!(await page.getByRole("dialog").isVisible())) {
    const down = await player
      .cards("face-down")
      .evaluateAll((cards) => cards.map((card) => Number(card.dataset.slot)));
    await player.miss(...down.slice(0, 2));
  }
  await expect(player.sheet("Out of lives")).toContainText("could not win");
  await expect(page.locator(".standings")).toBeInViewport({ ratio: 1 });
});
