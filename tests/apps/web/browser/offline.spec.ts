// The site without its server: pictures that fail, no network at all, a new release, and a disk.
import { expect, type Page, test } from "@playwright/test";
import { cp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { preview } from "vite";
import { writeServiceWorker } from "../../../../apps/web/offline";
import { projectPath } from "../../../libmatch/bindings/js/games";
import { link } from "../device";
import { Player, stopClock, wordPairs } from "./player";

/** Serves a copy of the site, which the test may change, from a sub-folder. */
async function serve(page: Page) {
  await stopClock(page.context());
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
    await player.press("Practise");
    await player.clear(await player.groups());
    await expect(page.getByText("Being learnt: 5")).toBeVisible();
  });

  /** Publishes a release with a tilted heading, whose deck editor has another name. */
  async function publish(folder: string) {
    const files = async () =>
      (await readdir(folder, { recursive: true })).filter(
        (name) => /\.\w+$/.test(name) && name !== "service-worker.js",
      );
    const editor =
      (await files()).find((name) => name.startsWith("assets/editor-"))?.slice(7) ?? "";
    await rename(`${folder}/assets/${editor}`, `${folder}/assets/next.js`);
    for (const name of (await files()).filter((each) => /\.(js|css)$/.test(each))) {
      const text = (await readFile(`${folder}/${name}`, "utf8")).replaceAll(editor, "next.js");
      await writeFile(
        `${folder}/${name}`,
        name.endsWith("css") ? `${text} h1 { rotate: 1deg }` : text,
      );
    }
    writeServiceWorker(folder, await files());
  }

  /** Has the browser look for a new release, and gives what became of it. */
  const update = (page: Page) =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (worker && !["activated", "redundant"].includes(worker.state))
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker?.state;
    });

  test("a new release leaves the open page as it is, and is in use at the next visit", async ({
    page,
  }) => {
    const { player, server, folder } = await visit(page);
    await publish(folder);
    expect(await update(page)).toBe("activated");
    await server.close();
    await player.press("New game");
    await player.saveWords("Old editor", wordPairs);
    await expect(page.locator("h1")).toHaveCSS("rotate", "none");
    await page.reload();
    await expect(page.locator("h1")).toHaveCSS("rotate", "1deg");
    await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  });

  for (const [fault, spoil] of [
    ["half fetched", (file: string) => rm(file)],
    ["answered with a portal's page", (file: string) => writeFile(file, "<html>Sign in</html>")],
  ] as const) {
    test(`a release that is ${fault} leaves the game working`, async ({ page }) => {
      const { player, server, folder } = await visit(page);
      await publish(folder);
      await spoil(`${folder}/assets/next.js`);
      expect(await update(page)).toBe("redundant");
      await page.reload();
      await server.close();
      await page.reload();
      await player.press("New game");
      await player.saveWords("Still here", wordPairs);
      await expect(page.locator("h1")).toHaveCSS("rotate", "none");
    });
  }

  test("caches that were cleared fill again, however slowly the page arrives", async ({ page }) => {
    const { player, server } = await visit(page);
    const kept = () =>
      page.evaluate(
        async () => (await (await caches.open((await caches.keys())[0] ?? "")).keys()).length,
      );
    const files = await kept();
    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    server.middlewares.stack.unshift({
      route: "",
      handle: ({ url }: { url?: string }, _: unknown, next: () => void) =>
        void setTimeout(next, url?.endsWith("/") ? 3500 : 0),
    });
    await page.reload();
    await expect.poll(kept).toBe(files);
    await server.close();
    await page.reload();
    await expect(player.card(0)).toBeVisible();
  });
});
