// Visits every screen. With SCREENSHOTS=folder it does so at each size and saves them.
import { expect } from "@playwright/test";
import { violationsOn } from "./axe";
import { test } from "./player";
import { tours } from "./tours";

const folder = process.env.SCREENSHOTS;
const phone = { width: 360, height: 640 };
const desktop = { width: 1440, height: 810 };
const displays = [
  [phone, "light"],
  [desktop, "dark"],
  [phone, "dark"],
  [{ width: 640, height: 280 }, "dark"],
  [desktop, "light"],
] as const;

for (const [viewport, colorScheme] of displays.slice(0, folder ? 5 : 2)) {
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
