// Measures a player over five games, and fits an opponent and a number of lives to them.
import { estimateMemory, fairLimits, Game } from "libmatch";

/** Plays until the game is over, with a memory for each player, and gives the last view. */
function play(game, players, seed) {
  for (let view = game.view(); ; view = game.view()) {
    if (view.phase === "over") return view;
    game.apply(game.botAction(players[view.player], seed + BigInt(view.player)));
  }
}

const person = { halfLife: 4 }; // a stand-in
const tests = [1n, 2n, 3n, 4n, 5n].flatMap((seed) => {
  const game = Game.start({ rows: 4, columns: 6, seed });
  play(game, [person], seed);
  return game.recallTests();
});
const { halfLife, memory } = estimateMemory(tests);
console.log(`Half-life ${halfLife.toFixed(1)}, from ${tests.length} tests`);

const duel = Game.start({ rows: 4, columns: 6, seed: 6n }, { players: 2 });
const [mine, theirs] = play(duel, [person, memory], 6n).players;
console.log(`Against the fitted opponent: ${mine.matches} to ${theirs.matches}`);

const rules = { lifeLostOn: "slip", helpAllowed: true };
const { lives } = fairLimits(memory, 12, rules, 0.5);
console.log(`Fair for 12 cards: ${lives} lives`);
for (const seed of [7n, 8n, 9n, 10n]) {
  const game = Game.start({ rows: 3, columns: 4, seed }, { ...rules, lives });
  while (play(game, [person], seed).ending !== "won") {
    console.log("Lost. Going on with 3 more lives");
    game.apply({ kind: "grant", lives: 3 });
  }
  console.log("Won");
}
