import fc from "fast-check";
import { levels } from "libmatch";
import { expect, test } from "vitest";
import { pace } from "../../../../apps/web/src/game/round";
import type { Settings } from "../../../../apps/web/src/game/settings";
import { Device, gameOf, link } from "../device";

async function begin(settings: Partial<Settings> = {}) {
  const device = new Device();
  const session = await device.open(link(settings));
  return {
    session,
    now: () => session.scene,
    tap: (...slots: number[]) => device.tap(session, ...slots),
    wait: (milliseconds: number) => device.wait(session, milliseconds),
    turned: () => session.scene.view.turned.map((card) => card.slot),
  };
}

test("the clock starts with the first card", async () => {
  const { now, tap, wait } = await begin({ countdown: true });
  wait(600_000);
  tap(0);
  wait(3000);
  expect(now().view.timeLeft).toBe(77_000);
});

test("a miss outlasts fast taps, and a later tap puts it away and turns its own card", async () => {
  const { tap, wait, turned } = await begin();
  tap(0, 1, 1, 2, 3);
  expect(turned()).toEqual([0, 1]);
  wait(pace.missSeen);
  tap(2, 2);
  expect(turned()).toEqual([2]);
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
  expect(now().closing).toBe(false);
  wait(1);
  expect([now().closing, turned()]).toEqual([true, [0, 1]]);
  wait(pace.closing);
  expect([now().closing, turned()]).toEqual([false, []]);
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
  wait(pace.handOver);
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
  expect([left, now().over]).toEqual([[3, 2, 1, 0], true]);
  expect(now().summary?.turns.map((turn) => turn.mark)).toEqual(["miss", "slip", "slip", "slip"]);
});

test("the record notes each hint and pause, with its time", async () => {
  const { session, tap, wait } = await begin();
  tap(0, 1);
  wait(1990);
  tap(12);
  for (const kind of ["hint", "pause", "resume"] as const) session.send({ kind });
  wait(500);
  session.send({ kind: "pause" });
  const { notes } = gameOf(session);
  expect([notes.get("hints"), notes.get("pauses")]).toEqual(["2.010", "2.010 2.510"]);
});

test("a pause holds the clock, a miss and the computer, and takes no tap", async () => {
  const { session, now, tap, wait, turned } = await begin({ players: "easy" });
  tap(0, 1);
  session.send({ kind: "pause" });
  wait(60_000);
  tap(2);
  expect([now().view.now, turned()]).toEqual([10, [0, 1]]);
  session.send({ kind: "resume" });
  wait(1400 + pace.computer);
  expect([now().view.player, turned().length]).toEqual([1, 1]);
});

test("a preview waits to be started, takes no tap, and is not on the countdown", async () => {
  const { session, now, tap, wait } = await begin({ preview: true, countdown: true });
  wait(60_000);
  session.send({ kind: "resume" });
  wait(5000);
  tap(0);
  expect(now().view.previewing).toBe(true);
  wait(990);
  expect(now().view).toMatchObject({ previewing: false, timeLeft: 80_000 });
  wait(80_000);
  expect(now().view.ending).toBe("timed-out");
});

test("a hint counts only if it shows something, and only once", async () => {
  const { session, now, tap, wait } = await begin();
  session.send({ kind: "hint" });
  expect([now().hints, session.scene.happenings]).toEqual([0, [{ kind: "hinted", slots: [] }]]);
  tap(0, 1);
  wait(1400);
  tap(2, 12);
  wait(pace.missSeen);
  session.send({ kind: "hint" });
  session.send({ kind: "hint" });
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
    const { session, wait } = await begin({ players, size: "warm-up" });
    for (const [delay, each] of inputs) {
      wait(delay);
      session.send(each);
    }
    gameOf(session)
      .events()
      .forEach(({ kind, player, time }, index, events) => {
        const since = time - (events[index - 1]?.time ?? 0);
        if (kind === "hidden") expect(since).toBeGreaterThanOrEqual(player ? 1400 : pace.missSeen);
        if (kind !== "shown" || player === 0) return;
        expect(since).toBeGreaterThanOrEqual(pace.computer);
        computersPicks += 1;
      });
    // A person's picks name their seat, and the computer's do not.
    expect(
      gameOf(session)
        .moves()
        .filter(({ action }) => action.player === 1),
    ).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
  expect(computersPicks).toBeGreaterThan(100);
});
