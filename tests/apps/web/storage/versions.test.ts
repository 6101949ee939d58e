// data/version-N.json is what version N stored and linked to. It is never edited: a later version
// adds a file of its own, and goes on passing these tests.
import { describe, expect, test } from "vitest";
import { readFile } from "../../../../apps/web/src/sharing/files";
import one from "../data/version-1.json" with { type: "json" };
import two from "../data/version-2.json" with { type: "json" };
import { Device, laidOut, MemoryStorage, storageOf } from "../device";

function storedDevice(fixture: typeof one | typeof two) {
  const device = new Device();
  device.shared = storageOf(fixture.localStorage);
  device.database = new Map(Object.entries(fixture.indexedDB));
  return device;
}

const sizesOf = (decks: { name: string; faces: unknown[] }[]) =>
  decks.map(({ name, faces }) => `${name} ${faces.length}`);

describe.each([
  {
    version: 1,
    fixture: one,
    scene: { hints: 1, view: { groupsFound: 1, turns: 2 } },
    chosen: { theme: "dark", settings: { size: "warm-up", players: "hard" } },
    decks: ["Dots 6", "French 6"],
    bests: [14],
    marks: ["miss", "slip"],
  },
  {
    version: 2,
    fixture: two,
    scene: {
      pause: "pause",
      view: { turns: 1, rules: { lives: 3 } },
      pictures: [expect.stringContaining("data:image/gif")],
    },
    chosen: { settings: { size: "whole", lives: true } },
    decks: ["Draft 1", "Mixed 4", "Words 13"],
    bests: [9, 13],
    marks: ["miss", "lucky"],
  },
])("version $version", ({ fixture, scene, chosen, decks, bests, marks }) => {
  test("a stored game resumes with its own deck, from a reload and from a new tab", async () => {
    for (const tab of [storageOf(fixture.sessionStorage), new MemoryStorage()]) {
      const session = await storedDevice(fixture).open("", tab);
      expect(session.notices.all).toEqual([]);
      expect(laidOut(session)).toEqual(fixture.game);
      expect(session.scene).toMatchObject(scene);
    }
  });

  test("stored settings, decks and results are read", async () => {
    const session = await storedDevice(fixture).open();
    const { ownDecks, results } = session.stores;
    expect(session).toMatchObject(chosen);
    expect(sizesOf(ownDecks.all)).toEqual(decks);
    expect(results.bests().map((best) => best.turns)).toEqual(bests);
    expect(results.daily("2026-12-25")?.marks.slice(0, 2)).toEqual(marks);
    expect(session.notices.all).toEqual([]);
  });

  test.each(Object.entries(fixture.links))(
    "%s deals the board that it always did",
    async (link, board) => {
      expect(laidOut(await new Device().open(link))).toEqual(board);
    },
  );
});

test("a deck's file and a backup of version 1 open whole", async () => {
  const read = (text: string) => readFile(new Blob([text]), () => Promise.resolve(1));
  const [deck, backup] = [await read(two.deckFile), await read(two.backupFile)];
  expect(JSON.stringify(deck.decks[0]?.faces[0])).toMatch(/"red".*"data:image\/gif.*"rouge"/);
  expect(sizesOf(backup.decks)).toEqual(["Mixed 4", "Words 13"]);
  expect([backup.bests.length, Object.keys(backup.dailies)]).toEqual([2, ["2026-12-25"]]);
});
