import fc from "fast-check";
import { levels } from "libmatch";
import { expect, test } from "vitest";
import { type Input, isClosing, pace } from "../../../../apps/web/src/game/controller";
import type { Settings } from "../../../../apps/web/src/game/settings";
import { loadLanguage } from "../../../../apps/web/src/language/language";
import { caption } from "../../../../apps/web/src/language/narration";
import { Device, link } from "../device";

async function begin(settings: Partial<Settings> = {}) {
  const tab = await new Device().open(link(settings));
  return {
    tab,
    now: () => tab.table,
    tap: (...slots: number[]) => tab.tap(...slots),
    wait: (milliseconds: number) => tab.wait(milliseconds),
    turned: () => tab.table.view.turned.map((card) => card.slot),
  };
}

test("the clock starts with the first card", async () => {
  const { now, tap, wait } = await begin({ countdown: true });
  wait(600_000);
  tap(0);
  wait(3000);
  expect(now().view.timeLeft).toBe(77_000);
});

test("a repeat on a card of the miss is ignored, and any other card is turned at once", async () => {
  const { tap, turned } = await begin();
  tap(0, 1, 1, 0);
  expect(turned()).toEqual([0, 1]);
  tap(2, 2);
  expect(turned()).toEqual([2]);
});

test.each([0, 240, 490])("with %i ms between taps, every one after a miss counts", async (gap) => {
  const { tab, now, tap, wait } = await begin({ lives: true });
  for (const slot of [3, 4, ...tab.groups.flat()]) {
    wait(gap);
    tap(slot);
  }
  expect(now().view).toMatchObject({ ending: "won", turns: 9, players: [{ livesLeft: 3 }] });
});

test("a tap on a card of the miss begins the next turn with it", async () => {
  const { tap, wait, turned } = await begin();
  tap(0, 1);
  wait(pace.missSeen);
  tap(1);
  expect(turned()).toEqual([1]);
});

test("a miss that is left alone starts to close, and then goes", async () => {
  const { now, tap, wait, turned } = await begin();
  tap(0, 1);
  wait(1400 - pace.closing - 1);
  expect(isClosing(now())).toBe(false);
  wait(1);
  expect([isClosing(now()), turned()]).toEqual([true, [0, 1]]);
  wait(pace.closing);
  expect([isClosing(now()), turned()]).toEqual([false, []]);
});

test("a double tap that puts a miss away does not play the next person's card", async () => {
  const { now, tap, wait, turned } = await begin({ players: 2 });
  tap(0, 1);
  wait(pace.missSeen);
  tap(2, 2);
  expect([now().view.player, turned()]).toEqual([1, []]);
});

test("a tap that comes just after a miss has gone does not play for the next person", async () => {
  const { now, tap, wait, turned } = await begin({ players: 2 });
  tap(0, 1);
  wait(1400);
  tap(2);
  expect([now().view.player, turned()]).toEqual([1, []]);
  wait(pace.settle);
  tap(2);
  expect(turned()).toEqual([2]);
});

test("only a slip costs a life, and the third ends the game", async () => {
  const { now, tap, wait } = await begin({ lives: true });
  const left = [
    [0, 1],
    [12, 2],
    [13, 2],
    [12, 1],
  ].map((slots) => {
    tap(...slots);
    wait(1400);
    return now().view.players[0]?.livesLeft;
  });
  expect([left, now().view.ending]).toEqual([[3, 2, 1, 0], "out-of-lives"]);
  expect(now().summary?.turns.map((turn) => turn.mark)).toEqual(["miss", "slip", "slip", "slip"]);
});

test("the record notes each hint and pause, with its time", async () => {
  const { tab, tap, wait } = await begin();
  tap(0, 1);
  wait(1990);
  tap(12);
  for (const kind of ["hint", "pause", "resume"] as const) tab.send(kind);
  wait(500);
  tab.send("pause");
  const { notes } = tab.game;
  expect([notes.get("hints"), notes.get("pauses")]).toEqual(["2.010", "2.010 2.510"]);
});

