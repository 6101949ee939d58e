// What makes the site work offline and installable: its manifest, its icons and its service worker.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { buildSync } from "esbuild";
import type { Plugin } from "vite";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const background = "#f3ebdc";

export const installable = (): Plugin => ({
  name: "installable",
  async generateBundle() {
    await initWasm(readFileSync(here("node_modules/@resvg/resvg-wasm/index_bg.wasm")));
    // With a margin, since a home screen cuts its own shape out.
    const icon = readFileSync(here("src/styles/icon.svg"), "utf8").replace(
      "0 0 32 32",
      "-8 -8 48 48",
    );
    const icons = [180, 192, 512].map((side) => {
      const src = `icons/${side}.png`;
      const source = new Resvg(icon, { background, fitTo: { mode: "width", value: side } })
        .render()
        .asPng();
      this.emitFile({ type: "asset", fileName: src, source });
      return { src, sizes: `${side}x${side}`, type: "image/png", purpose: "any maskable" };
    });
    const manifest = {
      name: "Memory",
      start_url: ".",
      scope: ".",
      display: "standalone",
      background_color: background,
      theme_color: background,
      icons,
    };
    this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(manifest) });
  },
});

const hashOf = (bytes: Buffer | string) => createHash("sha256").update(bytes).digest("base64");

/** Writes the service worker for these files of a site's folder. */
export function writeServiceWorker(folder: string, urls: string[]): void {
  const siteFiles = JSON.stringify(
    urls.map((url) => ({ url, integrity: `sha256-${hashOf(readFileSync(join(folder, url)))}` })),
  );
  buildSync({
    entryPoints: [here("service-worker.ts")],
    outdir: folder,
    bundle: true,
    minify: true,
    define: { siteFiles, release: JSON.stringify(hashOf(siteFiles).slice(0, 12)) },
  });
}

export const serviceWorker = (): Plugin => ({
  name: "service-worker",
  writeBundle: ({ dir = "" }, bundle) => writeServiceWorker(dir, Object.keys(bundle)),
});
