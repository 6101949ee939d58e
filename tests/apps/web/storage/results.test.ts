import { expect, test } from "vitest";
import { defaultSettings, type Settings } from "../../../../apps/web/src/game/settings";
import { Device, gameOf, groupsOn, link } from "../device";

test("a best result gives way only to a better one, whichever tab wins first", async () => {
  const device = new Device();
  const tabs = [await device.open(), await device.open(), await device.open()];
  const outcomes = tabs.map((session, index) => {
    for (let miss = 0; miss < ([1, 2, 0][index] ?? 0); ++miss) {
      device.miss(session);
    }
    device.clear(session);
    return [session.scene.kept, session.stores.results.best(defaultSettings)?.turns];
  });
  expect(outcomes).toEqual([
    ["new-best", 9],
    [null, 9],
    ["new-best", 8],
  ]);
});

test("each setting has its own best", async () => {
  const device = new Device();
  for (const part of [
    {},
    { size: "warm-up" },
    { group: 3 },
    { countdown: true },
    { players: "hard" },
    { lives: true },
  ] as const) {
    const session = await device.open();
    session.play({ ...defaultSettings, ...part });
    device.clear(session);
  }
  expect((await device.open()).stores.results.bests().map((best) => best.turns)).toEqual([
    6, 5, 8, 8, 8, 8,
  ]);
});

test("a game with a hint, a lost one, a late one and one among friends set no best", async () => {
  const device = new Device();
  const begin = async (part: Partial<Settings>) => {
    const session = await device.open();
    session.play({ ...defaultSettings, ...part });
    return session;
  };
  const hinted = await begin({ preview: true });
  for (const kind of ["resume", "end-preview", "hint"] as const) hinted.send({ kind });
  device.clear(hinted);

  const lost = await begin({ preview: true, players: "perfect" });
  for (const kind of ["resume", "end-preview"] as const) lost.send({ kind });
  device.miss(lost);
  device.wait(lost, 60_000);

  const late = await begin({ countdown: true });
  device.tap(late, 0);
  device.wait(late, 80_000);

  const friends = await begin({ players: 2 });
  device.clear(friends);

  const endings = [hinted, lost, late, friends].map((session) => session.scene.view.ending);
  expect(endings).toEqual(["won", "won", "timed-out", "won"]);
  expect(friends.stores.results.bests()).toEqual([]);
});

test("a daily board keeps its first finish, and days in a row are counted", async () => {
  const device = new Device();
  const session = await device.open();
  session.playDaily();
  device.tap(session, 0, 1);
  device.wait(session, 1400);
  device.clear(session);
  session.playDaily();
  device.clear(session);
  expect([session.scene.view.turns, session.scene.kept]).toEqual([12, null]);
  expect(session.stores.results.daily("2026-12-25")?.marks).toHaveLength(13);

  device.now += 86_400_000;
  session.playDaily();
  device.clear(session);
  expect(
    ["26", "27", "28"].map((date) => session.stores.results.streak(`2026-12-${date}`)),
  ).toEqual([2, 2, 0]);
});

test("a board that this device has shown does not count, however the first go ended", async () => {
  const device = new Device();
  const session = await device.open(link());
  device.miss(session);
  device.clear(session);
  await session.follow(link());
  device.clear(session);
  expect([session.scene.seenBefore, session.stores.results.best(defaultSettings)?.turns]).toEqual([
    true,
    9,
  ]);
  expect(gameOf(session).notes.get("seen-before")).toBe("yes");

  session.playDaily();
  device.miss(session);
  session.playAgain();
  session.playDaily();
  device.clear(session);
  expect([session.scene.seenBefore, session.stores.results.daily(session.today)]).toEqual([
    true,
    undefined,
  ]);
});

test("a win on time against the computer is kept, and a best can be cleared", async () => {
  const device = new Device();
  const session = await device.open(link({ players: "easy", countdown: true }));
  device.tap(session, ...groupsOn(16, 42n).slice(0, 2).flat());
  device.wait(session, 80_000);
  const { results } = session.stores;
  expect(results.bests()).toMatchObject([{ matches: 2, against: 0 }]);
  results.clearBest(session.scene.deal.settings);
  expect(results.bests()).toEqual([]);
});

test("a best that storage could not keep is not called one", async () => {
  const device = new Device();
  const session = await device.open(link());
  device.shared.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
  device.clear(session);
  expect(session.scene.kept).toBe("failed");
});
