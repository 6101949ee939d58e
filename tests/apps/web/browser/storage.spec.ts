import { expect } from "@playwright/test";
import { groupsOn, link } from "../device";
import { Player, test, wordPairs } from "./player";

test("the tab that was opened last plays, until another asks to, with no Web Locks", async ({
  player,
  context,
  site,
}) => {
  await context.addInitScript(() =>
    Object.defineProperty(navigator, "locks", { value: undefined }),
  );
  await player.open(link());
  await player.tap(0, 12);
  const second = new Player(await context.newPage(), site);
  await second.open();
  await expect(player.page.getByRole("button")).toHaveText(["Play here"]);
  await second.tap(1, 13, 2);
  await player.button("Play here").click();
  await expect(player.cards("matched")).toHaveCount(4);
  await expect(player.card(2)).toHaveAccessibleName("Row 1, column 3, Elephant");
  await expect(second.page.getByRole("button")).toHaveText(["Play here"]);
});

test("with storage blocked, there is a message, and a game with a new deck can be won", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const store of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, store, { get });
  });
  await player.open();
  await expect(page.getByRole("alert")).toContainText("blocking storage");
  await player.press("Dismiss");
  await player.press("New game");
  await player.press("New deck");
  await player.importWords(wordPairs);
  await expect(player.sheet("New deck").getByText("Your decks are not saved")).toBeInViewport();
  await player.press("Save deck");
  await player.press("Deal 16 cards");
  await player.clear(groupsOn(16, await player.seed(), 2, true));
  await expect(player.sheet("Flawless")).toBeVisible();
  await expect(page.getByText("could not keep the result")).toBeVisible();
  await expect(page.getByText("New best")).toHaveCount(0);
});

test("with storage full, there is a message, and the game goes on", async ({ player, page }) => {
  await player.open(link());
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`other-${size}`, "x".repeat(size));
      } catch {
        // The next is smaller.
      }
    }
  });
  await player.tap(0);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await player.tap(12);
  await expect(player.cards("matched")).toHaveCount(2);
});

test("with every stored value damaged, there is a message, and a new game", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    for (const key of ["settings", "game/x", "daily/2026-12-26"])
      localStorage.setItem(`libmatch/${key}`, "{");
    sessionStorage.setItem("libmatch/game", "null");
  });
  await player.open();
  await expect(page.getByRole("alert")).toContainText("damaged");
  await player.tap(0);
  await expect(player.cards("turned")).toHaveCount(1);
});

test("where the clipboard is missing, the link is shown to copy by hand", async ({
  player,
  page,
  site,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  await player.open(link({ size: "expert", players: "hard" }));
  await player.press("Share this board");
  await player.press("Copy link");
  await expect(page.getByRole("textbox", { name: /would not copy/ })).toHaveValue(
    site + link({ size: "expert", players: "hard" }),
  );
});

test("a reload keeps a pause, and the daily board leads back to the game", async ({
  player,
  page,
}) => {
  await player.open(link());
  await player.tap(0, 12);
  await player.press("Pause");
  await page.reload();
  await player.wait(60_000);
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect(player.score("Time")).toHaveText("0:00");
  await player.press("Daily board");
  await player.press("Play today’s board");
  await player.tap(0);
  await player.press("Unfinished games");
  await player.press(/^Drop /);
  await player.press("Undo");
  await player.press(/^Resume Animals · Classic/);
  await player.press("Resume");
  await expect(player.cards("matched")).toHaveCount(2);
});

test("a page that is only being prerendered leaves the game to the live tab", async ({
  player,
  context,
  site,
}) => {
  await player.open(link());
  const prepared = await context.newPage();
  await prepared.addInitScript(() =>
    Object.defineProperty(document, "prerendering", { value: true }),
  );
  await prepared.goto(site, { waitUntil: "networkidle" });
  await player.tap(0, 12);
  await expect(player.cards("matched")).toHaveCount(2);
  await prepared.evaluate(() => document.dispatchEvent(new Event("prerenderingchange")));
  await expect(new Player(prepared, site).cards("matched")).toHaveCount(2);
});
