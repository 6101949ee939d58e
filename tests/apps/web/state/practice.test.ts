import { expect, test } from "vitest";
import { dayLength } from "../../../../apps/web/src/game/dates";
import { outcomesOf } from "../../../../apps/web/src/practice/outcomes";
import { progressOf } from "../../../../apps/web/src/practice/practice";
import { linkTo } from "../../../../apps/web/src/sharing/link";
import { Device, laidOut, type Tab, timesTable, wordsOf } from "../device";

const questionsOn = (tab: Tab) =>
  tab.table.deal.own?.faces.map(([front]) => front?.name ?? "") ?? [];

/** Takes the pairs in the order dealt, and first misses each whose question is `hard`, if it can. */
async function playBoard(tab: Tab, hard: (question: string) => boolean = () => false) {
  tab.groups.forEach(([question = 0, answer = 0], row, groups) => {
    const [, wrong] = groups[row + 1] ?? [];
    if (hard(questionsOn(tab)[row] ?? "") && wrong !== undefined) tab.tap(question, wrong);
    tab.wait(5000);
    tab.tap(question, answer);
  });
  await tab.commands.schedule();
}

test("for a pupil who knows all but ten of 200 rows, those ten come back most", async () => {
  const tab = await new Device().open();
  const rows = wordsOf(200);
  const deck = tab.addDeck("Words", rows);
  const hard = (question: string) => Number(question.slice(5)) % 20 === 7;
  const met = new Map<string, number>();
  for (let day = 0; day < 14; ++day) {
    for (let board = 0; board < 15; ++board) {
      tab.commands.practise(deck);
      for (const question of questionsOn(tab)) met.set(question, (met.get(question) ?? 0) + 1);
      await playBoard(tab, hard);
    }
    tab.device.now += dayLength;
  }
  const most = [...met].sort((a, b) => b[1] - a[1]).map(([question]) => hard(question));
  expect([met.size, most.lastIndexOf(true)]).toEqual([200, 9]);
  const { fresh, known } = progressOf(rows, (await tab.reload()).state.practice);
  expect(fresh).toBe(0);
  expect(known).toBeGreaterThan(180);
  expect(known).toBeLessThanOrEqual(190);
});

test("a miss counts against the card picked first, and the last pair is no evidence", async () => {
  const tab = await new Device().open();
  tab.commands.practise(tab.addDeck("Words", wordsOf(4)));
  const [[question = 0] = [], [, answer = 0] = []] = tab.groups;
  tab.tap(answer, question);
  tab.wait(2400);
  tab.clear();
  expect(Object.fromEntries(outcomesOf(tab.table))).toEqual({
    0: "recalled",
    1: "missed",
    2: "recalled",
  });
  expect([tab.state.evidence.length, tab.state.bests]).toEqual([3, {}]);
});

test("rows that are due come before new ones, and an edit keeps what is known of the others", async () => {
  const tab = await new Device().open();
  const rows = wordsOf(30);
  const deck = tab.addDeck("Words", rows);
  tab.commands.practise(deck);
  const first = questionsOn(tab);
  expect(first.toSorted()).toEqual(rows.slice(0, 6).map(([front]) => front?.name));
  await playBoard(tab, (question) => question === first[0]);
  tab.device.now += 120_000;
  tab.commands.dealAgain();
  expect(
    questionsOn(tab)
      .filter((each) => first.includes(each))
      .sort(),
  ).toEqual([first[0], first[5]].sort());

  const edited = rows.map((row) =>
    row[0]?.name === first[1] ? [{ name: "a" }, { name: "b" }] : row,
  );
  expect([rows, edited].map((each) => progressOf(each, tab.state.practice).learning)).toEqual([
    5, 4,
  ]);
});

test("evidence outlasts a reload before the scheduler has come, and a clock that is set back", async () => {
  const first = await new Device().open();
  first.device.now = 9 * dayLength;
  const deck = first.addDeck("Times", timesTable.slice(0, 3));
  for (let days = 0; days < 2; ++days) {
    first.commands.practise(deck);
    first.clear();
    first.device.now -= 3 * dayLength;
  }
  const tab = await first.reload();
  await tab.commands.schedule();
  expect(Object.values(tab.state.practice).reduce((sum, { reps }) => sum + reps, 0)).toBe(4);
});

test("the pictures' names are practised too, and a link deals the same pairs", async () => {
  const tab = await new Device().open();
  tab.commands.practise("names-de");
  await playBoard(tab);
  tab.commands.dealAgain();
  tab.tap(0);
  for (const other of [await new Device().open(linkTo(tab.table.deal)), await tab.reload()])
    expect(laidOut(other)).toEqual(laidOut(tab));
  expect(Object.keys(tab.state.practice)).toHaveLength(5);
});
