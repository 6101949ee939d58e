import { expect, test } from "vitest";
import { streakOf } from "../../../../apps/web/src/game/results";
import { defaultSettings } from "../../../../apps/web/src/game/settings";
import { loadLanguage } from "../../../../apps/web/src/language/language";
import { verdictOf } from "../../../../apps/web/src/language/narration";
import { Device, link } from "../device";

test("a best result gives way only to a better one, and clearing it can be undone", async () => {
  const tab = await new Device().open();
  const outcomes = [1, 2, 0].map((misses) => {
    tab.deal();
    for (let miss = 0; miss < misses; ++miss) tab.miss();
    tab.clear();
    return [tab.table.kept, ...Object.values(tab.state.bests).map(({ turns }) => turns)];
  });
  expect(outcomes).toEqual([
    ["new-best", 9],
    [null, 9],
    ["new-best", 8],
  ]);
  const { bests } = tab.state;
  tab.commands.clearBest(defaultSettings);
  expect(tab.state.bests).toEqual({});
  tab.commands.undoRemoval();
  expect((await tab.reload()).state.bests).toEqual(bests);
});

test("each setting has its own best", async () => {
  const tab = await new Device().open();
  for (const part of [
    {},
    { size: "warm-up" },
    { group: 3 },
    { countdown: true },
    { players: "hard" },
    { lives: true },
  ] as const) {
    tab.deal({ ...defaultSettings, ...part });
    tab.clear();
  }
  expect(Object.values((await tab.reload()).state.bests).map((best) => best.turns)).toEqual([
    8, 6, 5, 8, 8, 8,
  ]);
});

test("a hint, a loss, a lead when time runs out and a game among friends set no best", async () => {
  const tab = await new Device().open();
  const games = [
    [
      { preview: true },
      () => {
        tab.send("end-preview", "hint");
        tab.clear();
      },
    ],
    [
      { preview: true, players: "perfect" },
      () => {
        tab.send("end-preview");
        tab.miss();
      },
    ],
    [{ countdown: true, players: "master" }, () => tab.tap(...tab.groups.slice(0, 2).flat())],
    [{ players: 2 }, () => tab.clear()],
  ] as const;
  const endings = games.map(([part, play]) => {
    tab.deal({ ...defaultSettings, ...part });
    play();
    tab.wait(90_000);
    return tab.table.view.ending;
  });
  expect([endings, tab.state.bests]).toEqual([["won", "won", "timed-out", "won"], {}]);
});

test("a daily board keeps its first finish, and days in a row are counted", async () => {
  const tab = await new Device().open();
  tab.commands.playDaily();
  tab.miss();
  tab.clear();
  tab.commands.playDaily();
  tab.clear();
  expect([tab.table.view.turns, tab.table.kept]).toEqual([12, null]);
  expect(tab.state.dailies["2026-12-25"]?.marks).toHaveLength(13);

  tab.device.now += 86_400_000;
  tab.commands.playDaily();
  tab.clear();
  expect(["26", "27", "28"].map((day) => streakOf(tab.state.dailies, `2026-12-${day}`))).toEqual([
    2, 2, 0,
  ]);
});

test("a board that has been shown does not count, and says so before its first card", async () => {
  const tab = await new Device().open(link());
  tab.miss();
  await tab.commands.openLink(link({ deck: "food" }));
  expect(tab.notices).toEqual(["seen-before"]);
  tab.clear();
  expect([tab.state.bests, tab.game.notes.get("seen-before")]).toEqual([{}, "yes"]);
  // The second game has given the first one's cards away.
  await tab.commands.openLink(link());
  expect([tab.table.view.turns, tab.notices]).toEqual([1, ["seen-before"]]);
});

test("a player who is ahead of the computer but out of lives has not won, and is told why", async () => {
  const tab = await new Device().open(
    link({ players: "easy", lives: true, preview: true, size: "marathon" }),
  );
  tab.send("resume", "end-preview");
  tab.tap(...tab.groups.slice(0, 17).flat());
  while (!tab.table.view.ending) {
    const left = tab.groups.filter(([slot = 0]) => tab.table.view.cards[slot]?.state !== "matched");
    tab.tap(...left.slice(-2).map(([slot = 0]) => slot));
    tab.wait(1000);
  }
  (await loadLanguage("en"))();
  const { view, summary } = tab.table;
  expect([view.players[0], tab.state.bests]).toMatchObject([{ matches: 17, out: true }, {}]);
  expect([tab.table.kept, summary && verdictOf(tab.table, summary)[0]]).toEqual([
    null,
    "Out of lives",
  ]);
});
