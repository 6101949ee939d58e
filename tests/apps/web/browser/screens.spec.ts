// Visits every screen. With SCREENSHOTS=folder it does so at each size and saves them.
import { expect } from "@playwright/test";
import { violationsOn } from "./axe";
import { groupsOn, link } from "../device";
import { type Player, test, upload, wordPairs } from "./player";

type Look = (screen: string) => Promise<void>;

const tours: Record<string, (player: Player, look: Look) => Promise<void>> = {
  async "a game alone"(player, look) {
    await player.open("#nonsense");
    await look("notice");
    await player.press("Dismiss");
    await player.press("Best results");
    await look("no-bests");
    await player.press("Close");
    await player.open(link());
    await player.miss(0, 1);
    await player.miss(12, 2);
    await player.miss(3, 4);
    await player.miss(5, 1);
    await player.tap(0, 12, 1, 13, 2);
    await look("playing");
    await player.press("Pause");
    await look("paused");
    await player.press("Resume");
    await player.clear([[5], ...groupsOn(16, 42n)]);
    await look("review");
    await player.press(/Turn 2: Slip/);
    await look("slip");
    await player.press("Close");
    await player.press("Close");
    await look("cleared");
    await player.press("Best results");
    await look("bests");
    await player.open(link({ lives: true, size: "marathon", players: 4, countdown: true }));
    await player.tap(0);
    await look("largest");
    await player.open(link({ lives: true }));
    await look("lives");
    await player.press("Unfinished games");
    await look("unfinished");
  },

  async "a game in company"(player, look) {
    await player.open(
      link({ players: 4, size: "warm-up", preview: true, countdown: true, deck: "letters" }),
    );
    await look("ready");
    await player.press("Start");
    await player.press("Ready");
    const [first = [], second = [], ...rest] = groupsOn(12, 42n);
    await player.tap(...first);
    await player.miss(rest[0]?.[0] ?? 0, rest[1]?.[0] ?? 0);
    await player.tap(...second);
    await player.press("Hint");
    await look("company");
    await player.clear(rest);
    await look("standings");
    await player.press("Close");
    await player.press("Daily board");
    await look("daily");
    await player.press("Play today’s board");
    await player.clear(groupsOn(24, 20261226n));
    await look("daily-review");
    await player.press("Close");
    await player.press("Daily board");
    await look("daily-done");
  },

  async "setting a game up"(player, look) {
    await player.open();
    await player.press("New game");
    await player.choose("Computer");
    await look("new-game");
    await player.press("New deck");
    await player.give(
      "Add pictures",
      await player.picture("sunset.jpg", 0),
      upload("notes.txt", "no"),
    );
    await expect(player.page.getByText("is not a picture")).toBeVisible();
    await player.press("Import");
    await player.page.getByRole("textbox", { name: /^Paste/ }).fill(`lonely\n${wordPairs}`);
    await look("import");
    await player.press("Add 8 pairs");
    await look("editor");
    await player.press("Save deck");
    await player.saveWords("Vocabulary", wordPairs);
    await player.page.getByRole("switch", { name: "Preview" }).check();
    await look("own-deck");
    await player.press("Deal 16 cards");
    await look("preview");
    await player.press("Ready");
    await player.tap(0, 1);
    await look("words");
    await player.press("Share this board");
    await look("share");
  },
};

const folder = process.env.SCREENSHOTS;
const phone = { width: 360, height: 640 };
const desktop = { width: 1440, height: 810 };
const displays = [
  [phone, "light"],
  [desktop, "dark"],
  [{ width: 640, height: 280 }, "dark"],
  [desktop, "light"],
] as const;

for (const [viewport, colorScheme] of displays.slice(0, folder ? 4 : 2)) {
  const display = `${viewport.width}-${colorScheme}`;
  test.describe(display, () => {
    test.use({ viewport, colorScheme });
    for (const [name, tour] of Object.entries(tours)) {
      test(`every screen of ${name} fits, and passes axe`, async ({ player, page }) => {
        await tour(player, async (screen) => {
          await player.wait(50);
          await player.expectNoScrolling();
          if (folder) await page.screenshot({ path: `${folder}/${screen}-${display}.png` });
          expect.soft(await violationsOn(page), screen).toEqual([]);
        });
      });
    }
  });
}
