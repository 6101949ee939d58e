import { expect, test } from "vitest";
import { mostPlayers } from "../../../../apps/web/src/game/profile";
import { backupFile } from "../../../../apps/web/src/sharing/files";
import { backupOf, playersOf } from "../../../../apps/web/src/state/queries";
import { Device, link, sizesOf, type Tab, wordsOf } from "../device";

const summaryOf = (tab: Tab) =>
  playersOf(tab.state).map(({ profile, stars }) => `${profile.name} ${stars.length}`);
const fileOf = (tab: Tab) => new Blob([backupFile(backupOf(tab.state))]);

function clearLevels(tab: Tab, count: number) {
  for (let level = 0; level < count; ++level) {
    tab.commands.playLevel();
    tab.send("resume");
    tab.clear();
  }
}

/** Ana has cleared three levels, and has a game waiting. Ben, who is playing, has cleared one. */
async function family() {
  const tab = await new Device().open();
  tab.commands.changeProfile({ name: "Ana" });
  clearLevels(tab, 3);
  await tab.commands.openLink(link());
  tab.tap(0, 12);
  tab.commands.addPlayer();
  tab.commands.changeProfile({ name: "Ben" });
  clearLevels(tab, 1);
  return tab;
}

test("each player has their own levels, games, results and first goes, and shares the decks", async () => {
  const first = await family();
  const [ana] = first.state.others;
  first.addDeck("Words", wordsOf(8));
  await first.commands.openLink(link());
  first.clear();
  expect([first.table.kept, first.state.waiting, first.state.others[0]]).toEqual([
    "new-best",
    [],
    ana,
  ]);
  const tab = await first.reload();
  expect([tab.state.profile.name, summaryOf(tab)]).toEqual(["Ben", ["Ana 3", "Ben 1"]]);
  tab.commands.switchPlayer(ana?.profile.id ?? "");
  expect(tab.state).toMatchObject({ stars: [3, 3, 3], decks: [{ name: "Words" }] });
  expect([tab.state.bests, tab.table.pause, tab.table.view.groupsFound]).toEqual([{}, "pause", 1]);
});

test("removing a player erases all of theirs and nothing else, and the last leaves a fresh table", async () => {
  const first = await family();
  first.commands.switchPlayer(first.state.others[0]?.profile.id ?? "");
  first.commands.removePlayer();
  const tab = await first.reload();
  expect(summaryOf(tab)).toEqual(["Ben 1"]);
  expect(
    [...tab.device.local.items.keys()].filter((key) => !key.includes("/player/")).sort(),
  ).toEqual(["libmatch/owner", "libmatch/playing"]);
  tab.commands.playLevel();
  tab.commands.removePlayer();
  expect([summaryOf(await tab.reload()), tab.table.deal.level]).toEqual([[" 0"], undefined]);
});

test("a player whose profile is damaged keeps their levels, and a device holds twelve", async () => {
  const first = await family();
  first.device.local.setItem("libmatch/player/1/profile", "{");
  const tab = await first.reload();
  expect([tab.notices, summaryOf(tab)]).toEqual([["damaged"], ["Ana 3", " 1"]]);
  for (let more = 0; more < mostPlayers; ++more) tab.commands.addPlayer();
  expect([playersOf(tab.state).length, tab.state.replies]).toEqual([
    12,
    [{ kind: "players-full" }],
  ]);
});

test("a backup holds every player, and doubles none, even after a change of name", async () => {
  const home = await family();
  const file = fileOf(home);
  const elsewhere = (seeds: bigint) => Object.assign(new Device(), { seeds }).open();
  const [fresh, used] = [await elsewhere(5000n), await elsewhere(9000n)];
  clearLevels(used, 2);
  for (const tab of [home, fresh, used]) {
    await tab.commands.openFile(file);
    tab.commands.changeProfile({ name: `${tab.state.profile.name}!` });
    await tab.commands.openFile(file);
  }
  expect(
    await Promise.all([home, fresh, used].map(async (tab) => summaryOf(await tab.reload()))),
  ).toEqual([
    ["Ana 3", "Ben! 1"],
    ["Ana! 3", "Ben 1"],
    ["! 2", "Ana 3", "Ben 1"],
  ]);
});

test("a deck that was edited since a backup is not doubled, and an edit travels in one", async () => {
  const [home, away] = [await new Device().open(), await new Device().open()];
  const deck = home.addDeck("Words", wordsOf(8));
  const edit = (faces: ReturnType<typeof wordsOf>) => {
    home.commands.editDeck(deck);
    home.commands.changeDraft({ faces });
    home.commands.closeEditor();
  };
  const before = fileOf(home);
  await away.commands.openFile(before);
  edit(wordsOf(9).with(0, [{ name: "mended" }, { name: "mot" }]));
  for (const file of [before, fileOf(home), before])
    for (const tab of [home, away]) await tab.commands.openFile(file);
  expect([home, away].map((tab) => sizesOf(tab.state.decks))).toEqual([["Words 9"], ["Words 9"]]);

  edit(wordsOf(5, "next week"));
  await home.commands.openFile(before);
  expect(sizesOf(home.state.decks)).toEqual(["Words (2) 8", "Words 5"]);
});
