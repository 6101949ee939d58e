// A hasty thumb: a tap that lands where a control has only just appeared.
import { expect, type Locator } from "@playwright/test";
import { groupsOn, link } from "../device";
import { type Player, test, wordPairs } from "./player";

test.use({ hasTouch: true });

/** Taps a button's place, lets `between` happen, and taps that place again. */
async function doubleTap(player: Player, button: Locator, between = () => player.wait(120)) {
  await player.look();
  const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
  const tap = () => player.page.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await between();
  await tap();
  await player.wait(120);
}

test("on New game and Save deck, it deals nothing", async ({ player, page }) => {
  await player.open(link());
  await player.tap(0, 12);
  await doubleTap(player, player.button("New game"));
  await expect(player.sheet("New game")).toBeVisible();
  await player.press("New deck");
  await player.importWords(wordPairs);
  await doubleTap(player, player.button("Save deck"), () =>
    expect(player.sheet("New deck")).toBeHidden(),
  );
  await expect(player.sheet("New game")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(player.cards("matched")).toHaveCount(2);
});

test("on Ready, Resume and Results, it spends no hint, turns no card and deals nothing", async ({
  player,
}) => {
  await player.open(link({ preview: true, size: "tricky" }));
  await player.press("Start");
  await doubleTap(player, player.button("Ready"));
  await expect(player.page.locator("[data-hinted=true]")).toHaveCount(0);
  await player.press("Pause");
  await doubleTap(player, player.page.locator(".cover button").first());
  await expect(player.cards("face-down")).toHaveCount(24);
  await player.clear(groupsOn(24, 42n));
  await player.press("Close");
  await doubleTap(player, player.button("Results"));
  await expect(player.sheet("Flawless")).toContainText("New best");
});

test("a tap on Pause just after 0:00 does not play again", async ({ player }) => {
  await player.open(link({ countdown: true }));
  await player.tap(0, 12);
  const { x = 0, y = 0 } = (await player.button("Pause").boundingBox()) ?? {};
  await player.wait(80_100);
  await player.page.touchscreen.tap(x + 20, y + 20);
  await player.wait(1500);
  await expect(player.sheet("Time is up")).toBeVisible();
});

test("on Computer, Friends or a switch, it chooses once", async ({ player, page }) => {
  await player.open();
  await player.press("New game");
  const radio = (name: string) => page.getByRole("radio", { name, exact: true });
  for (const [company, first] of [
    ["Computer", "Your match"],
    ["Alone", "Alone"],
    ["Friends", "2 people"],
  ] as const) {
    await radio(company).scrollIntoViewIfNeeded();
    await doubleTap(player, radio(company));
    await expect(radio(first)).toBeChecked();
  }
  const preview = page.getByRole("switch", { name: "Preview" });
  await preview.scrollIntoViewIfNeeded();
  await doubleTap(player, preview);
  await expect(preview).toBeChecked();
});

test("taps that go on after the last match do not skip the ending", async ({ player, page }) => {
  await player.open(link());
  await player.tap(...groupsOn(16, 42n).flat());
  await player.wait(100);
  await player.wait(1200);
  const { x = 0, y = 0 } = (await player.button("Play again").boundingBox()) ?? {};
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(player.sheet("Flawless")).toBeVisible();
});

test("after a preview has run out, every control works", async ({ player }) => {
  await player.open(link({ preview: true }));
  await player.press("Start");
  await player.wait(6100);
  await player.press("Hint");
  await expect(player.page.locator("[data-hinted=true]")).toHaveCount(2);
  await player.press("Pause");
  await player.press("New game");
  await expect(player.sheet("New game")).toBeVisible();
});
