// Running a tool, and opening what it built in Chromium.
import { execFileSync, execSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import puppeteer from "puppeteer-core";

export const run = (tool, ...given) =>
  execFileSync(`node_modules/.bin/${tool}`, given, { encoding: "utf8" });

export const pathOf = (program) => execSync(`command -v ${program}`).toString().trim();

/** Puts a page beside a folder's `main.js`. */
export function withPage(folder) {
  copyFileSync("app/index.html", join(folder, "index.html"));
  return folder;
}

const types = { js: "text/javascript", html: "text/html", css: "text/css", svg: "image/svg+xml" };

/** Serves a folder on this machine until the test ends, and gives its address. */
export async function serve(test, folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const type = types[path.split(".").at(-1)];
    const body = await readFile(join(folder, path)).catch(() => null);
    response.writeHead(body ? 200 : 404, type && { "content-type": type }).end(body);
  }).listen(0, "127.0.0.1");
  test.after(() => {
    server.closeAllConnections();
    server.close();
  });
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The folder's page, once it has loaded without an error. */
export async function open(test, folder) {
  const browser = await puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? pathOf("chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
  test.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(await serve(test, folder));
  if (errors.length > 0) throw errors[0];
  return page;
}

export const textOf = (page) => page.evaluate(() => document.body.textContent.trim());
