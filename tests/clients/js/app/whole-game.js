// What each client runs: a game on an unpredictable board, saved and resumed halfway.
import { deal, Game } from "libmatch";

export const expected = "5 0 4 0 1 3 1 3 4 2 5 2; shown; Zoë 🃏; won; 8 pairs";

export function playWholeGame() {
  const first = Game.start({ rows: 4, columns: 4 }, { players: 2 });
  const { events } = first.apply({ kind: "pick", slots: [0] }, 250);
  first.notes.set("name", "Zoë 🃏");
  const game = Game.load(first.save());
  first.free();
  while (game.view().phase !== "over") game.apply(game.botAction("hard", 1n));
  const pairs = game.reviewTurns().filter((turn) => turn.matched).length;
  const facts = [events[0].kind, game.notes.get("name"), game.view().ending, `${pairs} pairs`];
  return [deal(12, 0n).join(" "), ...facts].join("; ");
}
