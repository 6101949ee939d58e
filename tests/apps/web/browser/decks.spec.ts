import { expect } from "@playwright/test";
import { groupsOn } from "../device";
import { test, upload, wordPairs } from "./player";

test("word pairs last between visits, match side to side, and are only ever text", async ({
  player,
  page,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  await player.openWithWords("<i>Mine</i>", wordPairs.replace("the cat", markup));
  await page.reload();
  await player.press("New game");
  await player.choose("Animals");
  await player.choose(/Marathon/);
  await player.rule("Preview");
  await player.choose("Triples");
  await player.choose("<i>Mine</i>");
  await expect(page.getByRole("radio", { name: /Tricky/ })).toBeDisabled();
  await expect(page.getByText("Lacks 4")).toBeVisible();
  await player.press("Deal 16 cards");

  const groups = groupsOn(16, await player.seed(), 2, true);
  await player.clear(groups);
  const pairs = await Promise.all(
    groups.map((slots) =>
      Promise.all(slots.map((slot) => player.card(slot).getAttribute("aria-label"))),
    ),
  );
  expect(pairs.map((pair) => pair.map((label) => label?.split(", ")[2]).sort())).toContainEqual([
    markup,
    "le chat",
  ]);
  expect(new Set(pairs.flat()).size).toBe(16);
  await expect(page.locator("img, i")).toHaveCount(0);
});

test("nothing typed is lost to Escape or a reload, and deleting can be undone", async ({
  player,
  page,
}) => {
  await player.open();
  await player.press("New game");
  await player.press("New deck");
  await player.word(1, 1).fill("hen");
  await page.keyboard.press("Tab");
  await page.keyboard.type("la poule\nlonely");
  await page.reload();
  await expect(player.word(1, 2)).toHaveValue("la poule");
  await expect(page.getByText("This row has only one side.")).toBeVisible();
  await player.word(2, 2).fill("seul");
  // As Safari confirms an input method.
  await player.word(2, 2).dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(player.word(3, 1)).toHaveCount(0);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("radio", { name: "Your deck 2 pairs" })).toBeChecked();
  await player.press("Edit");
  await player.press("Remove row 1");
  await player.press("Undo");
  await player.press("Delete deck");
  await player.press("Undo");
  await expect(page.getByRole("radio", { name: "Your deck 2 pairs" })).toBeChecked();
  await player.press("Deal 4 cards");
  await expect(player.cards("face-down")).toHaveCount(4);
});

const numbered = (count: number) =>
  Array.from({ length: count }, (_, n) => `cat ${n * 7919}\tchat ${n * 104_729}`).join("\n");

test("a link brings a whole deck of 13 to a fresh profile, which can keep it", async ({
  player,
  pupil,
}) => {
  await player.openWithWords("Thirteen", numbered(13));
  await player.choose(/Whole deck/);
  await player.press("Deal 26 cards");
  await pupil.open(await player.link());
  await pupil.press("Keep this deck");
  await pupil.clear(groupsOn(26, await player.seed(), 2, true));
  await expect(pupil.sheet("Flawless")).toBeVisible();
  await pupil.page.reload();
  await pupil.press("New game");
  await expect(pupil.page.getByRole("radio", { name: "Thirteen 13 pairs" })).toBeChecked();
});

test("a deck that is too long for a link says so, and travels in a backup", async ({
  player,
  page,
  pupil,
}) => {
  await player.openWithWords("Long", numbered(1000));
  await player.press("Deal 16 cards");
  await player.press("Share this board");
  await expect(page.getByText("too long to send safely")).toBeVisible();
  await expect(player.button("Save as a file")).toBeVisible();
  await player.press("Close");
  await player.press("Best results");
  await pupil.open();
  await pupil.press("Best results");
  await pupil.give("Restore", await player.download("Back up all"));
  await pupil.press("Close");
  await pupil.press("New game");
  await expect(pupil.page.getByRole("radio", { name: "Long 1,000 pairs" })).toBeAttached();
});

test("pictures are scaled, match their names, and travel in a file", async ({
  player,
  page,
  pupil,
}) => {
  await player.open();
  await player.press("New game");
  await player.press("New deck");
  const photo = await player.picture("large.jpg", 0, 4000, 3000);
  const others = await Promise.all(
    [50, 100, 150, 200, 250].map((hue) => player.picture("same.jpg", hue)),
  );
  await player.give("Add pictures", photo, upload("fake.png", "words"), ...others);
  await player.press(/^(Save deck|Scaling)/);
  await expect(page.getByRole("radio", { name: "Your deck 6 pairs" })).toBeChecked();
  await player.press("Edit");
  await player.give("Add pictures", upload("fake.png", "words"), { ...photo, name: "again.jpg" });
  await expect(page.getByText("“fake.png” is not a picture")).toBeInViewport();
  await expect(page.getByText("“again” is already in the deck")).toBeInViewport();
  await player.press("Use file names");

  await pupil.open();
  await pupil.press("New game");
  await pupil.give("Open a file", await player.download("Save as a file"));
  await (await pupil.rule("Preview")).check();
  await pupil.press("Deal 12 cards");
  await pupil.page.reload();
  await pupil.press(/^(Start|Resume)$/);
  const large = pupil.page.getByRole("button", { name: /large,/ });
  await expect(large).toHaveCount(2);
  await expect(large.locator("img")).toHaveJSProperty("naturalWidth", 400);
});
