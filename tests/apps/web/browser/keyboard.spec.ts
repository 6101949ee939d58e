import { expect, type Page } from "@playwright/test";
import { groupsOn, link } from "../device";
import { test } from "./player";

const said = (page: Page) => page.getByRole("log");

test("P pauses wherever the focus is, and P again resumes", async ({ player, page }) => {
  await player.open(link());
  await player.tap(0);
  await player.button("Hint").focus();
  await page.keyboard.press("p");
  await player.wait(200);
  await expect(page.locator(".cover button").first()).toBeFocused();
  await page.keyboard.press("p");
  await expect(page.locator(".cover")).toHaveCount(0);
});

test("a game can be set up and won by keyboard alone, with each card announced", async ({
  player,
  page,
}) => {
  const keys = async (...names: string[]) => {
    await player.look();
    for (const name of names) await page.keyboard.press(name);
  };
  await player.open(link());
  await keys("ArrowDown", "h");
  await expect(said(page)).toHaveText(/No sure match yet/);
  await keys("Enter");
  await expect(said(page)).toHaveText("Owl, Row 1, column 1.");
  await keys("ArrowLeft", "ArrowRight", "Space");
  await expect(said(page)).toHaveText("Zebra, Row 1, column 2. No match.");
  await keys("p");
  await player.wait(200);
  await expect(page.locator(".cover button").first()).toBeFocused();
  await keys("Enter");
  await player.wait(1400);
  await expect(player.card(1)).toBeFocused();

  let row = 0;
  for (const slot of groupsOn(16, 42n).flat()) {
    const down = Math.floor(slot / 4) - row;
    row += down;
    await keys(...Array<string>(Math.abs(down)).fill(down > 0 ? "ArrowDown" : "ArrowUp"));
    await keys("Home", ...Array<string>(slot % 4).fill("ArrowRight"), "Enter");
  }
  await expect(said(page)).toHaveText(/A match! 0 to find. The board is clear.$/);
  await player.wait(1500);
  await expect(player.button("Play again")).toBeFocused();
  await keys("Escape", "Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(player.sheet("New game")).toBeVisible();
  await player.wait(200);
  await expect(page.getByLabel("Open a file")).toBeAttached();
  await expect(player.button("Deal 16 cards")).toBeFocused();
  await page.getByRole("radio", { name: /Classic/ }).press("ArrowRight");
  await player.button("Deal 24 cards").focus();
  await keys("Enter");
  await player.wait(200);
  await expect(player.cards("face-down")).toHaveCount(24);
  await expect(player.card(0)).toBeFocused();
});

test("H and P work on an Arabic keyboard", async ({ player, page }) => {
  await player.open(link());
  await page.locator("body").dispatchEvent("keydown", { key: "ا", code: "KeyH" });
  await expect(said(page)).toHaveText(/No sure match yet/);
  await page.locator("body").dispatchEvent("keydown", { key: "ح", code: "KeyP" });
  await expect(page.locator(".cover")).toBeVisible();
});

test("a sheet that a tap opens shows the focus on its main button", async ({ player }) => {
  await player.open(link());
  await player.press("Share this board");
  await expect(player.button("Copy link")).toBeFocused();
  await expect(player.button("Copy link")).toHaveCSS("outline-style", "solid");
});
