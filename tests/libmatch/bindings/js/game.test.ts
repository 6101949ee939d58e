import { deal, Game, levels, type MatchError, type Rules } from "libmatch";
import { expect, test } from "vitest";
import { pick, projectFile, projectPath, smallGame, thrownBy } from "./games";
import { outputOf } from "./programs";

const everyRule: Rules = {
  picking: "together",
  players: 3,
  matchKeepsTurn: false,
  peekAllowed: true,
  helpAllowed: true,
  lives: 3,
  lifeLostOn: "slip",
  turnLimit: 2 ** 40,
  turnTime: 0.5,
  timeLimit: { kind: "per-group", duration: 30_000.5 },
  matchReveal: { kind: "until-put-away" },
  missReveal: { kind: "timed", duration: 1500 },
  revealPausesClock: true,
  preview: { kind: "timed", duration: 0.001 },
  faceUp: "none",
  timePerMatch: 2500,
  timePerMiss: -0.5,
};

test("every rule comes back in the view as it was given", () => {
  expect(smallGame(everyRule).view().rules).toEqual(everyRule);
  expect(thrownBy(() => smallGame({ lives: 0 }))).toHaveProperty("code", "bad-rules");
  expect(() => smallGame({ turnLimit: 1.5 })).toThrow("rules.turnLimit");
});

test("a resampled game keeps what was seen, and its notes", () => {
  const game = smallGame();
  pick(game, 0, 1);
  game.notes.set("name", "Ada");
  const twins = Array.from({ length: 200 }, (_, seed) => game.resampled(BigInt(seed)));
  expect(new Set(twins.map((twin) => twin.board().faces.join())).size).toBe(12);
  for (const twin of twins)
    expect([twin.events(), twin.notes]).toEqual([game.events(), game.notes]);
});

test("a seed's game is played on the seed's deal, whatever the size of the seed", () => {
  const seed = 2n ** 64n - 3n;
  const board = { rows: 3, columns: 4, groupSize: 3, seed };
  expect(Game.start(board).board()).toEqual({ ...board, faces: deal(12, seed, 3), sides: false });
  const faces = deal(12, 1n, 3);
  expect(thrownBy(() => Game.start({ ...board, faces }))).toHaveProperty("code", "bad-board");
});

test("a board with no seed and no faces is a new one each time, and has no seed", () => {
  const deals = Array.from({ length: 3000 }, () => Game.start({ rows: 2, columns: 2 }).board());
  expect(new Set(deals.map((board) => board.faces.join())).size).toBe(6);
  const game = Game.start({ rows: 16, columns: 32, groupSize: 4 });
  expect(Game.load(game.save()).board()).toEqual({ ...game.board(), seed: null });
  expect(game.board().faces.sort()).toEqual(deal(512, 0n, 4).sort());
  expect(thrownBy(() => Game.start({ rows: 3, columns: 3 }))).toHaveProperty("code", "bad-size");
});

test("a game works frozen, and through a proxy that wraps all that it holds", () => {
  const wrap = <T>(value: T): T =>
    typeof value === "object" && value !== null && !(value instanceof Map)
      ? new Proxy(value, { get: (target, key) => wrap(Reflect.get(target, key)) })
      : value;
  for (const game of [wrap(smallGame()), Object.freeze(smallGame())]) {
    pick(game, 0, 3);
    expect(Game.load(game.save()).view().groupsFound).toBe(1);
    game.free();
    expect(() => game.view()).toThrow("freed");
  }
});

test("a save whose times never run out, as Python's math.inf, replays", () => {
  const never = "9223372036854.775807";
  const text = smallGame({ timeLimit: { kind: "fixed", duration: 7000 } })
    .save()
    .replace("fixed 7", `fixed ${never}`)
    .replace("miss-reveal none", `miss-reveal timed ${never}`)
    .replace("clock 0", `at 1 pick 1\nclock ${never}`);
  const game = Game.load(text);
  const replay = Game.start(game.board(), game.view().rules);
  for (const move of game.moves()) replay.apply(move.action, move.time);
  replay.advance(game.view().now);
  expect(replay.save()).toBe(text);
});

test("a note's bytes that are no UTF-8 spoil only themselves", () => {
  const text = smallGame().save().replace("clock 0", 'note "%41" "Zo\\xeb 100% é"\nclock 0');
  expect([...Game.load(text).notes]).toEqual([["%41", "Zo\uFFFD 100% é"]]);
});

test("views and events are plain data that survives JSON", () => {
  const game = smallGame();
  const events = pick(game, 0, 3, 1);
  expect(events[0]).toEqual({
    kind: "shown",
    lifeLost: false,
    streak: 0,
    player: 0,
    time: 0,
    cards: [{ slot: 0, face: 0 }],
    ending: null,
  });
  expect(JSON.parse(JSON.stringify([game.view(), events]))).toStrictEqual([game.view(), events]);
  expect(game.view().cards.map((card) => card.face)).toEqual([0, 1, null, 0, null, null]);
  expect(game.view().players[0]).toMatchObject({ turns: 1, matches: 1, accuracy: 1 });
  expect(game.pickable()).toEqual([2, 4, 5]);
});

test("boards that differ only in unseen cards give the same views, hints and bot moves", () => {
  const [one, other] = [
    [0, 1, 2, 0, 1, 2],
    [0, 1, 1, 2, 2, 0],
  ].map((faces) => {
    const game = Game.start({ rows: 2, columns: 3, faces });
    return [pick(game, 0, 1), game.view(), game.hint(), game.botAction("master", 5n)];
  });
  expect(one).toEqual(other);
});

