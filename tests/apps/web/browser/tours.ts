// Ways through the game that between them show every screen, in the player's language.
import { expect } from "@playwright/test";
import { wrap } from "../../../../apps/web/src/storage/area";
import { groupsOn, link } from "../device";
import { type Player, upload, wordPairs } from "./player";

/** What a device stores for someone who has cleared so many levels, and holds about six cards. */
function progress(levels: number) {
  const games = [...Array(levels).keys()];
  const testsOf = (game: number) =>
    [1, 2, 4, 7, 11, 16].map((age) => ({
      age,
      choices: 8,
      recalled: (game * 3 + age) % 10 < 10 / (1 + (age / (4 + game / 2)) ** 2),
    }));
  return {
    "libmatch/stars": wrap(games.map((game) => 3 - (game % 3))),
    "libmatch/tested": wrap(
      games.map((game) => ({
        id: String(game),
        played: game,
        kind: "pictures",
        tests: testsOf(game),
      })),
    ),
  };
}

type Look = (screen: string) => Promise<void>;

export const tours: Record<string, (player: Player, look: Look) => Promise<void>> = {
  async "a game alone"(player, look) {
    const { t } = player;
    await player.open("#nonsense");
    await look("notice");
    await player.press(t.dismiss);
    await player.press(t.bests.title);
    await look("no-bests");
    await player.press(t.close);
    await player.open(link());
    await player.miss(0, 1);
    await player.miss(12, 2);
    await player.miss(3, 4);
    await player.miss(5, 1);
    await player.tap(0, 12, 1, 13, 2);
    await look("playing");
    await player.press(t.pause);
    await look("paused");
    await player.press(t.resume);
    await player.clear([[5], ...groupsOn(16, 42n)]);
    await look("review");
    await player.press(`${t.turn(2)}: ${t.marks.slip}`);
    await look("slip");
    await player.press(t.close);
    await player.press(t.close);
    await look("cleared");
    await player.press(t.bests.title);
    await look("bests");
    await player.open(link({ lives: true, size: "marathon", players: 4, countdown: true }));
    await player.tap(0);
    await look("largest");
    await player.open(link({ lives: true }));
    await look("lives");
    await player.press(t.unfinished.title);
    await look("unfinished");
  },

  async "a game in company"(player, look) {
    const { t } = player;
    await player.open(
      link({ players: 4, size: "warm-up", preview: true, countdown: true, deck: "letters" }),
    );
    await look("ready");
    await player.press(t.start);
    await player.press(t.ready);
    const [first = [], second = [], ...rest] = groupsOn(12, 42n);
    await player.tap(...first);
    await player.miss(rest[0]?.[0] ?? 0, rest[1]?.[0] ?? 0);
    await player.tap(...second);
    await player.press(t.hint);
    await look("company");
    await player.clear(rest);
    await look("standings");
    await player.press(t.close);
    await player.press(t.daily.title);
    await look("daily");
    await player.press(t.playToday);
    await player.clear(groupsOn(24, 20261226n));
    await look("daily-review");
    await player.press(t.close);
    await player.press(t.daily.title);
    await look("daily-done");
  },

  async "setting a game up"(player, look) {
    const { t } = player;
    await player.open();
    await player.press(t.newGame);
    await player.choose(t.company.computer);
    await look("new-game");
    await player.press(t.newDeck);
    await player.give(
      t.addPictures,
      await player.picture("sunset.jpg", 0),
      upload("notes.txt", "no"),
    );
    await expect(player.page.getByText(t.noticesAbout["no-picture"]("notes.txt"))).toBeVisible();
    await player.press(t.import);
    await player.page
      .getByRole("textbox", { name: t.paste })
      .fill("1. cat,chat,,7 × 8,56\n2. peace,سلام,,6 × 7,42");
    await look("columns");
    await player.page.getByRole("textbox", { name: t.paste }).fill(`lonely\n${wordPairs}`);
    await look("import");
    await player.press(t.addPairs(8));
    await look("editor");
    await player.press(t.saveDeck);
    await player.saveWords("Vocabulary", wordPairs);
    await (await player.rule(t.preview)).check();
    await look("own-deck");
    await player.press(t.deal(16));
    await look("preview");
    await player.press(t.ready);
    await player.tap(0, 8);
    await look("words");
    await player.press(t.share.title);
    await look("share");
  },

  async "a family that learns"(player, look) {
    const { t, page } = player;
    await player.open();
    await player.press(t.levels);
    await player.press(t.players);
    await player.press(t.addPlayer);
    await page.keyboard.type("Words");
    await look("players");
    await player.press(t.removePlayer);
    await look("removal");
    await player.press(t.keep);
    await player.press(t.done);
    await player.press(t.newGame);
    await player.saveWords("Words", wordPairs);
    await look("practice-offer");
    await (await player.rule(t.countdown)).check();
    await player.look();
    await (await player.rule(t.bonus)).check();
    await player.choose(t.missTimes["until-tap"]);
    await look("more-rules");
    await player.press(t.deal(16));
    await player.tap(0, 1);
    await look("same-side");
    await player.tap((await player.groups()).find(([slot]) => slot !== 0)?.[1] ?? 0);
    await look("until-tap");
    await player.press(t.newGame);
    await player.press(t.practise);
    const groups = await player.groups();
    await player.tap(groups[2]?.[0] ?? 0);
    await look("practice");
    await player.miss(groups[3]?.[1] ?? 0);
    await player.clear(groups);
    await look("practised");
    await player.open(link({ sides: true, faceUp: "first-side" }));
    await look("half-up");
  },

  async levels(player, look) {
    const { t, page } = player;
    await player.open();
    await player.press(t.speaking.title);
    await look("language");
    await player.press(t.close);
    await player.press(t.levels);
    await player.press(t.memory);
    await look("no-memory");
    await page.addInitScript((items) => Object.assign(localStorage, items), progress(10));
    await player.open();
    await player.press(t.levels);
    await look("levels");
    await player.press(t.memory);
    await look("memory");
    await player.press(t.close);
    await player.press(t.levels);
    await player.press(t.playLevel(11));
    await look("level-news");
    await player.press(t.start);
    const groups = await player.groups();
    await player.tap(...groups.slice(0, 2).flat());
    await look("level");
    await player.press(new RegExp(t.glimpse));
    await look("glimpse");
    await player.wait(2500);
    while (await page.getByRole("button", { name: t.pause, exact: true }).isVisible())
      await player.miss(...(groups[2] ?? []).slice(1), groups[3]?.[0] ?? 0);
    await player.wait(1600);
    await look("level-lost");
    await page.locator("dialog .primary").click();
    await player.look();
    await player.clear(groups.slice(2));
    await look("level-cleared");
  },
};
