import { expect, test } from "vitest";
import { layoutOf } from "../../../../apps/web/src/game/layout";
import { mostWaiting } from "../../../../apps/web/src/state/state";
import { Device, link, type Tab } from "../device";

test("a reload or a new tab resumes the game, its hints and its clock", async () => {
  const first = await new Device().open(link({ preview: true }));
  first.send("resume", "end-preview", "hint");
  first.tap(0, 12, 1);
  first.wait(5000);
  first.send("pause");
  for (const again of [await first.reload(), await first.device.open()])
    expect(again.table).toMatchObject({ view: first.table.view, hints: 1, pause: "pause" });
});

const waysToLeave: [string, (tab: Tab) => unknown][] = [
  ["a deal", (tab) => tab.deal()],
  ["a deal with a preview", (tab) => tab.deal({ preview: true })],
  ["playing again", (tab) => tab.commands.dealAgain()],
  ["a link", (tab) => tab.commands.openLink(link({ size: "tough" }))],
];

test.each(waysToLeave)(
  "a daily board that is left by %s waits, and still counts",
  async (_, leave) => {
    const first = await new Device().open();
    first.commands.playDaily();
    first.miss();
    await leave(first);
    await leave(first);
    const again = await first.reload();
    again.commands.playDaily();
    again.send("resume");
    expect([again.table.view.turns, again.notices]).toEqual([1, []]);
    again.clear();
    expect(again.state.dailies["2026-12-25"]?.marks).toHaveLength(13);
  },
);

test("two deals in a row lead back to the game before them, and a drop can be undone", async () => {
  const tab = await new Device().open(link());
  tab.tap(0, 12);
  tab.commands.dealAgain();
  tab.commands.dealAgain();
  const id = tab.state.previous ?? "";
  tab.commands.dropGame(id);
  expect(tab.state.waiting).toEqual([]);
  tab.commands.undoRemoval();
  const again = await tab.reload();
  again.commands.resumeGame(id);
  expect(again.table).toMatchObject({ seenBefore: false, view: { groupsFound: 1 } });
});

test("the player is told before the oldest unfinished game goes", async () => {
  const tab = await new Device().open(link());
  const oldest = tab.table.id;
  for (let games = 0; games < mostWaiting; ++games) {
    expect(tab.notices).toEqual([]);
    tab.tap(0);
    tab.commands.dealAgain();
  }
  expect([tab.notices, tab.state.waiting.at(-1)?.id]).toEqual([["games-full"], oldest]);
  tab.tap(0);
  tab.commands.dealAgain();
  expect((await tab.reload()).state.waiting).toHaveLength(mostWaiting);
});

test("a reload keeps a lit hint without counting it again, and a new best", async () => {
  const first = await new Device().open(link());
  first.miss();
  first.tap(first.groups[0]?.[1] ?? 0);
  first.send("hint");
  const second = await first.reload();
  second.send("hint");
  expect(second.table).toMatchObject({ hints: 1, hinted: first.table.hinted });
  second.commands.dealAgain();
  second.clear();
  expect((await second.reload()).table).toMatchObject({
    kept: "new-best",
    view: { ending: "won" },
  });
  expect((await second.device.open()).table.id).toBe(first.table.id);
});

test("Tough lies as a square on any screen", async () => {
  const { grid } = (await new Device().open(link({ size: "tough" }))).table.view;
  expect([true, false].map((tall) => layoutOf(grid, tall).length)).toEqual([6, 6]);
});
