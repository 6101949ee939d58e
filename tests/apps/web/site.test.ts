// The built site, as files.
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { nameLanguages, namesPath } from "../../../apps/web/src/decks/artwork";
import { builtInDecks, letters, namesLanguageOf } from "../../../apps/web/src/decks/built-in";
import { projectFile, projectPath } from "../../libmatch/bindings/js/games";

const site = (file: string) => readFileSync(projectPath(`build/web/${file}`));

const weightOf = (files: string[]) =>
  files.reduce((sum, file) => sum + gzipSync(site(file)).length, 0);

test("the first load is under 185 KB gzipped", () => {
  const isCode = (file: string) => /\.(js|css)$/.test(file);
  const named =
    site("index.html")
      .toString()
      .match(/assets\/[\w.-]+/g) ?? [];
  const english = readdirSync(projectPath("build/web/assets")).flatMap((file) =>
    file.startsWith("en-") ? `assets/${file}` : [],
  );
  const first = weightOf(["index.html", ...named.filter(isCode), ...english]);
  expect(first).toBeGreaterThan(50_000);
  expect(first).toBeLessThan(185_000);
});

test("every deck that comes with the game has 32 different faces, and the artwork its credit", () => {
  for (const { faces, id } of builtInDecks.filter((deck) => !namesLanguageOf(deck.id))) {
    const looks = faces
      .flat()
      .map(({ name, picture }) => (id === letters.id ? name : site(picture ?? "").toString()));
    expect(new Set(looks).size).toBe(32);
  }
  expect(site("credits.txt").toString()).toContain("Fluent Emoji. Copyright (c) Microsoft");
});

test.each(nameLanguages)("no two pictures have one name in %s", (language) => {
  const names = JSON.parse(site(namesPath(language)).toString()) as Record<string, string>;
  expect(new Set(Object.values(names)).size).toBe(96);
});

test("the lock file names no download address", () => {
  expect(projectFile("apps/web/package-lock.json")).not.toContain('"resolved"');
});
