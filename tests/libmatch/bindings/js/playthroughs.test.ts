// The package against what the C++ tests record in tests/data/playthroughs/.
import { readdirSync } from "node:fs";
import { estimateMemory, fairLimits, simulate, Game, type GameEvent, type View } from "libmatch";
import ts from "typescript";
import { expect, test } from "vitest";
import { projectFile, projectPath } from "./games";

const folder = "tests/data/playthroughs";

/** With JavaScript's names and its milliseconds. */
function recorded(name: string): unknown {
  const camel = projectFile(`${folder}/${name}.json`).replace(/_(.)/g, (_, letter: string) =>
    letter.toUpperCase(),
  );
  return JSON.parse(camel.replace(/"(-?[\d.]+)s"/g, "$1e3"));
}

/** Without what JavaScript adds to a player's statistics, once that has been checked. */
function asRecorded(view: View): unknown {
  const players = view.players.map(({ accuracy, out, ...stats }) => {
    expect(accuracy).toBe(stats.turns ? stats.matches / stats.turns : null);
    expect(out).toBe(stats.livesLeft === 0 || stats.turnsLeft === 0);
    return stats;
  });
  return { ...view, players };
}

const names = readdirSync(projectPath(folder)).flatMap(
  (file) => /^(.*)\.save$/.exec(file)?.[1] ?? [],
);

test.each(names)("%s gives the recorded events, views, reviews and save", (name) => {
  const save = projectFile(`${folder}/${name}.save`);
  const saved = Game.load(save);
  const { opening, steps, ...reviews } = recorded(name) as {
    opening: object;
    steps: { events: unknown; view: object }[];
  };
  const game = Game.start(saved.board(), saved.view().rules);
  expect(asRecorded(game.view())).toStrictEqual(opening);
  const check = (events: GameEvent[]) => {
    const step = steps.shift();
    expect([events, asRecorded(game.view())]).toStrictEqual([
      step?.events,
      Object.assign(opening, step?.view),
    ]);
  };
  for (const { action, time } of saved.moves()) check(game.apply(action, time).events);
  check(game.advance(saved.view().now));
  const { grid, groupSize, rules, cards, sides } = game.view();
  const estimate = estimateMemory(game.recallTests().map((each) => ({ ...each, player: 0 })));
  const bots = Array.from({ length: rules.players }, () => estimate.memory);
  expect({
    tests: game.recallTests(),
    estimate,
    limits: fairLimits(estimate.memory, cards.length, rules, 0.9, groupSize, sides),
    simulated: simulate(bots, { games: 5, seed: 7n, grid, groupSize, rules, sides }).map(
      (row) => row.turns,
    ),
    review: game
      .review()
      .map((sums) => ({ ...sums, par: sums.par && Number(sums.par.toPrecision(10)) })),
    turns: game.reviewTurns(),
    picks: game.reviewPicks(),
    standings: game.standings("points"),
  }).toStrictEqual(reviews);
  expect([steps, game.save()]).toEqual([[], save]);
});

/** Each exported type's fields, with the strings that each can be, or null if it is no string. */
function declaredTypes(): Map<string, Record<string, string[] | null>> {
  const path = projectPath("apps/web/node_modules/libmatch/dist/index.d.ts");
  const program = ts.createProgram([path], {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(path);
  const entry = file && checker.getSymbolAtLocation(file);
  const choices = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
  const fieldsOf = (type: ts.Symbol) => {
    const fields: Record<string, string[] | null> = {};
    for (const field of choices(checker.getDeclaredTypeOfSymbol(type)).flatMap((each) =>
      each.getProperties(),
    )) {
      const strings = choices(checker.getTypeOfSymbol(field)).flatMap((each) =>
        each.isStringLiteral() ? each.value : [],
      );
      fields[field.name] =
        strings.length > 0 ? [...(fields[field.name] ?? []), ...strings].sort() : null;
    }
    return fields;
  };
  return new Map(
    (entry ? checker.getExportsOfModule(entry) : []).map((type) => [type.name, fieldsOf(type)]),
  );
}

test("the declarations have the library's fields and names, and no others", () => {
  const { Error, Event, Stats, ...same } = recorded("types") as Record<
    string,
    Record<string, string[] | null>
  >;
  const neverGiven = ["", "board-hidden"];
  const expected = {
    ...same,
    Refusal: { ...Error, code: Error?.code?.filter((code) => !neverGiven.includes(code)) },
    GameEvent: Event ?? {},
    Stats: { ...Stats, accuracy: null, out: null },
  };
  const declared = declaredTypes();
  for (const [type, fields] of Object.entries(expected)) {
    for (const strings of Object.values(fields)) strings?.sort();
    expect(declared.get(type), type).toEqual(fields);
  }
});
