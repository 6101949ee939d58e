import { expect, test } from "vitest";
import { wrap } from "../../../../apps/web/src/storage/area";
import { Device, link, settle, wordsOf } from "../device";

test("a tab that another has taken over from writes nothing, whatever it is asked", async () => {
  const old = await new Device().open(link());
  const deck = old.addDeck("Mine", wordsOf(8));
  old.commands.playDaily();
  old.tap(0);
  const playing = await old.device.open();
  playing.commands.editDeck(deck);
  playing.commands.deleteDraft();
  playing.miss();
  playing.clear();
  await settle();
  const stored = () => structuredClone([old.device.local.items, old.device.database]);
  const before = stored();
  old.commands.editDeck(deck);
  old.commands.changeDraft({ name: "Back" });
  old.clear();
  old.send("hide");
  await settle();
  expect([old.state.elsewhere, stored()]).toEqual([true, before]);
  expect((await old.reload()).state).toMatchObject({ decks: [], dailies: playing.state.dailies });
});

test("a second tab goes on with a preview, and does not show it again", async () => {
  const first = await new Device().open(link({ preview: true }));
  first.send("resume");
  first.wait(4000);
  const second = await first.device.open(link({ preview: true }));
  expect(second.table).toMatchObject({ id: first.table.id, view: { previewing: true, now: 4000 } });
});

test.each([
  ["cut short", (text: string) => text.slice(0, -9)],
  ["of another shape", () => '{"version":1,"data":[]}'],
  ["impossible", (text: string) => text.replace("pick 1", "pick 99")],
  ["of another board", (text: string) => text.replace("classic", "tough")],
])("a stored game that is %s is set aside, with a message", async (_, damage) => {
  const device = new Device();
  const first = await device.open(link());
  first.tap(0);
  const key = `libmatch/game/${first.table.id}`;
  const damaged = damage(device.local.getItem(key) ?? "");
  device.local.setItem(key, damaged);
  const tab = await device.open();
  expect([tab.notices, tab.game.moves()]).toEqual([["damaged"], []]);
  expect((await device.open()).notices).toEqual([]);
  expect([...device.local.items.values()]).toContain(damaged);
});

test("what a newer release stored is left as it is", async () => {
  const device = new Device();
  const newer = '{"version":5,"data":"?"}';
  device.local.setItem("libmatch/settings", newer);
  device.database.set("deck/x", newer);
  const tab = await device.open();
  tab.deal();
  await settle();
  expect([
    tab.notices,
    device.local.getItem("libmatch/settings"),
    device.database.get("deck/x"),
  ]).toEqual([["newer"], newer, newer]);
});

test("a stored deck that names an address is refused", async () => {
  const device = new Device();
  device.database.set(
    "deck/a",
    wrap({ id: "a", name: "A", faces: [[{ name: "a", picture: "/a.png" }]] }),
  );
  const tab = await device.open();
  expect([tab.notices, tab.state.decks]).toEqual([["damaged"], []]);
});

test("a database that fails with no error, as Safari's does when full, is called full", async () => {
  const tab = await new Device().open();
  tab.device.refusal = { error: null };
  tab.addDeck("Mine", wordsOf(8));
  await settle();
  expect([tab.notices, tab.state.unsaved.decks]).toEqual([["full"], "full"]);
  delete tab.device.refusal;
  tab.addDeck("More", wordsOf(9));
  await settle();
  expect([tab.state.unsaved.decks, tab.device.database.size]).toEqual([null, 2]);
});
