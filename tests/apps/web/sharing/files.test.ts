import { expect, test } from "vitest";
import { backupFile, deckFile, readFile } from "../../../../apps/web/src/sharing/files";
import { Device, wordsOf } from "../device";

const read = (text: string, side = 400) => readFile(new Blob([text]), () => Promise.resolve(side));
const good = deckFile({
  name: "Dots",
  faces: [[{ name: "red", picture: "data:image/png;base64,AA" }]],
});

test("restoring merges: it loses nothing that is there, and adds nothing twice", async () => {
  const [old, fresh] = [new Device(), new Device()];
  const [there, here] = [await old.open(), await fresh.open()];
  await there.keepDeck("French", wordsOf(8));
  old.miss(there);
  old.clear(there);
  there.playDaily();
  old.clear(there);
  await here.keepDeck("French", wordsOf(9));
  fresh.clear(here);

  const backup = await read(backupFile(there.stores.backup()));
  await here.stores.merge(backup);
  await here.stores.merge(backup);
  const { decks, bests, dailies } = (await fresh.open()).stores.backup();
  expect(decks.map(({ name, faces }) => [name, faces.length])).toEqual([
    ["French", 9],
    ["French (2)", 8],
  ]);
  expect(bests[0]?.turns).toBe(8);
  expect(Object.keys(dailies)).toEqual(["2026-12-25"]);
});

test("a deck's file opens after an editor has given it a byte-order mark", async () => {
  expect((await read(`\uFEFF${good}\r\n`)).decks).toMatchObject([{ name: "Dots" }]);
});

test.each([
  ["cat,chat", "no deck or backup"],
  [good.slice(0, -5), "cut short"],
  [good.replace('"version":1', '"version":2'), "newer version"],
  [good.replace("data:image/png", "/a.png?"), "“picture”"],
  [good.replace("Dots", "x".repeat(41)), "“name”"],
])("the file %s is refused", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("a picture that unpacks to a huge one is refused", async () => {
  await expect(read(good, 20_000)).rejects.toThrow("too large");
});
