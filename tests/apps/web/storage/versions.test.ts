// data/version-N.json is what version N stored and linked to. It is never edited: a later version
// adds a file of its own, and goes on passing these tests.
import { describe, expect, test } from "vitest";
import { type Backup, readFile } from "../../../../apps/web/src/sharing/files";
import { sceneOf } from "../../../../apps/web/src/state/queries";
import one from "../data/version-1.json" with { type: "json" };
import two from "../data/version-2.json" with { type: "json" };
import three from "../data/version-3.json" with { type: "json" };
import four from "../data/version-4.json" with { type: "json" };
import { Device, laidOut, sizesOf, storageOf } from "../device";

function storedDevice(fixture: typeof one | typeof two | typeof three | typeof four) {
  const device = new Device();
  device.local = storageOf(fixture.localStorage);
  device.database = new Map(Object.entries(fixture.indexedDB));
  return device;
}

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
    },
    chosen: { settings: { size: "whole", lives: true } },
    decks: ["Draft 1", "Mixed 4", "Words 13"],
    bests: [9, 13],
    marks: ["miss", "lucky"],
  },
  {
    version: 3,
    fixture: three,
    scene: { helpedOnTurn: 2, deal: { level: 3, fitted: { lives: 2 } }, view: { assisted: true } },
    chosen: {
      language: "de",
      speech: true,
      stars: [3, 3],
      tested: [{ tests: [{ recalled: true }] }],
    },
    decks: ["Mixed 4", "Words 13"],
    bests: [13],
    marks: ["miss", "match"],
  },
  {
    version: 4,
    fixture: four,
    scene: { pause: "pause", view: { groupsFound: 1, sides: true, rules: { timePerMatch: 7000 } } },
    chosen: {
      profile: { name: "Second", portrait: "owl" },
      missTime: "until-tap",
      evidence: { length: 3 },
      others: [{ profile: { name: "First" }, stars: [3] }],
    },
    decks: ["Times 9", "Words 4"],
    bests: [13],
    marks: ["miss", "lucky"],
  },
])("version $version", ({ fixture, scene, chosen, decks, bests, marks }) => {
  test("a stored game resumes with its own deck, from a reload and from a new tab", async () => {
    for (const session of [storageOf(fixture.sessionStorage), undefined]) {
      const first = await storedDevice(fixture).open("", session);
      for (const tab of [first, await first.reload()]) {
        expect([tab.notices, tab.state.waiting]).toEqual([[], []]);
        expect(laidOut(tab)).toEqual(fixture.game);
        expect(sceneOf(tab.table, false)).toMatchObject(scene);
      }
    }
  });

  test("stored settings, decks and results are read, and are the same once rewritten", async () => {
    const first = await storedDevice(fixture).open();
    for (const { state } of [first, await first.reload()]) {
      expect(state).toMatchObject({ ...chosen, notices: [] });
      expect(sizesOf(state.decks)).toEqual(decks);
      expect(Object.values(state.bests).map((best) => best.turns)).toEqual(bests);
      expect(state.dailies["2026-12-25"]?.marks.slice(0, 2)).toEqual(marks);
    }
  });

  test.each(Object.entries(fixture.links))(
    "%s deals the board that it always did",
    async (link, board) => {
      // Tough was 4 x 9, and its slots now lie as a square.
      const shape = link.includes("size=tough") ? { rows: 6, columns: 6 } : {};
      expect(laidOut(await new Device().open(link))).toEqual({ ...board, ...shape });
    },
  );
});

test("a deck's file and a backup of version 1 open whole", async () => {
  const read = async (text: string) =>
    (await readFile(new Blob([text]), () => Promise.resolve(1))) as Backup;
  const [deck, backup] = [await read(two.deckFile), await read(two.backupFile)];
  expect(JSON.stringify(deck.decks[0]?.faces[0])).toMatch(/"red".*"data:image\/gif.*"rouge"/);
  expect(sizesOf(backup.decks)).toEqual(["Mixed 4", "Words 13"]);
  expect(backup.players).toMatchObject([{ bests: { length: 2 }, dailies: { "2026-12-25": {} } }]);
});

test("a game of version 2 keeps its picture", async () => {
  const tab = await (await storedDevice(two).open()).reload();
  expect(JSON.stringify(tab.table.deal.own)).toContain("data:image/gif");
});

test("a game that only a tab held, or that it had played on its own way, is kept", async () => {
  const alone = storedDevice(two);
  alone.local.removeItem("libmatch/game/te");
  const first = await alone.open("", storageOf(two.sessionStorage));
  expect(laidOut(await first.device.open())).toEqual(two.game);

  const held = two.sessionStorage["libmatch/game"].replace(/pick \d+/, "pick 6");
  const forked = await storedDevice(two).open("", storageOf({ "libmatch/game": held }));
  expect([forked.table.record, (await forked.reload()).state.waiting.length]).toEqual([
    expect.stringContaining("pick 6"),
    1,
  ]);
});

test("a draft of version 2 whose deck another tab had changed is kept beside that deck", async () => {
  const device = storedDevice(two);
  const draft = two.localStorage["libmatch/draft/typing"].replace('"typed"', '"t7"');
  device.local.setItem("libmatch/draft/typing", draft);
  expect(sizesOf((await (await device.open()).reload()).state.decks)).toEqual([
    "Draft 1",
    "Mixed 4",
    "Words 13",
  ]);
});

test("a deck's file and a backup of version 2 open whole", async () => {
  const tab = await new Device().open();
  await tab.commands.openFile(new Blob([three.deckFile]));
  expect(tab.state.decks).toMatchObject([{ name: "Words", languages: ["en", "fr"] }]);
  await tab.commands.openFile(new Blob([three.backupFile]));
  expect([sizesOf(tab.state.decks), tab.state.stars, tab.state.tested.length]).toEqual([
    ["Mixed 4", "Words 13"],
    [3, 3],
    1,
  ]);
});

test("a backup of version 3 opens whole", async () => {
  const tab = await new Device().open();
  await tab.commands.openFile(new Blob([four.backupFile]));
  const [second] = tab.state.others;
  expect([sizesOf(tab.state.decks), tab.state.stars]).toEqual([["Times 9", "Words 4"], [3]]);
  expect([second?.profile.name, Object.keys(second?.practice ?? {}).length]).toEqual(["Second", 5]);
});
