// A visit to the browser game in any browser, judged by its pixels: a page can be laid out rightly
// and still be painted wrongly. With SCREENSHOTS=folder it saves every screen.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { setTimeout as wait } from "node:timers/promises";
import { deal } from "libmatch";
import { PNG } from "pngjs";
import { serve } from "./tools.js";

const link =
  "#v=2&seed=42&size=warm-up&group=2&players=1&preview=0&countdown=0&lives=1&deck=animals";
const faces = [...deal(12, 42n)];
const pairs = [0, 1, 2, 3, 4, 5].map((face) => [faces.indexOf(face), faces.lastIndexOf(face)]);
const card = (slot) => `[role=grid] [data-slot="${slot}"]`;

/** In the page: the box of the last element of this selector or name, once it can be hit. */
function boxOf(wanted) {
  const named = (each) => (each.ariaLabel ?? each.textContent).trim().startsWith(wanted);
  const all = document.querySelectorAll(wanted.startsWith("[") ? wanted : "button");
  const found = [...all].findLast((each) => wanted.startsWith("[") || named(each));
  found?.scrollIntoView({ block: "nearest" });
  const { x = 0, y = 0, width = 0, height = 0 } = found?.getBoundingClientRect() ?? {};
  const still = document.getAnimations().every((each) => each.playState !== "running");
  const hit = found?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  return still && hit ? { x, y, width, height } : null;
}

/** In the page: adds a photo of stripes so fine that, scaled well, it is an even grey. */
async function addStripes() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 3000 });
  const context = canvas.getContext("2d");
  context.fillRect(0, 0, 3000, 3000);
  context.fillStyle = "white";
  for (let x = 0; x < 3000; x += 2) context.fillRect(x, 0, 1, 3000);
  const files = new DataTransfer();
  files.items.add(new File([await new Promise((done) => canvas.toBlob(done))], "stripes.png"));
  const input = document.querySelector("[type=file][multiple]");
  input.files = files.files;
  input.dispatchEvent(new Event("change"));
}

/** The brightness of each pixel in the middle of a box, from 0 to 255. */
function pixelsIn(png, { x, y, width, height }) {
  const pixels = [];
  for (let row = Math.round(y + height * 0.15); row < y + height * 0.85; ++row) {
    for (let column = Math.round(x + width * 0.15); column < x + width * 0.85; ++column) {
      const at = 4 * (row * png.width + column);
      pixels.push((png.data[at] + png.data[at + 1] + png.data[at + 2]) / 3);
    }
  }
  return pixels;
}

const shareOf = (pixels, holds) => pixels.filter(holds).length / pixels.length;

/** `browser` can `goto`, `evaluate` a function, `click` a point, `type`, and take a `screenshot`. */
export async function tour(test, name, browser) {
  async function find(wanted) {
    for (let tries = 0; tries < 300; ++tries) {
      const box = await browser.evaluate(boxOf, wanted);
      if (box) return box;
      await wait(100);
    }
    assert.fail(`"${wanted}" never came within reach.`);
  }
  async function press(...all) {
    for (const wanted of all) {
      await find(wanted);
      await wait(450); // or the game takes it for half of a double tap
      const { x, y, width, height } = await find(wanted);
      await browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
    }
  }
  /** Waits until the picture has no `fault`, since painting can lag behind the page. */
  async function look(screen, wanted, fault = () => "") {
    const folder = process.env.SCREENSHOTS;
    await find(wanted);
    if (folder) await wait(1500);
    for (let tries = 20; ; --tries) {
      const bytes = await browser.screenshot();
      if (folder) await writeFile(`${folder}/${screen}-${name}.png`, bytes);
      const found = await fault(PNG.sync.read(bytes));
      if (!found) return;
      assert.ok(tries > 0, `On "${screen}", ${found}.`);
      await wait(250);
    }
  }
  /** Backs are dark. Fronts are light, with something drawn on them. */
  const expectPainted = (screen, count, up) =>
    look(screen, card(0), async (png) => {
      for (let slot = 0; slot < count; ++slot) {
        const light = shareOf(pixelsIn(png, await find(card(slot))), (level) => level > 200);
        const right = up.includes(slot) ? light > 0.25 && light < 0.99 : light < 0.2;
        if (!right) return `card ${slot} is painted wrongly`;
      }
    });
  async function miss(...slots) {
    await press(...slots.map(card));
    await wait(1500);
  }

  await browser.goto((await serve(test, "site")) + link);
  await expectPainted("dealt", 12, []);
  await miss(pairs[0][0], pairs[1][0]);
  await miss(pairs[0][1], pairs[2][0]);
  await press(...[...pairs[0], pairs[1][0]].map(card));
  await expectPainted("playing", 12, [...pairs[0], pairs[1][0]]);
  await press("Pause");
  await look("paused", "Resume");
  await press("Resume", ...[pairs[1][1], ...pairs.slice(2).flat()].map(card));
  await look("review", "Close");
  await press("Turn 2");
  await look("slip", "Close");
  await press("Close", "Close");
  for (const sheet of ["Daily board", "Best results", "Unfinished games"]) {
    await press(sheet);
    await look(sheet.split(" ")[0].toLowerCase(), "Close");
    await press("Close");
  }

  await press("New game");
  await look("new-game", "Close");
  await press("New deck", "Import", "[wrap=off]");
  await browser.type("sights - Sehenswürdigkeiten\ncat - Katze\ndoor - Tür");
  await look("import", "Add 3 pairs");
  await press("Add 3 pairs");
  await browser.evaluate(addStripes);
  const photo = await find("[data-picture] img");
  const isGrey = (level) => Math.abs(level - 128) < 12;
  await look(
    "editor",
    "Save deck",
    (png) => shareOf(pixelsIn(png, photo), isGrey) < 0.95 && "the photo is grainy",
  );
  await press("Remove row 4", "Save deck", "Deal 6 cards", card(0));
  await expectPainted("words", 6, [0]);
  await press("Share this board");
  await look("share", "Copy link");
  const address = await browser.evaluate(() => document.querySelector("[readonly]").value);
  await browser.goto("about:blank");
  await browser.goto(address.replace("seed=", "seed=1&old="));
  await look("guest", "In your decks");
}
