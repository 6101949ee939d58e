// Decks of questions and answers, cards that lie face up, and the timing rules.
import { expect, test } from "vitest";
import type { Faces } from "../../../../apps/web/src/game/deal";
import { loadLanguage } from "../../../../apps/web/src/language/language";
import { caption } from "../../../../apps/web/src/language/narration";
import { linkTo, linkWithWords } from "../../../../apps/web/src/sharing/link";
import { deckNamed } from "../../../../apps/web/src/state/queries";
import { Device, laidOut, link, type Tab, timesTable, wordsOf } from "../device";

const rowsOf = (...pairs: string[]): Faces =>
  pairs.map((pair) => pair.split("=").map((name) => ({ name })));

/** Each question on the table with each answer that it matches. */
function matchingOn(tab: Tab): { all: string[]; matching: string[] } {
  const [names, { faces }] = [laidOut(tab).cards.split(","), tab.game.board()];
  const half = [...names.keys()].slice(0, names.length / 2);
  const pairs = half.flatMap((one) => half.map((other) => [one, other + half.length] as const));
  const text = ([one, other]: readonly [number, number]) => `${names[one]}=${names[other]}`;
  return {
    all: pairs.map(text),
    matching: pairs.filter(([one, other]) => faces[one] === faces[other]).map(text),
  };
}

test.each([
  ["a times table", timesTable],
  ["synonyms", rowsOf(..."a=x a=y b=x b=y c=z d=z e=u f=v g=w h=h".split(" "))],
])("%s plays whole, and cards match exactly as its rows do, by link too", async (_, faces) => {
  const tab = await new Device().open();
  const deck = tab.addDeck("Mine", faces);
  const rows = new Set(faces.map((row) => row.map(({ name }) => name).join("=")));
  const unplayed = new Set(rows);
  for (let games = 0; games < 150; ++games) {
    tab.deal({ deck });
    const { all, matching } = matchingOn(tab);
    expect(matching).toEqual(all.filter((pair) => rows.has(pair)));
    for (const pair of matching) unplayed.delete(pair);
    if (games % 10 > 0) continue;
    const { deal } = tab.table;
    const pupil = await new Device().open(await linkWithWords(deal, deal.own?.faces ?? []));
    pupil.tap(0);
    expect(matchingOn(await pupil.reload())).toEqual({ all, matching });
  }
  expect([...unplayed]).toEqual([]);
});

test("only the same pair twice is a repeat, however its unseen marks and apostrophes differ", async () => {
  const tab = await new Device().open();
  const rows = rowsOf("l'eau=water", "l’eau=wa\u200bter", "l’eau=the water", "\u200b=nothing");
  const deck = tab.addDeck("Mine", rows);
  expect(deckNamed(tab.state, deck)?.faces).toEqual([rows[0], rows[2]]);
  tab.deal({ deck });
  expect(matchingOn(tab).matching).toHaveLength(4);
});

test("a tap on the wrong side costs nothing, and says why", async () => {
  const tab = await new Device().open();
  tab.deal({ deck: tab.addDeck("Mine", wordsOf(8)), lives: true });
  tab.tap(0, 1);
  (await loadLanguage("en"))();
  expect(tab.table.view).toMatchObject({ turns: 0, turned: [{ slot: 0 }] });
  expect(caption(tab.table)).toMatch(/^Same side/);
});

test.each([
  [{ deck: "names-de" }, 0],
  [{ deck: "names-de", faceUp: "first-side" }, 8],
  [{ faceUp: "first-side", countdown: true, bonus: true }, 8],
  [{ faceUp: "all", group: 3, preview: true }, 15],
] as const)("%j shows %i cards, and its link deals the same", async (part, open) => {
  const tab = await new Device().open();
  tab.deal(part);
  const friend = await new Device().open(linkTo(tab.table.deal));
  expect([laidOut(friend), friend.table.view]).toEqual([laidOut(tab), tab.table.view]);
  expect(tab.table.view.cards.filter(({ state }) => state === "open")).toHaveLength(open);
  tab.clear();
  expect(tab.table.kept).toBe("new-best");
});

test("with a time bonus, a match wins seven seconds and a miss costs one", async () => {
  const tab = await new Device().open(link({ countdown: true, bonus: true }));
  tab.tap(0, 12);
  expect(tab.table.view.timeLeft).toBe(32_000 - 10 + 7000);
  tab.tap(1, 2);
  expect(tab.table.view.timeLeft).toBe(39_000 - 30 - 1000);
});

test("a miss can show until a tap, the computer's too, and holds the countdown", async () => {
  const tab = await new Device().open(link({ players: "easy", countdown: true, size: "marathon" }));
  tab.commands.setMissTime("until-tap");
  tab.miss();
  const showing = [];
  for (let turn = 0; turn < 2; ++turn) {
    tab.wait(400_000);
    showing.push([tab.table.view.player, tab.table.view.turned.length]);
    tab.tap(9);
  }
  expect(showing).toEqual([
    [0, 2],
    [1, 2],
  ]);
  expect(tab.table.view).toMatchObject({ player: 0, turned: [], ending: null });
  expect((await tab.reload()).state.missTime).toBe("until-tap");
});