test("a refused move has an error, and still has the events of a deadline before it", () => {
  const game = smallGame({ timeLimit: { kind: "fixed", duration: 1000 } });
  const { events, error } = game.apply({ kind: "pick", slots: [0] }, 5000);
  expect(JSON.parse(JSON.stringify(error))).toEqual(error);
  expect(error).toMatchObject({ code: "game-over", message: "The time is up." });
  expect(events).toMatchObject([{ kind: "ended", ending: "timed-out", time: 1000 }]);
  expect(thrownBy(() => game.botAction("easy", 1n))).toHaveProperty("code", "game-over");
});

test("each kind of action is played, and kept as it was given", () => {
  const game = smallGame(everyRule);
  const actions = [
    { kind: "put-away" },
    { kind: "peek" },
    { kind: "pass", player: 0 },
    { kind: "pick", slots: [4, 1] },
    { kind: "resign", player: 2 },
  ] as const;
  for (const action of actions) expect(game.apply(action).error).toBeNull();
  expect(game.moves().map((move) => move.action)).toEqual(actions);
  expect(game.apply({ kind: "put-away", player: 0 }).error?.code).toBe("out-of-turn");
  expect(game.standings().map((place) => place.player)).toEqual([1, 0, 2]);
  expect(game.standings("points")[0]?.score).toBe(192);
  expect(game.standings("fewest-turns").map((place) => place.rank)).toEqual([1, 2, 3]);
  expect(game.standings("accuracy").map((place) => place.score)).toEqual([1, 0, null]);
});

test("a hint is empty until a match is sure, and the review names what was overlooked", () => {
  const game = smallGame();
  pick(game, 0, 1);
  expect(game.hint()).toEqual([]);
  pick(game, 3);
  expect(game.hint()).toEqual([{ slot: 0, face: 0 }]);
  pick(game, 2, 4, 1);
  expect(game.reviewTurns().map((turn) => turn.overlooked)).toEqual([
    [],
    [{ slot: 0, face: 0 }],
    [],
  ]);
  expect(game.review()).toMatchObject([{ turns: 3, slips: 1, luckyMatches: 0 }]);
  expect(game.parDistribution()).toHaveLength(6);
  expect(smallGame({ players: 2 }).parDistribution()).toEqual([]);
});

test("the cards of a pair are different copies", () => {
  const copies = smallGame().copies(9n);
  expect([0, 1, 2].map((slot) => [copies[slot], copies[slot + 3]].sort())).toEqual(
    Array(3).fill([0, 1]),
  );
});

test.each(levels)(
  "the %s bot moves the same in a game that is reloaded before every move",
  (level) => {
    const game = Game.start({ rows: 3, columns: 4, seed: 3n }, { players: 2 });
    while (game.view().phase !== "over") {
      const action = game.botAction(level, 8n);
      expect(Game.load(game.save()).botAction(level, 8n)).toEqual(action);
      expect(game.apply(action).error).toBeNull();
    }
    const replay = Game.start(game.board(), game.view().rules);
    expect(game.moves().flatMap((move) => replay.apply(move.action, move.time).events)).toEqual(
      game.events(),
    );
  },
);

test.each(["record-v1.txt", "record-v2.txt", "record-v3.txt", "bot-game.txt"])(
  "%s loads and saves unchanged",
  (name) => {
    const text = projectFile(`tests/data/${name}`);
    expect(Game.load(text).save()).toBe(text);
  },
);

test("a save goes to C++ and back, and bots finish it there as they do here", async () => {
  const game = Game.start({ rows: 4, columns: 5, seed: 2n ** 63n }, { ...everyRule, players: 2 });
  const note = '\uFEFFa "note"\n\0 of some length in 日本語 🃏';
  game.notes.set("note", note);
  game.apply({ kind: "pick", slots: [3, 7] }, 1234.567);
  const program = projectPath("build/js/finish-game");
  const finished = Game.load(await outputOf(program, [], { input: game.save() }));
  expect(Object.fromEntries(finished.notes)).toEqual({ note, "finished by": "C++" });

  while (game.view().phase !== "over") {
    game.apply(game.view().player ? game.botAction("master", 2n) : game.botAction("normal", 1n));
  }
  expect(finished.view().ending).toBe("won");
  expect(finished.events()).toEqual(game.events());
});

test("a record that is damaged, newer or too large is refused by its code", () => {
  const codeOf = (text: string) => (thrownBy(() => Game.load(text)) as MatchError).code;
  expect(codeOf(smallGame().save().slice(0, -5))).toBe("bad-record");
  expect(codeOf("libmatch record 99\n")).toBe("newer-record");
  expect(codeOf(smallGame().save() + " ".repeat(33 << 20))).toBe("record-too-large");
});

test("a host acts as the sender, and a missing seat is an error", () => {
  const rules = { players: 3, lives: 1, helpAllowed: true };
  const game = Game.start({ rows: 2, columns: 2, seed: 1n }, rules);
  expect(game.applyFrom(0, { kind: "grant", lives: 1 }).error?.code).toBe("help-forbidden");
  const nobody = undefined as unknown as number;
  expect(() => game.applyFrom(nobody, { kind: "resign" })).toThrow(/seat must be a number/);
  expect(() => game.apply({ kind: "resign", player: nobody })).toThrow(/player must be a number/);
  expect(game.applyFrom(2, { kind: "resign", player: 0 }).events[0]?.player).toBe(2);
});
