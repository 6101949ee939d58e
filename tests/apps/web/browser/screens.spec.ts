// Visits every screen. With SCREENSHOTS=folder it saves them.
import { expect } from "@playwright/test";
import { formatsFor } from "../../../../apps/web/src/language/formats";
import type { Catalogue } from "../../../../apps/web/src/language/language";
import { atLength } from "../at-length";
import { violationsOn } from "./axe";
import { test } from "./player";
import { cutOff, foreignWordFinder } from "./text";
import { tours } from "./tours";

const folder = process.env.SCREENSHOTS;
const phone = { width: 360, height: 640 };
const desktop = { width: 1440, height: 810 };
/** The longest words, the other script and direction, and the other size and theme. */
const usual = [
  ["de", phone, "light"],
  ["ar", phone, "light"],
  ["en", desktop, "dark"],
] as const;
const further = [
  ["en", phone, "light"],
  ["en", phone, "dark"],
  ["en", { width: 640, height: 280 }, "dark"],
  ["en", desktop, "light"],
  ["es", phone, "light"],
  ["fr", phone, "light"],
  ["ja", phone, "light"],
] as const;

for (const [locale, viewport, colorScheme] of atLength ? [...usual, ...further] : usual) {
  const display = `${locale}-${viewport.width}-${colorScheme}`;
  test.describe(display, () => {
    test.use({ locale, viewport, colorScheme });
    for (const [name, tour] of Object.entries(tours)) {
      test(`every screen of ${name} fits, is translated, and passes axe`, async ({
        player,
        page,
      }) => {
        const path = `../../../../apps/web/src/language/catalogues/${locale}.ts`;
        player.t = ((await import(path)) as { default: Catalogue }).default(formatsFor(locale));
        const foreignWords = await foreignWordFinder(player, locale);
        await tour(player, async (screen) => {
          await player.wait(50);
          await player.expectNoScrolling();
          if (folder) await page.screenshot({ path: `${folder}/${screen}-${display}.png` });
          await expect.soft(page.locator("html")).toHaveAttribute("lang", locale);
          const faults = [await cutOff(page), await foreignWords(), await violationsOn(page)];
          expect.soft(faults, screen).toEqual([[], [], []]);
        });
      });
    }
  });
}
