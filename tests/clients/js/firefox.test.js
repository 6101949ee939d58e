import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { pathOf } from "./tools.js";
import { tour } from "./tour.js";

test("the browser game plays, and is painted, in Firefox", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    defaultViewport: { width: 360, height: 640 },
  });
  t.after(() => browser.close());
  t.diagnostic(await browser.version());
  const page = await browser.newPage();
  await tour(t, "firefox", {
    goto: (address) => page.goto(address),
    evaluate: (...given) => page.evaluate(...given),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: async () => Buffer.from(await page.screenshot()),
  });
});
