import { expect, test } from "vitest";
import { problems, wrap } from "../../../../apps/web/src/storage/format";
import { Device, laidOut, MemoryStorage, wordsOf } from "../device";

const deck = { id: "a", edit: "first", name: "Mine", faces: wordsOf(8) };
const pictures = Array.from("abcdefgh", (name) => [
  { name, picture: `data:image/png;base64,${name}` },
]);

test("an older tab's save becomes a copy, and leaves the newer deck as it is", async () => {
  const device = new Device();
  const older = (await device.open()).stores.ownDecks;
  await older.save({ deck, base: "" });
  const newer = (await device.open()).stores.ownDecks;
  await newer.save({ deck: { ...deck, edit: "newer", faces: wordsOf(9) }, base: "first" });
  await older.save({ deck: { ...deck, edit: "older", faces: wordsOf(10) }, base: "first" });
  const { all } = (await device.open()).stores.ownDecks;
  expect(all.map(({ name, faces }) => [name, faces.length])).toEqual([
    ["Mine", 9],
    ["Mine (2)", 10],
  ]);
});

test("what was typed when a page went is saved at the next visit, faulty rows and all", async () => {
  const device = new Device();
  const typed = { ...deck, faces: [[{ name: "lonely" }, { name: "" }]] };
  (await device.open()).stores.ownDecks.jot({ deck: typed, base: "" });
  expect((await device.open()).stores.ownDecks.all).toEqual([typed]);
});

test.each([
  ["words", wordsOf(8)],
  ["pictures", pictures],
])("a game keeps its %s when its deck is edited or deleted", async (_, faces) => {
  const [device, tab] = [new Device(), new MemoryStorage()];
  const first = await device.open("", tab);
  const { ownDecks } = first.stores;
  await ownDecks.save({ deck: { ...deck, faces }, base: "" });
  first.play({ ...first.settings, players: 2, deck: "a" });
  device.tap(first, 0);
  await ownDecks.save({ deck: { ...deck, faces: wordsOf(20, "other") }, base: "first" });
  expect(laidOut(await device.open("", tab))).toEqual(laidOut(first));

  await ownDecks.remove(deck);
  device.now += 2 * 86_400_000;
  await device.open();
  const later = await device.open();
  expect(later.scene.deal.own).toEqual(first.scene.deal.own);
  later.playAgain();
  expect(later.scene.deal.settings).toMatchObject({ players: 2, deck: "animals" });
  await device.open("", new MemoryStorage());
  expect([...device.database.keys()]).toEqual([]);
});

test("a stored deck that names an address is refused", async () => {
  const device = new Device();
  device.database.set("deck/a", wrap({ ...deck, faces: [[{ name: "a", picture: "/a.png" }]] }));
  const session = await device.open();
  expect([session.notices.all, session.stores.ownDecks.all]).toEqual([[problems.damaged], []]);
});
