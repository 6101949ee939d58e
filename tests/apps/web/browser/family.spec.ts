import { expect } from "@playwright/test";
import { test, wordPairs } from "./player";

test("changing player takes two taps, the table says whose it is, and a name stays text", async ({
  player,
  page,
}) => {
  await player.open();
  await expect(page.locator(".whose")).toHaveCount(0);
  await player.tap(0);
  await player.press("Levels");
  await player.press("Players");
  await player.press("Add a player");
  await page.keyboard.type("<i>Ben</i>");
  await player.press("Done");
  await expect(page.locator(".masthead")).toContainText("<i>Ben</i>");
  await expect(player.cards("turned")).toHaveCount(0);
  await player.press(/Change player/);
  await player.press("Player 1");
  await player.press("Resume");
  await expect(player.cards("turned")).toHaveCount(1);

  await player.press(/Change player/);
  await player.press("Remove this player");
  await expect(player.button("Keep")).toBeFocused();
  await player.press("Remove");
  await expect(page.locator(".whose, dialog")).toHaveCount(0);
  await expect(player.cards("turned")).toHaveCount(0);
});

test("practice lists the missed pair first, and only then fetches its scheduler", async ({
  player,
  page,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await player.openWithWords("Words", wordPairs);
  await expect(page.getByText("New: 8 · Being learnt: 0 · Known: 0")).toBeVisible();
  await player.press("Practise");
  await expect(player.cards("open")).toHaveCount(12);
  const groups = await player.groups();
  const [[, wrong = 0] = [], , [question = 0] = []] = groups;
  const missed = await player.card(question).innerText();
  await player.miss(question, wrong);
  expect(fetched.join()).not.toContain("scheduler");
  await player.clear(groups);
  await expect(page.locator(".practised tr").first()).toContainText(missed);
  await expect(page.getByText("New: 3 · Being learnt: 5 · Known: 0")).toBeVisible();
  await player.look();
  await page.keyboard.press("Enter");
  await expect(player.cards("open")).toHaveCount(12);
});
