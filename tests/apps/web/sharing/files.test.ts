import { expect, test } from "vitest";
import { backupFile, deckFile, readFile } from "../../../../apps/web/src/sharing/files";

const read = (text: string, side = 400) => readFile(new Blob([text]), () => Promise.resolve(side));
const good = deckFile({
  name: "Dots",
  faces: [[{ name: "red", picture: "data:image/png;base64,AA" }]],
});

test("a deck's file opens after an editor has given it a byte-order mark", async () => {
  expect(await read(`\uFEFF${good}\r\n`)).toMatchObject({ decks: [{ name: "Dots" }] });
});

test.each([
  ["cat,chat", "file-unknown"],
  [good.slice(0, -5), "file-unknown"],
  [good.replace('"version":1', '"version":4'), "file-newer"],
  [good.replace("data:image/png", "/a.png?"), "picture"],
  [good.replace("Dots", "x".repeat(41)), "name"],
])("the file %s is refused", async (text, message) => {
  expect(Object.values(await read(text))).toContain(message);
});

test.each([
  [{ age: 0, choices: 2 }, "age"],
  [{ age: 1, choices: 513 }, "choices"],
])("a backup whose recall test %j gives no estimate is refused", async (bad, name) => {
  const game = { id: "a", played: 0, kind: "words" as const, tests: [{ ...bad, recalled: true }] };
  const text = backupFile({
    decks: [],
    players: [{ bests: [], dailies: {}, tested: [game], stars: [], practice: {} }],
  });
  expect(await read(text)).toEqual({ kind: "file-damaged", name });
});

test("a picture that unpacks to a huge one is refused", async () => {
  expect(await read(good, 20_000)).toEqual({ kind: "file-picture" });
});
