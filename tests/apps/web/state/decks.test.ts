import { expect, test } from "vitest";
import { backupFile, deckFile } from "../../../../apps/web/src/sharing/files";
import { linkWithWords } from "../../../../apps/web/src/sharing/link";
import { backupOf, currentDeal, draftOf } from "../../../../apps/web/src/state/queries";
import { Device, laidOut, link, settle, sizesOf, wordsOf } from "../device";

const pictures = Array.from("abcdefgh", (name) => [
  { name, picture: `data:image/png;base64,${name}` },
]);

test("the deck in the editor is in a backup and outlasts a reload, faulty rows and all", async () => {
  const tab = await new Device().open();
  const typed = { name: "Mine", faces: [[{ name: "lonely" }, { name: "" }]] };
  tab.commands.editDeck();
  tab.commands.changeDraft(typed);
  expect(backupOf(tab.state).decks).toMatchObject([typed]);
  tab.device.database.clear(); // as if the page had gone before the write arrived
  expect(draftOf((await tab.reload()).state)).toMatchObject(typed);
});

test("removing a picture, a row or a deck can be undone, and the undoing is saved", async () => {
  const tab = await new Device().open();
  const { commands } = tab;
  commands.editDeck(tab.addDeck("Mine", pictures));
  commands.removeFromDraft(0, 0);
  commands.removeFromDraft(3);
  commands.undoRemoval();
  commands.undoRemoval();
  commands.deleteDraft();
  await settle();
  expect([...tab.device.database]).toEqual([]);
  commands.undoRemoval();
  await settle();
  expect((await tab.reload()).state.decks[0]?.faces.map(([front]) => [front])).toEqual(pictures);
});

test.each([
  ["words", wordsOf(8)],
  ["pictures", pictures],
])("a game keeps its %s when its deck is edited or deleted", async (_, faces) => {
  const first = await new Device().open();
  const deck = first.addDeck("Mine", faces);
  first.deal({ players: 2, deck });
  first.tap(0);
  first.commands.editDeck(deck);
  first.commands.changeDraft({ faces: wordsOf(20, "other") });
  first.commands.deleteDraft();
  const later = await first.reload();
  expect(later.table.deal).toEqual(first.table.deal);
  later.commands.dealAgain();
  expect(later.table.deal.settings).toMatchObject({ players: 2, deck: "animals" });
  later.commands.dropGame(first.table.id);
  await settle();
  expect([...later.device.database.keys()]).toEqual([]);
});

test("a board is shared with the corrections made since it was dealt", async () => {
  const tab = await new Device().open();
  const deck = tab.addDeck("Mine", wordsOf(8, "wrod"));
  tab.deal({ deck });
  tab.tap(0);
  tab.commands.editDeck(deck);
  tab.commands.changeDraft({ faces: wordsOf(8) });
  const shared = currentDeal(tab.state);
  const pupil = await new Device().open(await linkWithWords(shared.deal, shared.deck?.faces ?? []));
  expect(laidOut(pupil).cards).toBe(laidOut(tab).cards.replaceAll("wrod", "word"));
});

test("the deck of a link is still on offer after other games and a reload", async () => {
  const teacher = await new Device().open();
  teacher.deal({ deck: teacher.addDeck("Week 3", wordsOf(13)) });
  const pupil = await new Device().open(await linkWithWords(teacher.table.deal, wordsOf(13)));
  pupil.deal({ size: "warm-up" });
  expect(pupil.table.deal.own?.name).toBe("Week 3");
  await pupil.commands.openLink(link());
  const later = await pupil.reload();
  later.deal({ deck: "guest", size: "whole" });
  expect(later.table.view.cards).toHaveLength(26);
});

test("restoring merges: it loses nothing that is there, and adds nothing twice", async () => {
  const [there, here] = [await new Device().open(), await new Device().open()];
  there.addDeck("French", wordsOf(8));
  there.addDeck("French", wordsOf(10));
  there.addDeck("Again", [...wordsOf(8), [{ name: " odd " }, { name: "" }]]);
  there.miss();
  there.clear();
  there.commands.playDaily();
  there.clear();
  here.addDeck("French", wordsOf(9));
  here.clear();

  const file = new Blob([backupFile(backupOf(there.state))]);
  for (const tab of [here, here, there]) await tab.commands.openFile(file);
  const { decks, bests, dailies } = (await here.reload()).state;
  expect(sizesOf(decks)).toEqual(["Again 9", "French (2) 8", "French (3) 10", "French 9"]);
  expect([Object.values(bests)[0]?.turns, Object.keys(dailies), there.state.decks.length]).toEqual([
    8,
    ["2026-12-25"],
    3,
  ]);
});

test("a file or a link adds its languages to a deck that is here already", async () => {
  const teacher = await new Device().open();
  teacher.commands.editDeck(teacher.addDeck("Week 3", wordsOf(8)));
  teacher.commands.changeDraft({ languages: ["en", "fr"] });
  teacher.commands.closeEditor();
  teacher.deal();
  const { deal, deck } = currentDeal(teacher.state);
  const [byFile, byLink] = [await new Device().open(), await new Device().open()];
  for (const tab of [byFile, byLink]) tab.addDeck("Mine", wordsOf(8));
  await byFile.commands.openFile(new Blob(teacher.state.decks.map(deckFile)));
  await byLink.commands.openLink(await linkWithWords(deal, deck?.faces ?? []));
  byLink.commands.keepGuest();
  for (const tab of [byFile, byLink])
    expect(tab.state.decks).toMatchObject([{ name: "Mine", languages: ["en", "fr"] }]);
});
