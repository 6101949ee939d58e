import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { dailyDeal } from "../../../../apps/web/src/game/daily";
import type { Deal } from "../../../../apps/web/src/game/deal";
import { defaultSettings } from "../../../../apps/web/src/game/settings";
import { linkTo, linkWithWords, readLink } from "../../../../apps/web/src/sharing/link";
import { Device, laidOut, link, wordsOf } from "../device";

test.each([false, true])("a link reads back as its deal, with lives %s", async (lives) => {
  const deal: Deal = {
    settings: {
      size: "expert",
      group: 3,
      players: "master",
      preview: true,
      countdown: true,
      lives,
      deck: "food",
    },
    seed: String(2n ** 64n - 1n),
    daily: null,
  };
  expect(linkTo(deal)).toContain(lives ? "v=2" : "v=1");
  for (const each of [deal, dailyDeal("2028-02-29")])
    expect(await readLink(linkTo(each))).toEqual(each);
});

test.each(["classic", "whole"] as const)(
  "a link with words deals the same %s board elsewhere, and its deck can be kept",
  async (size) => {
    const teacher = await new Device().open();
    teacher.deal({ deck: teacher.addDeck("Week 3", wordsOf(13)), size });
    const pupil = await new Device().open(await linkWithWords(teacher.table.deal, wordsOf(13)));
    expect(laidOut(pupil)).toEqual(laidOut(teacher));
    expect(pupil.table.view.cards).toHaveLength(size === "whole" ? 26 : 16);
    pupil.commands.keepGuest();
    expect(pupil.state.decks).toMatchObject([{ name: "Week 3", faces: wordsOf(13) }]);
    pupil.commands.dealAgain();
    expect(laidOut(pupil).cards).toContain("mot ");
  },
);

const pairs = wordsOf(8).map((pair) => pair.map(({ name }) => name));
const dealt = [...pairs.keys()];
const withWords = (words: unknown) =>
  linkTo(
    { settings: defaultSettings, seed: "42", daily: null },
    deflateSync(JSON.stringify(words)).toString("base64url"),
  );

test.each([
  ["cut short", withWords(["A", pairs, dealt]).slice(0, -9)],
  [
    "too large when unpacked",
    withWords(["A", [...pairs, ["x", " ".repeat(300_000) + "y"]], dealt]),
  ],
  ["a picture", withWords(["A", [[{ picture: "/a.png" }, "b"], ...pairs], dealt])],
  ["too few", withWords(["A", pairs.slice(1), dealt])],
  ["dealt twice", withWords(["A", pairs, dealt.with(1, 0)])],
])("a link whose words are %s gets a message", async (_, fragment) => {
  expect(await readLink(withWords(["A", pairs, dealt]))).toHaveProperty("own");
  expect(await readLink(fragment)).toEqual({ kind: "link-words" });
});

test("a link's message goes when another link is followed", async () => {
  const tab = await new Device().open("#hello");
  await tab.commands.openLink(link().replace("group=2", "group=4"));
  expect(tab.notices).toEqual(["link-field"]);
  await tab.commands.openLink(link());
  expect(tab.notices).toEqual([]);
});

test.each([
  ["seed=42", "seed=18446744073709551616", "seed"],
  ["seed=42", "seed=042", "seed"],
  ["seed=42", "seed=-1", "seed"],
  ["size=classic", "size=constructor", "size"],
  ["group=2", "group=4", "group"],
  ["players=1", "players=5", "players"],
  ["&preview=0", "", "preview"],
  ["deck=animals", "deck=<b>", "deck"],
  ["seed=42", "daily=2026-02-30", "daily"],
  ["v=1", "v=5", "link-newer"],
  ["v=1", "v=4&lives=0&face-up=some", "face-up"],
  ["v=1", "v=4&lives=0&face-up=first-side", "bad-rules"],
  ["v=1", "%", "link-unknown"],
])("a link with %s changed to '%s' gets a message and a game", async (good, bad, named) => {
  const tab = await new Device().open(link().replace(good, bad));
  expect(tab.state.notices.flatMap(Object.values)).toContain(named);
  expect(tab.table.view.phase).toBe("picking");
});

test("every link ends on a letter or a digit, whatever its words end on", () => {
  const deal = { settings: defaultSettings, seed: "42", daily: null };
  for (const words of ["ab_", "ab-", undefined]) expect(linkTo(deal, words)).toMatch(/[a-z\d]$/);
});

test.each([
  ["hearts=2", "hearts=99999999", "link-field"],
  ["xxx-xox-xxx", "xxx-xxx-xxx", "link-field"],
  ["xxx-xox-xxx", "xxx-xx-xxx", "library"],
])("a level's link with %s changed to %s gets a message and a game", async (good, bad, notice) => {
  const level =
    "#v=3&seed=1&size=whole&group=2&players=1&preview=0&countdown=0&shape=xxx-xox-xxx&hearts=2&faces=4&lives=0&deck=food";
  expect((await new Device().open(level)).table.view.cards).toHaveLength(8);
  const tab = await new Device().open(level.replace(good, bad));
  expect([tab.notices, tab.table.view.cards.length]).toEqual([[notice], 16]);
});

test.each([".", ")", ").", "!", "%22", "%E3%80%82"])(
  "a link that ends with %s opens",
  async (end) => {
    const words = withWords(["A", pairs, dealt]);
    for (const fragment of [link(), linkTo(dailyDeal("2028-02-29")), words])
      expect(await readLink(fragment + end)).toEqual(await readLink(fragment));
  },
);
