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
  const preview = await player.rule("Preview");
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

test("a slow double tap on Ready, New game, Levels or Results costs nothing", async ({
  player,
  page,
}) => {
  const slowly = (name: string) => doubleTap(player, player.button(name), () => player.wait(450));
  await player.open(link({ preview: true }));
  await player.press("Start");
  await slowly("Ready");
  await expect(page.locator("[data-hinted=true]")).toHaveCount(0);
  await page.keyboard.press("Escape");
  for (const name of ["New game", "Levels"]) {
    await slowly(name);
    await expect(player.sheet(name)).toBeVisible();
    await page.keyboard.press("Escape");
  }
  await player.look();
  await player.clear(groupsOn(16, 42n));
  await player.press("Close");
  await slowly("Results");
  await expect(player.sheet("Flawless")).toContainText("New best");
});

test("two thumbs that overlap turn both cards", async ({ player, page, context }) => {
  await player.open(link());
  const devtools = await context.newCDPSession(page);
  const touchPoints = [];
  for (const id of [0, 12]) {
    const { x = 0, y = 0 } = (await player.card(id).boundingBox()) ?? {};
    touchPoints.push({ id, x: x + 20, y: y + 20 });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(player.cards("matched")).toHaveCount(2);
});

test("a finger that rests on the second card of a miss does not turn it again", async ({
  player,
  page,
}) => {
  await player.open(link());
  await player.tap(0);
  await player.card(1).hover();
  await page.mouse.down();
  await player.wait(1500);
  await page.mouse.up();
  await expect(player.cards("face-down")).toHaveCount(16);
});
