import { expect, test } from "vitest";
import { projectPath } from "./games";
import { outputOf } from "./programs";

async function run(script: string, ...flags: string[]): Promise<unknown> {
  const all = [...flags, "--input-type=module", "--eval", script];
  return JSON.parse(await outputOf("node", all, { cwd: projectPath("apps/web") }));
}

/** Runs a script in a fresh module, and gives the growth of its wasm memory and its JS heap. */
function growth(script: string) {
  const whole = `
    let memory;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...given) {
        super(...given);
        memory = Object.values(this.exports).find((each) => each instanceof WebAssembly.Memory);
      }
    };
    const { Game } = await import("libmatch");
    const start = (seed) => Game.start({ rows: 2, columns: 2, seed: BigInt(seed) });
    const used = () => (gc(), [memory.buffer.byteLength, process.memoryUsage().heapUsed]);
    const before = used();
    ${script}
    const [wasm, heap] = used().map((bytes, index) => bytes - before[index]);
    console.log(JSON.stringify({ wasm, heap }));`;
  return run(whole, "--expose-gc") as Promise<{ wasm: number; heap: number }>;
}

test("playing 100,000 games does not grow the memory", async () => {
  const { wasm, heap } = await growth(`
    for (let seed = 0; seed < 100_000; ++seed) {
      const game = start(seed);
      while (game.apply(game.botAction("perfect", 1n)).events.at(-1).kind !== "ended");
      if (seed % 10 === 0) {
        game.view(), game.reviewTurns(), game.apply({ kind: "pass" });
        Game.load(game.save()).free();
        try { Game.load("no record"); } catch {}
      }
      game.free();
    }`);
  expect(wasm).toBe(0);
  expect(heap).toBeLessThan(2e6);
});

test("games that are kept do grow it", async () => {
  const { wasm } = await growth("Array.from({ length: 2000 }, (_, seed) => start(seed));");
  expect(wasm).toBeGreaterThan(0);
});

test("games that are dropped without being freed give their memory back", async () => {
  const { wasm } = await growth(`
    for (let seed = 0; seed < 2000; ++seed) {
      start(seed);
      if (seed % 50 === 0) gc(), await new Promise((resolve) => setTimeout(resolve));
    }`);
  expect(wasm).toBe(0);
});

test("running out of memory names the cure, and every game stays whole", async () => {
  const script = `
    import { Game, shuffled, turnDistribution } from "libmatch";
    const start = () => Game.start({ rows: 4, columns: 4, seed: 1n });
    const failures = [];
    const fails = (call) => {
      try {
        call();
        return false;
      } catch (error) {
        failures.push(String(error));
        return true;
      }
    };
    const [game, idle] = [start(), start()];
    idle.notes.set("name", "Zoë");
    const saved = idle.save();
    const hoard = [];
    while (!fails(() => hoard.push(start())));
    const long = saved + " ".repeat(1e6);
    for (let round = 0; round < 1000; ++round) {
      fails(() => game.apply({ kind: "pass" }, round));
      fails(() => game.botAction("master", BigInt(round)));
      fails(() => Game.load(long));
    }
    const others = [() => shuffled(Array(1e6), 1n), () => turnDistribution(256)].map(fails);
    const turns = game.view().turns;
    hoard.forEach((each) => each.free());
    console.log(JSON.stringify({
      messages: [...new Set(failures)],
      others,
      turns,
      counts: [game.moves(), game.events(), Game.load(game.save()).moves()].map((list) => list.length),
      idleIsWhole: idle.save() === saved && Game.load(long).save() === saved,
      playsOn: game.apply({ kind: "pass" }).error === null,
    }));`;
  const printed = await run(script, "--wasm-max-mem-pages=128");
  const { turns, ...rest } = printed as { turns: number };
  expect(turns).toBeLessThan(700);
  expect(rest).toEqual({
    messages: [expect.stringMatching(/^RangeError: .*memory.*free\(\)/)],
    others: [true, true],
    counts: [turns, turns, turns],
    idleIsWhole: true,
    playsOn: true,
  });
});
