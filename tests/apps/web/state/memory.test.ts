import { expect, test } from "vitest";
import { halfLifeOf } from "../../../../apps/web/src/game/memory";
import { linkTo } from "../../../../apps/web/src/sharing/link";
import { Device, link, settle, type Tab, wordsOf } from "../device";
import { duellists, newPlayer, playOut, report } from "../simulated";

test.each([2, 6, 20])(
  "after five games, a half-life of %i wins 40% to 60% against its match",
  async (halfLife) => {
    let [wins, decided] = [0, 0];
    for (let player = 0; player < duellists; ++player) {
      const tab = await newPlayer(player);
      for (let game = 0; game < 15; ++game) {
        await settle();
        tab.deal({ players: game < 5 ? 1 : "match" });
        playOut(tab, halfLife);
        const [mine = 0, theirs = mine] = tab.table.view.players.map(({ matches }) => matches);
        if (mine !== theirs) [wins, decided] = [wins + Number(mine > theirs), decided + 1];
      }
    }
    report(`Half-life ${halfLife}: ${wins} wins of ${decided} games that were not tied`);
    expect(Math.abs(wins / decided - 0.5)).toBeLessThanOrEqual(0.1);
  },
  3_600_000,
);

/** On the board of seed 42, its second turn is a test, which the player passes. */
function playOneTest(tab: Tab, between = () => undefined as unknown) {
  tab.tap(0, 1);
  tab.wait(2400);
  between();
  tab.tap(12, 0);
  tab.clear();
}

test("only a first go's own picks before any hint are tests, and word pairs are kept apart", async () => {
  const tested = (tab: Tab) => tab.state.tested.map(({ kind, tests }) => `${kind} ${tests.length}`);
  const tab = await new Device().open(link());
  playOneTest(tab);
  expect(tested(tab)).toEqual(["pictures 1"]);
  await tab.commands.openLink(link());
  playOneTest(tab);
  expect(tested(tab)).toEqual(["pictures 1"]);

  const hinted = await new Device().open(link());
  playOneTest(hinted, () => {
    hinted.tap(12);
    hinted.send("hint");
  });
  const friends = await new Device().open(link({ players: 2 }));
  playOut(friends, 6);
  expect([hinted.table.hints, tested(hinted), tested(friends)]).toEqual([1, [], []]);

  const before = halfLifeOf(tab.state.tested, { kind: "pictures" });
  tab.deal({ deck: tab.addDeck("Words", wordsOf(12)), size: "tricky" });
  playOut(tab, 1);
  expect(halfLifeOf(tab.state.tested, { kind: "pictures" })).toBe(before);
  expect(halfLifeOf(tab.state.tested, { kind: "words" })).toBeLessThan(4);
});

test("the estimate follows a player who improves, and a game and its link keep their own", async () => {
  const tab = await newPlayer();
  const estimates = [2, 20].map((halfLife) => {
    for (let game = 0; game < 20; ++game) {
      tab.deal({ size: "tricky" });
      playOut(tab, halfLife);
    }
    return halfLifeOf(tab.state.tested, { kind: "pictures" });
  });
  expect(estimates.map((each, index) => (index ? each > 12 : each < 3))).toEqual([true, true]);
  tab.deal({ players: "match" });
  tab.tap(0);
  for (const other of [await tab.reload(), await new Device().open(linkTo(tab.table.deal))])
    expect(other.table.deal.settings.halfLife).toBe(estimates[1]);
}, 60_000);

test("each deck has its own estimate, which falls back on its kind, and words start at 3", async () => {
  const tab = await newPlayer();
  const opponent = (deck: string) => {
    tab.deal({ deck, players: "match" });
    return tab.table.deal.settings.halfLife ?? 0;
  };
  expect([opponent("food"), opponent("names-de")]).toEqual([6, 3]);
  for (const [deck, halfLife] of [
    ["letters", 1],
    ["animals", 30],
  ] as const)
    for (let game = 0; game < 6; ++game) {
      tab.deal({ deck, players: 1, size: "tricky" });
      playOut(tab, halfLife);
    }
  const estimates = ["letters", "food", "animals"].map(opponent);
  expect(estimates).toEqual(estimates.toSorted((a, b) => a - b));
  expect(new Set(estimates).size).toBe(3);
});
