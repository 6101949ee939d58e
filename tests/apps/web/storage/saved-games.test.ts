import { expect, test } from "vitest";
import type { Session } from "../../../../apps/web/src/session/session";
import { defaultSettings } from "../../../../apps/web/src/game/settings";
import { problems } from "../../../../apps/web/src/storage/format";
import { Device, gameOf, link, MemoryStorage } from "../device";

const movesOf = (session: Session) => gameOf(session).moves();

test("a reload or a new tab resumes the game, its hints and its clock", async () => {
  const [device, tab] = [new Device(), new MemoryStorage()];
  const first = await device.open(link({ preview: true }), tab);
  for (const kind of ["resume", "end-preview", "hint"] as const) first.send({ kind });
  device.tap(first, 0, 12, 1);
  device.wait(first, 5000);
  first.send({ kind: "pause" });
  for (const again of [await device.open("", tab), await device.open()]) {
    expect(again.scene.view).toEqual(first.scene.view);
    expect(again.scene).toMatchObject({ hints: 1, pause: "pause" });
  }
});

test("two tabs that play on from one game each keep their own, even once closed", async () => {
  const [device, tabA, tabB] = [new Device(), new MemoryStorage(), new MemoryStorage()];
  const a = await device.open(link(), tabA);
  device.tap(a, 0, 12);
  const b = await device.open("", tabB);
  device.tap(b, 1, 13);
  device.tap(a, 2, 5);
  expect(movesOf(await device.open("", tabB))).toEqual(movesOf(b));
  device.now += 1;
  expect(movesOf(await device.open("", tabA))).toEqual(movesOf(a));

  const later = await device.open();
  expect(movesOf(later)).toEqual(movesOf(a));
  device.clear(later);
  expect(movesOf(await device.open())).toEqual(movesOf(b));
});

test("a new game in one tab leaves the game that another is playing", async () => {
  const device = new Device();
  const a = await device.open(link());
  device.tap(a, 0);
  const b = await device.open();
  device.tap(a, 12);
  b.play(defaultSettings);
  expect(movesOf(await device.open())).toHaveLength(2);
});

test("a new game gives the old one up, but the daily board keeps it for later", async () => {
  const device = new Device();
  const session = await device.open(link());
  device.tap(session, 0);
  session.playDaily();
  device.tap(session, 3, 4);
  await session.follow(link());
  expect(movesOf(session)).toHaveLength(1);
  session.playAgain();
  session.playDaily();
  expect(movesOf(session)).toHaveLength(2);
  await session.follow(link());
  expect(movesOf(session)).toHaveLength(0);
});

test.each([
  ["cut short", (text: string) => text.slice(0, -9)],
  ["of another shape", () => '{"version":1,"data":[]}'],
  ["impossible", (text: string) => text.replace("pick 1", "pick 99")],
  ["of another board", (text: string) => text.replace("classic", "tough")],
])("a stored game that is %s is set aside, with a message", async (_, damage) => {
  const device = new Device();
  device.tap(await device.open(link()), 0);
  const [[key, text]] = [...device.shared.items].filter(([name]) => name.includes("/game/")) as [
    [string, string],
  ];
  device.shared.setItem(key, damage(text));
  const session = await device.open();
  expect([session.notices.all, movesOf(session)]).toEqual([[problems.damaged], []]);
  expect([...device.shared.items.values()]).toContain(damage(text));
  expect((await device.open()).notices.all).toEqual([]);
});

test("what a newer release stored is left as it is", async () => {
  const device = new Device();
  const newer = '{"version":3,"data":"?"}';
  device.shared.setItem("libmatch/settings", newer);
  device.database.set("deck/x", newer);
  const session = await device.open();
  session.play(defaultSettings);
  expect(session.notices.all).toEqual([problems.newer]);
  expect([device.shared.getItem("libmatch/settings"), device.database.get("deck/x")]).toEqual([
    newer,
    newer,
  ]);
});

test("a reload keeps a lit hint without counting it again, and a new best", async () => {
  const [device, tab] = [new Device(), new MemoryStorage()];
  const first = await device.open(link(), tab);
  device.tap(first, 0, 1);
  device.wait(first, 1400);
  device.tap(first, 12);
  first.send({ kind: "hint" });
  const second = await device.open("", tab);
  second.send({ kind: "hint" });
  expect(second.scene).toMatchObject({ hints: 1, hinted: first.scene.hinted });
  second.playAgain();
  device.clear(second);
  expect((await device.open("", tab)).scene).toMatchObject({ over: true, kept: "new-best" });
});

test("a game that was finished in a second tab stays finished when the first closes", async () => {
  const device = new Device();
  const idle = await device.open(link());
  device.tap(idle, 0, 12);
  device.clear(await device.open());
  idle.send({ kind: "hide" });
  const later = await device.open();
  expect([later.scene.begun, later.stores.games.unfinished()]).toEqual([false, []]);
});

test("a game that was left in its preview is the one that resumes", async () => {
  const device = new Device();
  const session = await device.open(link());
  device.tap(session, 0);
  await session.follow(link({ preview: true }));
  session.send({ kind: "resume" });
  device.wait(session, 1000);
  session.send({ kind: "hide" });
  expect((await device.open()).scene.view).toMatchObject({ previewing: true, now: 1000 });
});

test("dealing anew and dropping a game can both be undone", async () => {
  const device = new Device();
  const session = await device.open(link());
  device.tap(session, 0, 12);
  session.playAgain();
  session.playAgain();
  if (session.previous) session.resume(session.previous.game);
  expect(session.scene).toMatchObject({ seenBefore: false, view: { groupsFound: 1 } });
  session.playDaily();
  const { games } = session.stores;
  const waiting = games.unfinished();
  for (const game of waiting) games.drop(game);
  expect(games.unfinished()).toEqual([]);
  for (const game of waiting) games.restore(game);
  expect(games.unfinished()).toMatchObject([{ found: 1 }]);
});
