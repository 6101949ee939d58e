// module.mjs NATIVE: checks a build of the npm package's module, in the columns of tests/cross/run.
import { readFileSync } from "node:fs";

const { default: native } = await import(process.argv[2]);
const recorded = (name) => readFileSync(`tests/data/${name}`, "utf8");

/** Whether these bots make the moves of a recorded game. Their seeds count from 1. */
function replays(name, bots) {
  const saved = native.load(recorded(name)).value;
  const { rows, columns, faces, sides } = saved.board();
  const game = native.start(
    { rows, columns, faces, groupSize: 2, sides },
    { players: bots.length },
  ).value;
  for (let view = game.view(); view.phase !== "over"; view = game.view()) {
    game.apply(game.botAction(bots[view.player], [0, view.player + 1]).value, 0, false);
  }
  return JSON.stringify(game.moves()) === JSON.stringify(saved.moves());
}

const fading = [{ halfLife: 5.2 }, { cards: 9, reliability: 0.9, halfLife: 17.3 }];
const same = [
  replays("bot-game.txt", ["easy", "hard", "perfect"]),
  replays("fading-game.txt", fading),
  replays("record-v5.txt", [
    { halfLife: 5.2, spread: 0.7 },
    { halfLife: 9, spread: 1.655 },
  ]),
];
console.log("- -", ...same.map((holds) => (holds ? "same" : "DIFFERENT")));
process.exitCode = same.includes(false) ? 1 : 0;
