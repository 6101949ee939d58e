import { expect } from "@playwright/test";
import { atLength } from "../at-length";
import { type Player, test } from "./player";

test.use({ hasTouch: true });

/** Arrows alone reach any card, by the shortest way past the holes. */
async function turnByKeyboard({ page }: Player, slot: number) {
  const keys = await page.evaluate((wanted) => {
    const rows = Array.from(document.querySelectorAll("[role=row]"), (row) =>
      Array.from(row.children, (cell) => cell.firstElementChild),
    );
    const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    const ways = new Map<Element | null, string[]>([[document.activeElement, []]]);
    for (const [card, way] of ways) {
      if (card?.getAttribute("data-slot") === String(wanted)) return way;
      const row = rows.findIndex((cards) => cards.includes(card));
      const column = rows[row]?.indexOf(card) ?? 0;
      for (const [key, [down = 0, across = 0]] of Object.entries(steps)) {
        const next = rows
          .concat(rows)
          .map((_, far) => rows[row + down * (far + 1)]?.[column + across * (far + 1)])
          .find(Boolean);
        if (next && !ways.has(next)) ways.set(next, [...way, key]);
      }
    }
    throw new Error("No arrows lead from the focus to that card.");
  }, slot);
  for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
}

const levels = atLength ? 10 : 5;

test(`${levels} levels are cleared in a row, by touch and by keyboard in turn`, async ({
  player,
  page,
}) => {
  await player.open();
  await player.press("Levels");
  await player.press("Play level 1");
  for (let level = 1; level <= levels; ++level) {
    await expect(page.locator(".masthead")).toContainText(`Level ${level} `);
    const groups = await player.groups();
    for (const name of ["Start", "Ready"])
      if (await player.button(name).isVisible()) await player.press(name);
    await player.expectNoScrolling();
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/level-${level}.png` });
    await player.card(0).focus();
    for (const slot of groups.flat())
      await (level % 2 ? turnByKeyboard(player, slot) : player.card(slot).tap({ force: true }));
    await player.clear([]);
    await expect(
      player.sheet(`Level ${level} cleared`).getByRole("img", { name: "3 stars" }),
    ).toBeVisible();
    await player.press("Next level");
  }
  await page.reload();
  await player.press("Levels");
  await expect(player.sheet("Levels")).toContainText(`${3 * levels} stars`);
});
