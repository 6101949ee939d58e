// Someone at the game, and the server that they find it on.
import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { preview } from "vite";
import english from "../../../../apps/web/src/language/catalogues/en";
import { formatsFor } from "../../../../apps/web/src/language/formats";
import { projectPath } from "../../../libmatch/bindings/js/games";
import { groupsOn } from "../device";

/** The moment at which every test starts: 26 December in the tests' time zone. */
const start = new Date("2026-12-25T20:00:00Z");

export const upload = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});
type Upload = ReturnType<typeof upload>;

export class Player {
  /** The words that they look for. */
  t = english(formatsFor("en"));

  constructor(
    readonly page: Page,
    readonly site: string,
  ) {}

  async open(fragment = "") {
    await this.page.goto(this.site + fragment);
    await expect(this.card(0)).toBeAttached();
    await this.look();
  }

  /** Takes the moment that a careful player does before using what has just appeared. */
  look = () => this.wait(410);

  card = (slot: number) => this.page.locator(`[role=grid] [data-slot="${slot}"]`);
  cards = (state: string) => this.page.locator(`[role=grid] [data-state="${state}"]`);
  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true }).last();
  sheet = (name: string | RegExp) => this.page.getByRole("dialog", { name });
  score = (name: string) =>
    this.page.locator(".app > .scores div", { hasText: name }).locator("dd");
  choose = (name: string | RegExp) =>
    this.page.getByRole("radio", { name }).check().then(this.look);
  word = (row: number, side: number) => this.page.getByLabel(`Word in row ${row}, side ${side}`);

  async press(name: string | RegExp) {
    await this.button(name).click();
    await this.look();
  }

  /** One of the switches that New game folds away. */
  async rule(name: string) {
    const rule = this.page.getByRole("switch", { name });
    await this.look();
    if (!(await rule.isVisible())) await this.page.getByText(this.t.moreRules).click();
    await this.look();
    return rule;
  }

  /** Gives files to the chooser with this label. */
  give = (label: string, ...files: Upload[]) =>
    this.page.getByLabel(label, { exact: true }).setInputFiles(files);

  /** The file that this button saves. */
  async download(name: string): Promise<Upload> {
    const saved = this.page.waitForEvent("download");
    await this.press(name);
    return upload((await saved).suggestedFilename(), await readFile(await (await saved).path()));
  }

  /** The page's clock stands still, except for this. */
  wait = (milliseconds: number) => this.page.clock.runFor(milliseconds);

  async tap(...slots: number[]) {
    // A real click, without the wait for the card to stand still.
    for (const slot of slots) await this.card(slot).click({ force: true });
  }

  /** Turns these cards, and waits for them to be put away. */
  async miss(...slots: number[]) {
    await this.tap(...slots);
    await this.wait(2400);
  }

  /** Matches these groups, and waits for the ending. */
  async clear(groups: number[][]) {
    await this.tap(...groups.flat());
    await this.wait(100); // for the page's effects, which wait for a frame
    await this.wait(1600);
  }

  /** The seed of the board on the table, from its link. */
  async seed(): Promise<bigint> {
    return BigInt(/seed=(\d+)/.exec(await this.link())?.[1] ?? -1);
  }

  /** The slots of each group on the table. */
  async groups(): Promise<number[][]> {
    const fields = new URLSearchParams(await this.link());
    return groupsOn(
      await this.page.locator("[role=grid] [data-slot]").count(),
      BigInt(fields.get("seed") ?? 0),
      Number(fields.get("group")),
      fields.has("sided"),
    );
  }

  async link(): Promise<string> {
    await this.press(this.t.share.title);
    const address = await this.page.getByRole("textbox", { name: this.t.link }).inputValue();
    await this.press(this.t.close);
    return new URL(address).hash;
  }

  /** A first visit that makes a deck, and is left in New game with that deck chosen. */
  async openWithWords(name: string, text: string) {
    await this.open();
    await this.press("New game");
    await this.saveWords(name, text);
  }

  async saveWords(name: string, text: string) {
    await this.press(this.t.newDeck);
    await this.page.getByRole("textbox", { name: this.t.name, exact: true }).fill(name);
    await this.importWords(text);
    await this.press(this.t.saveDeck);
    await expect(this.page.getByRole("radio", { name })).toBeChecked();
  }

  async importWords(text: string) {
    await this.press(this.t.import);
    await this.give(this.t.chooseFile, upload("Words.txt", text));
    await this.press(this.t.addPairs(text.split("\n").length));
  }

  /** A picture file of a blend of colours. */
  async picture(name: string, hue: number, width = 600, height = 400) {
    const address = await this.page.evaluate(
      (size) => {
        const canvas = Object.assign(document.createElement("canvas"), size);
        const context = canvas.getContext("2d");
        if (!context) return "";
        context.fillStyle = context.createLinearGradient(0, 0, size.width, size.height);
        context.fillStyle.addColorStop(0, `hsl(${size.hue} 70% 70%)`);
        context.fillStyle.addColorStop(1, `hsl(${size.hue + 50} 70% 35%)`);
        context.fillRect(0, 0, size.width, size.height);
        return canvas.toDataURL("image/jpeg");
      },
      { width, height, hue },
    );
    return {
      name,
      mimeType: "image/jpeg",
      buffer: Buffer.from(address.split(",")[1] ?? "", "base64"),
    };
  }

  async expectNoScrolling() {
    const outside = await this.page.evaluate(() =>
      [
        ...document.querySelectorAll(
          "html, .app > :not(dialog), .card, .app > * > button, .app > .scores > *",
        ),
      ]
        .filter((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
        })
        .map((element) => element.outerHTML.slice(0, 80)),
    );
    expect(outside).toEqual([]);
  }
}

export async function stopClock({ clock }: BrowserContext) {
  await clock.install({ time: start.getTime() - 60_000 });
  await clock.pauseAt(start);
}

/**
 * A test with a `player` also fails on an error in the page, or a request outside the site's
 * folder. A `pupil` has a profile of their own.
 */
export const test = base.extend<{ player: Player; pupil: Player }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this
    async ({}, use) => {
      const server = await preview({
        root: projectPath("apps/web"),
        base: "/some/folder/",
        appType: "mpa",
        preview: { port: 0 },
      });
      await use(server.resolvedUrls?.local[0] ?? "");
      await server.close();
    },
    { scope: "worker" },
  ],
  player: async ({ context, page, site }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:.*/, site)
          .startsWith(site)
      )
        faults.push(request.url());
    });
    await stopClock(context);
    await use(new Player(page, site));
    expect(faults).toEqual([]);
  },
  pupil: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    await stopClock(context);
    await use(new Player(await context.newPage(), site));
    await context.close();
  },
});

export const wordPairs = `the cat\tle chat
butterfly\tle papillon
thank you very much\tmerci beaucoup
library\tla bibliothèque
7 × 8\t56
good morning\tдоброе утро
peace\tسلام
speed limit\tGeschwindigkeitsbegrenzung`;
