import { gridFromText } from "libmatch";
import { expect, test } from "vitest";
import { layoutOf, slotAfterKey } from "../../../../apps/web/src/game/layout";
import { planLevel } from "../../../../apps/web/src/game/levels";
import { canExtend, isOver } from "../../../../apps/web/src/game/round";
import { shapesOf } from "../../../../apps/web/src/game/shapes";
import { backupFile } from "../../../../apps/web/src/sharing/files";
import { linkTo, linkWithWords } from "../../../../apps/web/src/sharing/link";
import { backupOf } from "../../../../apps/web/src/state/queries";
import { atLength } from "../at-length";
import { Device, laidOut, link, settle, wordsOf } from "../device";
import { newPlayer, noise, players, playOut, report } from "../simulated";

test("each memory clears 70% to 85% of thirty levels at once, and stronger ones reach larger boards", async () => {
  const [largest, shares]: [number[], number[]] = [[], []];
  for (const halfLife of [2, 6, 20]) {
    let [cleared, cards] = [0, 0];
    for (let player = 0; player < players; ++player) {
      const tab = await newPlayer(player);
      let [tried, most] = [0, 0];
      while (tab.state.stars.length < 30) {
        await settle(); // or the runner, hearing nothing for a minute, gives up
        if (tab.table.deal.level) tab.commands.dealAgain();
        else tab.commands.playLevel();
        playOut(tab, halfLife);
        const { view, deal } = tab.table;
        if (deal.level !== tried && view.ending === "won") cleared += 1;
        [tried, most] = [deal.level ?? 0, Math.max(most, view.cards.length)];
      }
      cards += most / players;
    }
    report(
      `Half-life ${halfLife}: ${cleared / (30 * players)} at the first try, up to ${cards} cards`,
    );
    shares.push(cleared / (30 * players));
    largest.push(cards);
  }
  // One player of each memory says too little, so a short trial judges their mean.
  for (const share of atLength ? shares : [shares.reduce((a, b) => a + b) / shares.length]) {
    expect(share).toBeGreaterThanOrEqual(0.7 - noise);
    expect(share).toBeLessThanOrEqual(0.85 + noise);
  }
  const [weak = 0, middling = 0, strong = 0] = largest;
  expect([middling > weak + 4, strong > middling + 4]).toEqual([true, true]);
}, 3_600_000);

test("a lost level gets a little more once, and takes no progress away", async () => {
  const tab = await newPlayer();
  tab.commands.playLevel();
  playOut(tab, 1000);
  tab.commands.dealAgain();
  tab.send("resume");
  const lose = () => {
    const [[one = 0] = [], [other = 0] = []] = tab.groups;
    while (!isOver(tab.table)) {
      tab.tap(one, other);
      tab.wait(1400);
    }
    tab.send("extend");
    return tab.table.view.ending;
  };
  expect([lose(), lose(), tab.state.stars]).toEqual([null, "out-of-lives", [3]]);
  tab.commands.dealAgain();
  expect(tab.table.deal.level).toBe(2);
});

const levelLink =
  "#v=3&seed=42&size=whole&group=2&players=1&preview=0&countdown=1&shape=xxxx-xxxx&hearts=9&turns=5&time=20000&faces=4&lives=0&deck=food";

test("a last turn that is missed as the time runs out gets more of both", async () => {
  const tab = await new Device().open(levelLink);
  for (let turn = 0; turn < 4; ++turn) tab.miss();
  tab.wait(9900);
  tab.miss();
  expect(tab.table.view).toMatchObject({ ending: "timed-out", players: [{ turnsLeft: 0 }] });
  tab.send("extend");
  expect(tab.table.view).toMatchObject({ timeLeft: 30_000, players: [{ turnsLeft: 6 }] });
  tab.clear();
  expect(tab.table.view.ending).toBe("won");
});

test("an offer to continue outlasts the browser and another game, until it is declined", async () => {
  const first = await new Device().open(levelLink);
  while (!isOver(first.table)) first.miss();
  const tab = await first.device.open();
  expect([tab.table.id, tab.state.sheet?.name]).toEqual([first.table.id, "ending"]);
  await tab.commands.openLink(link());
  tab.commands.resumeGame(first.table.id);
  expect(canExtend(tab.table)).toBe(true);
  tab.commands.dealAgain();
  expect(tab.state.waiting).toEqual([]);
});

test.each([
  ["before its first card", []],
  ["after its first card", [0]],
])("a level whose own link is opened in a new tab %s still counts", async (_, taps) => {
  const first = await newPlayer();
  first.commands.choose({ deck: first.addDeck("Five", wordsOf(5)) });
  first.commands.playLevel();
  first.send("resume");
  first.tap(...taps);
  const tab = await first.device.open(await linkWithWords(first.table.deal, wordsOf(5)));
  playOut(tab, 1000);
  expect(tab.state.stars).toHaveLength(1);
});

