import { estimateMemory, fairLimits, Game, levelMemory, simulate, Stopwatch } from "libmatch";
import { expect, test } from "vitest";

test("recall tests survive JSON, and give the half-life", () => {
  const tests = Array.from({ length: 100 }, (_, number) => {
    const seed = BigInt(number);
    using game = Game.start({ rows: 4, columns: 6, seed });
    while (game.view().phase !== "over") game.apply(game.botAction({ halfLife: 9 }, seed));
    return game.recallTests();
  }).flat();
  const estimate = estimateMemory(JSON.parse(JSON.stringify(tests)) as typeof tests);
  expect(estimate.low).toBeLessThan(9);
  expect(estimate.high).toBeGreaterThan(9);
  expect(estimate.high).toBeLessThan(12);
  expect(estimate.memory.halfLife).toBe(estimate.halfLife);
});

test("a half-life that is not over 0 is refused by name", () => {
  for (const halfLife of [0, -1, NaN])
    expect(() => fairLimits({ halfLife }, 16)).toThrow(/half.?life/i);
});

test("a level and its memory play alike, and a run's seeds replay it", () => {
  const rows = simulate(["easy"], { games: 20, seed: 3n });
  expect(simulate([levelMemory("easy")], { seeds: rows.map((row) => row.seed) })).toEqual(rows);
  expect(simulate(["easy"], { games: 20, seed: 4n })[0]?.seed).not.toBe(rows[1]?.seed);
});

test("a grant reopens a lost game, and a glimpse gives its cards", () => {
  const rules = { lives: 1, helpAllowed: true };
  const game = Game.start({ rows: 1, columns: 4, faces: [0, 1, 0, 1] }, rules);
  const { events } = game.apply({ kind: "pass" });
  expect(events[0]?.lifeLost).toBe(true);
  expect(game.apply({ kind: "grant", time: 1000 }).error?.code).toBe("bad-help");
  expect(game.apply({ kind: "grant", lives: 2 }).events.map((event) => event.kind)).toContain(
    "reopened",
  );
  const shown = game.apply({ kind: "glimpse", length: { kind: "until-put-away" }, slots: [3] });
  expect(shown.events.flatMap((event) => event.cards)).toEqual([{ slot: 3, face: 1 }]);
  expect(Game.load(game.save()).moves()).toEqual(game.moves());
});

test("a stopwatch leaves out its pauses", () => {
  const clock = new Stopwatch(100);
  clock.start(1000);
  clock.start(1200);
  clock.pause(1500);
  expect([clock.running, clock.elapsed(9000)]).toEqual([false, 600]);
  clock.start(9000);
  expect(clock.elapsed(9050)).toBe(650);
});
