// The files that the build takes from npm packages: the decks' pictures, and everyone's licence.
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import lock from "./package-lock.json";
import { artwork, nameLanguages, namesPath, picturePath, plainName } from "./src/decks/artwork";

const packageFolder = (name: string) => new URL(`node_modules/${name}/`, import.meta.url);
const packageFile = (name: string, file: string) =>
  readFileSync(new URL(file, packageFolder(name)), "utf8");

const artworkPackage = "@iconify-json/fluent-emoji-flat";

export const pictures = (): Plugin => ({
  name: "pictures",
  generateBundle() {
    const { icons, width, height } = JSON.parse(packageFile(artworkPackage, "icons.json")) as {
      icons: Record<string, { body: string } | undefined>;
      width: number;
      height: number;
    };
    for (const name of Object.values(artwork).flat()) {
      const { body } = icons[name] ?? this.error(`${artworkPackage} has no picture "${name}".`);
      const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
      this.emitFile({ type: "asset", fileName: picturePath(name), source });
    }
  },
});

/** CLDR's short name for each emoji. */
function namesIn(language: string): Map<string, string | undefined> {
  const text = packageFile("cldr-annotations-full", `annotations/${language}/annotations.json`);
  const { annotations } = (
    JSON.parse(text) as { annotations: { annotations: Record<string, { tts?: string[] }> } }
  ).annotations;
  return new Map(Object.entries(annotations).map(([emoji, { tts }]) => [emoji, tts?.[0]]));
}

export const pictureNames = (): Plugin => ({
  name: "picture-names",
  generateBundle() {
    const emojis = new Map(
      Array.from(namesIn("en"), ([emoji, name = ""]) => [
        name.toLowerCase().replaceAll("-", " "),
        emoji,
      ]),
    );
    const catalogues = readdirSync(new URL("src/language/catalogues", import.meta.url));
    for (const language of new Set([
      ...nameLanguages,
      ...catalogues.map((file) => file.replace(".ts", "")),
    ])) {
      const names = namesIn(language);
      const entries = Object.values(artwork)
        .flat()
        .map((name) => [
          picturePath(name),
          names.get(emojis.get(plainName(name)) ?? "") ??
            this.error(`CLDR has no "${name}" in ${language}.`),
        ]);
      this.emitFile({
        type: "asset",
        fileName: namesPath(language),
        source: JSON.stringify(Object.fromEntries(entries)),
      });
    }
  },
});

function licenceOf(name: string): string {
  // The artwork's package names its licence, MIT, but does not hold the text.
  if (name === artworkPackage) {
    const owner = "Fluent Emoji. Copyright (c) Microsoft Corporation.";
    return licenceOf("libmatch").replace(/^Copyright.*/m, owner);
  }
  const file = readdirSync(packageFolder(name)).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file.`);
  return packageFile(name, file);
}

export const credits = (): Plugin => ({
  name: "credits",
  generateBundle() {
    const shipped = Object.entries(lock.packages).filter(
      ([path, about]) => path && !("dev" in about),
    );
    const source = ["libmatch", ...shipped.map(([path]) => path.replace("node_modules/", ""))]
      .map((name) => `${name}\n${"=".repeat(name.length)}\n\n${licenceOf(name).trim()}\n`)
      .join("\n\n");
    this.emitFile({ type: "asset", fileName: "credits.txt", source });
  },
});