test("a pause holds the clock, a miss and the computer, and takes no tap", async () => {
  const { tab, now, tap, wait, turned } = await begin({ players: "easy" });
  tap(0, 1);
  tab.send("pause");
  wait(60_000);
  tap(2);
  expect([now().view.now, turned()]).toEqual([10, [0, 1]]);
  tab.send("resume");
  wait(1400 + pace.computer);
  expect([now().view.player, turned().length]).toEqual([1, 1]);
});

test("a preview waits to be started, takes no tap, and is not on the countdown", async () => {
  const { tab, now, tap, wait } = await begin({ preview: true, countdown: true });
  wait(60_000);
  tab.send("resume");
  wait(5000);
  tap(0);
  expect(now().view.previewing).toBe(true);
  wait(990);
  expect(now().view).toMatchObject({ previewing: false, timeLeft: 80_000 });
  wait(80_000);
  expect(now().view.ending).toBe("timed-out");
});

test("a hint counts only if it shows something, and only once", async () => {
  const { tab, now, tap, wait } = await begin();
  tab.send("hint");
  expect([now().hints, now().happenings]).toEqual([0, [{ kind: "hinted", slots: [] }]]);
  tap(0, 1);
  wait(1400);
  tap(2, 12);
  wait(pace.missSeen);
  tab.send("hint");
  tab.send("hint");
  expect([now().hints, now().hinted]).toEqual([1, [0, 12]]);
  tap(12);
  expect(now().hinted).toEqual([0]);
  tap(3);
  expect(now().hinted).toEqual([]);
});

test("no storm of inputs cuts a miss short, or moves for the computer or hurries it", async () => {
  const input = fc.oneof(
    { weight: 12, arbitrary: fc.record({ kind: fc.constant("tap" as const), slot: fc.nat(11) }) },
    {
      weight: 2,
      arbitrary: fc.record({
        kind: fc.constantFrom("hint", "resume", "resume", "pause", "end-preview"),
      }),
    },
  );
  const storm = fc.array(fc.tuple(fc.nat(400), input), { minLength: 150, maxLength: 200 });
  let computersPicks = 0;
  const property = fc.asyncProperty(fc.constantFrom(...levels), storm, async (players, inputs) => {
    const { tab, wait } = await begin({ players, size: "warm-up" });
    for (const [delay, each] of inputs) {
      wait(delay);
      tab.commands.play({ ...each, downAt: tab.device.now } as Input);
    }
    tab.game.events().forEach(({ kind, player, time }, index, events) => {
      const since = time - (events[index - 1]?.time ?? 0);
      if (kind === "hidden") expect(since).toBeGreaterThanOrEqual(player ? 1400 : pace.missSeen);
      if (kind !== "shown" || player === 0) return;
      expect(since).toBeGreaterThanOrEqual(pace.computer);
      computersPicks += 1;
    });
    // A person's picks name their seat, and the computer's do not.
    expect(tab.game.moves().filter(({ action }) => action.player === 1)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
  expect(computersPicks).toBeGreaterThan(100);
});

test("a finger that went down on the computer's turn turns no card on the player's", async () => {
  const { tab, now, tap, wait, turned } = await begin({ players: "easy", size: "marathon" });
  tab.miss();
  const downAt = tab.device.now;
  while (now().view.player === 1) wait(10);
  tap(9);
  wait(pace.settle);
  tab.commands.play({ kind: "tap", slot: 9, downAt });
  expect(turned()).toEqual([]);
  tap(9);
  expect(turned()).toEqual([9]);
});

test("once the player is out of lives, the computer finishes at once", async () => {
  const { tab, now, tap, wait } = await begin({
    players: "easy",
    size: "marathon",
    lives: true,
    preview: true,
  });
  tab.send("resume", "end-preview");
  (await loadLanguage("en"))();
  const said = new Set<string>();
  while (!now().view.players[0]?.out && !now().view.ending) {
    said.add(caption(now()));
    const open = tab.groups.filter(([slot = 0]) => now().view.cards[slot]?.state === "face-down");
    if (now().view.player === 0 && now().view.phase === "picking")
      tap(...open.slice(0, 2).map(([slot = 0]) => slot));
    wait(100);
  }
  wait(1400 + pace.computer);
  expect(now().view.phase).toBe("over");
  expect([...said]).toEqual(
    expect.arrayContaining(["A slip. Lives left: 2.", "The computer slipped. Lives left: 2."]),
  );
});