test("a run earns a glimpse, which takes no tap, and a level's link earns no star", async () => {
  const tab = await newPlayer();
  for (let level = 0; level < 3; ++level) {
    tab.commands.playLevel();
    playOut(tab, 1000);
  }
  tab.commands.playLevel();
  tab.send("glimpse");
  expect(tab.table.view.glimpsing).toBe(false);
  tab.tap(...tab.groups.slice(0, 2).flat());
  tab.send("glimpse");
  tab.wait(1000);
  tab.clear();
  expect(tab.table).toMatchObject({ glimpses: 0, view: { glimpsing: true, groupsFound: 2 } });

  const friend = await new Device().open(linkTo(tab.table.deal));
  expect([laidOut(friend), friend.table.view.rules]).toEqual([laidOut(tab), tab.table.view.rules]);
  friend.clear();
  expect(friend.state).toMatchObject({ stars: [], bests: {}, table: { view: { ending: "won" } } });
});

test("progress outlasts a reload and a backup", async () => {
  const tab = await newPlayer();
  tab.commands.choose({ deck: tab.addDeck("Five", wordsOf(5)) });
  while (tab.state.stars.length < 12) {
    if (tab.table.deal.level) tab.commands.dealAgain();
    else tab.commands.playLevel();
    playOut(tab, 6);
  }
  const { stars, tested } = tab.state;
  expect(tab.table.deal.own?.name).toBe("Five");
  const other = await new Device().open();
  for (let times = 0; times < 2; ++times)
    await other.commands.openFile(new Blob([backupFile(backupOf(tab.state))]));
  expect(other.state.replies).toEqual([{ kind: "restored", decks: 1, results: 0, levels: 12 }]);
  for (const { state } of [await other.reload(), await tab.reload()]) {
    const deck = state.decks[0]?.id;
    expect(state).toMatchObject({ stars, tested: tested.map((game) => ({ ...game, deck })) });
  }
});

test("a cleared level can be played again, and keeps its best stars", async () => {
  const tab = await newPlayer();
  const clear = (level: number, slips: number) => {
    tab.commands.playLevel(level);
    tab.send("resume");
    for (let turn = 0; slips > 0 && turn <= slips; ++turn) tab.miss();
    tab.clear();
    return [tab.table.deal.level, ...tab.state.stars];
  };
  expect([clear(1, 2), clear(9, 0), clear(1, 0), clear(1, 2)]).toEqual([
    [1, 2],
    [2, 2, 3],
    [1, 3, 3],
    [1, 3, 3],
  ]);
  tab.commands.dealAgain();
  expect(tab.table.deal.level).toBe(3);
});

test("no memory can lose the first level in three turns, and later levels bring sides and time", () => {
  const deck = { id: "animals", faces: 32, triples: true, sides: false };
  const plan = (level: number) => planLevel(level, { halfLife: 1000, spread: 0 }, deck);
  expect(plan(1).fitted.lives).toBe(3);
  expect([13, 16, 19].map((level) => plan(level).settings)).toMatchObject([
    { sides: true },
    { countdown: true, bonus: true },
    { sides: true, bonus: true },
  ]);
});

test("a deck that was just saved is the one that Levels offers", async () => {
  const tab = await newPlayer();
  tab.commands.openSheet("new-game");
  tab.addDeck("Five", wordsOf(5));
  tab.commands.closeSheet();
  tab.commands.openSheet("levels");
  tab.commands.playLevel();
  expect(tab.table.deal.own?.name).toBe("Five");
});

test("every size of level has a shape that is no strip, whatever the memory", () => {
  const sizes = Array.from({ length: 59 }, (_, index) => index + 6);
  expect(
    sizes.filter((cards) => (cards % 2 === 0 || cards % 3 === 0) && shapesOf(cards).length === 0),
  ).toEqual([]);
  for (const halfLife of [0.3, 300])
    for (const level of [1, 5, 11, 13, 16, 19, 1000, 1002, 1006]) {
      const { fitted } = planLevel(
        level,
        { halfLife, spread: 1 },
        { id: "animals", faces: 32, triples: true, sides: false },
      );
      expect(fitted.shape).toContain("\n");
    }
});

test("arrows reach every card of every shape", () => {
  for (const shape of Array.from({ length: 59 }, (_, index) => shapesOf(index + 6)).flat()) {
    const layout = layoutOf(gridFromText(shape), true);
    const reached = new Set([0]);
    for (const slot of reached)
      for (const key of ["Up", "Down", "Left", "Right"])
        reached.add(slotAfterKey(layout, slot, `Arrow${key}`) ?? slot);
    expect(reached.size, shape).toBe(shape.split("#").length - 1);
  }
});

test("arrows skip holes", () => {
  const layout = layoutOf({ rows: 3, columns: 3, holes: [{ row: 1, column: 1 }] }, false);
  expect([slotAfterKey(layout, 3, "ArrowRight"), slotAfterKey(layout, 1, "ArrowDown")]).toEqual([
    4, 6,
  ]);
});
