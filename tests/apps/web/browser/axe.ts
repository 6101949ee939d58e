import type { Page } from "@playwright/test";
import axe from "axe-core";

// axe yields through timers, which the tests have stopped, so it is given some that need no clock.
const load = `void (function (setTimeout) { ${axe.source} })(
  (run, delay) => void (delay || scheduler.postTask(run)))`;

/** All that axe finds wrong with the page. */
export async function violationsOn(page: Page): Promise<string[]> {
  if (!(await page.evaluate(`"axe" in window`))) await page.evaluate(load);
  // axe cannot judge contrast against a gradient, so it sees the colour beneath.
  await page.evaluate(`document.body.style.backgroundImage = "none"`);
  const violations = await page.evaluate<axe.Result[]>(
    `axe.run({ resultTypes: ["violations"], preload: false }).then((found) => found.violations)`,
  );
  await page.evaluate(`document.body.style.backgroundImage = ""`);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
