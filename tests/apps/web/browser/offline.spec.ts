// The site without its server: pictures that fail, no network at all, a new release, and a disk.
import { expect, type Page, test } from "@playwright/test";
import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { preview } from "vite";
import { projectPath } from "../../../libmatch/bindings/js/games";
import { link } from "../device";
import { Player, wordPairs } from "./player";

/** Serves a copy of the site, which the test may change, from a sub-folder. */
async function serve(page: Page) {
  const folder = test.info().outputPath("site");
  await cp(projectPath("build/web"), folder, { recursive: true });
  const options = { base: "/class/4b/", build: { outDir: folder }, preview: { port: 0 } };
  const server = await preview({ configFile: false, appType: "mpa", ...options });
  return { folder, server, player: new Player(page, server.resolvedUrls?.local[0] ?? "") };
}

test("cards whose pictures fail show their names, and the page says so", async ({ page }) => {
  const { player, server } = await serve(page);
  await page.route("**/*.svg", (route) => route.abort());
  await player.open(link());
  await expect(page.getByRole("alert")).toContainText("cards show their names");
  await player.tap(0);
  await expect(player.card(0)).toHaveText("Owl");
  await server.close();
});

test("opened from a disk, the page says that it needs a server", async ({ page }) => {
  await page.goto(pathToFileURL(projectPath("build/web/index.html")).href);
  await expect(page.getByText(/needs a (web )?server/)).toBeVisible();
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  async function visit(page: Page) {
    const served = await serve(page);
    await served.player.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return served;
  }

  test("it can be installed, and every deck and the editor work with the server gone", async ({
    page,
    context,
  }) => {
    const { player, server } = await visit(page);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await server.close();
    await devtools.send("Network.clearBrowserCache");
    for (const deck of ["animals", "food", "travel"]) {
      await page.goto("about:blank");
      await player.open(link({ deck, size: "marathon", preview: true }));
      await player.press("Start");
      await expect(page.locator(".card img")).toHaveCount(64);
    }
    await player.press("New game");
    await player.saveWords("Offline", wordPairs);
  });

  test("a new release takes over at the next visit, online and then offline", async ({ page }) => {
    const { player, server, folder } = await visit(page);
    const old =
      (await readdir(`${folder}/assets`)).find((name) => /^index-.*\.css$/.test(name)) ?? "";
    await rename(`${folder}/assets/${old}`, `${folder}/assets/next.css`);
    await writeFile(`${folder}/assets/next.css`, "h1 { rotate: 1deg }", { flag: "a" });
    for (const file of [`${folder}/index.html`, `${folder}/service-worker.js`]) {
      const text = await readFile(file, "utf8");
      await writeFile(file, text.replaceAll(old, "next.css").replace(/(revision"?:")/g, "$1next"));
    }
    await page.reload();
    await expect(page.locator("h1")).toHaveCSS("rotate", "1deg");
    await expect
      .poll(() =>
        page.evaluate(
          async (name) => !(await caches.match(`assets/${name}`, { ignoreSearch: true })),
          old,
        ),
      )
      .toBe(true);
    await server.close();
    await page.reload();
    await expect(page.locator("h1")).toHaveCSS("rotate", "1deg");
    await expect(player.card(0)).toBeVisible();
  });
});
