import { expect } from "@playwright/test";
import { workbookOf } from "../sharing/workbook";
import { test, upload, wordPairs } from "./player";

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.press("New game");
  await player.press("New deck");
  await player.press("Import");
});

test("a file shows what was read, or why it cannot be", async ({ player, page }) => {
  const list = "Deutsch;English\r\nTür;door\r\nallein\r\nKäse;cheese\r\n";
  await player.give("Choose a file", upload("huge.csv", "a,b\n".repeat(900_000)));
  await expect(player.sheet("Import a list")).toContainText("the most is 20,000 rows");
  await player.give("Choose a file", upload("old.csv", Buffer.from(list, "latin1")));
  await expect(player.sheet("Import a list")).toContainText("CSV UTF-8");
  await player.give("Choose a file", upload("Week 3.txt", Buffer.from(`\uFEFF${list}`, "utf16le")));
  await expect(page.getByRole("cell")).toHaveText(["Tür", "door", "Käse", "cheese"]);
  await expect(page.getByText("Line 3: “allein”. This row has only one side.")).toBeVisible();
  await page.getByRole("switch", { name: /heading/ }).uncheck();
  await player.press("Add 3 pairs");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Week 3");
});

test("a workbook's cells read as they are shown, on the sheet that is chosen", async ({
  player,
  page,
}) => {
  const book = workbookOf({
    Cover: [["Year 4"]],
    Numbers: [
      ["half", [0.5, 9]],
      ["price", [3.1, 2]],
      ["quarter", [0.25, 12]],
      ["sum", [0.1 + 0.2, 0]],
    ],
    Words: [
      ["Deutsch", "English"],
      ["Tür", "door"],
    ],
  });
  await player.give("Choose a file", upload("Lists.xlsx", book));
  await expect(page.locator(".read td:last-child")).toHaveText(["50%", "3.10", "1/4", "0.3"]);
  await page.getByRole("combobox", { name: "Sheet" }).selectOption("Words");
  await expect(page.getByRole("cell")).toHaveText(["Tür", "door"]);
  await player.give(
    "Choose a file",
    upload("Huge.xlsx", workbookOf({ A: [["x".repeat(21_000_000)]] })),
  );
  await expect(page.getByText("That workbook is too large")).toBeInViewport();
});

test("three lessons side by side are all shown, and are added two columns at a time", async ({
  player,
  page,
}) => {
  await player.give("Choose a file", upload("Lessons.csv", "a,A,,c,C,,e,E\nb,B,,d,D,,f,F"));
  await expect(page.getByRole("list", { name: "Columns" }).getByRole("listitem")).toHaveCount(6);
  for (const spare of [4, 2]) {
    await expect(page.getByText(`Columns left out: ${spare}.`)).toBeVisible();
    await player.press("Add these, and choose two more");
  }
  await player.press("Add 2 pairs");
  await expect(player.word(6, 2)).toHaveValue("F");
});

test("a file of another kind gets the advice that fits it", async ({ player, page }) => {
  for (const [name, start, advice] of [
    ["Words.docx", "PK\x03\x04", "word processor"],
    ["Words.apkg", "PK\x03\x04", "Notes in Plain Text"],
    ["Words.pdf", "%PDF-1.7", "That is a PDF"],
    ["Words.xlsx", "PK\x03\x04", "damaged, or has a password"],
  ] as const) {
    await player.give("Choose a file", upload(name, `${start}\0\0`));
    await expect(page.getByText(advice)).toBeInViewport();
  }
});

test("markup gives its text, and fetches nothing", async ({ player, page }) => {
  const notes =
    '#html:true\n<b>caf&eacute;</b>&hellip;<img src="/x.png">\tone<br>2<sup>3</sup>[sound:a.mp3]';
  await player.give("Choose a file", upload("Anki.txt", notes));
  await expect(page.getByRole("cell")).toHaveText(["café…", "one 2³"]);
});

test("two readings are both shown, and a new text forgets what was chosen", async ({
  player,
  page,
}) => {
  const text = page.getByRole("textbox", { name: /Paste/ });
  await text.fill("go: walk - gehen\nsee: look - sehen");
  await expect(player.button("Add 0 pairs")).toBeDisabled();
  await player.press("Use the second");
  await page.getByRole("switch", { name: /heading/ }).check();
  await expect(player.button("Add 1 pair")).toBeEnabled();
  await text.fill("sea,Meer\negg,Ei");
  await expect(page.getByRole("cell")).toHaveText(["sea", "Meer", "egg", "Ei"]);
});

test("a deck comes back the same from its workbook, and its own file opens as a deck", async ({
  player,
  page,
}) => {
  await player.give("Choose a file", upload("Mine.txt", `${wordPairs}\n=1+1\tété`));
  const cells = page.getByRole("cell");
  await expect(cells).toHaveCount(18);
  const typed = await cells.allTextContents();
  await player.press("Add 9 pairs");
  await page.getByLabel("Language of side 2").selectOption("fr");
  const [workbook, own] = [
    await player.download("Words for Excel"),
    await player.download("Save as a file"),
  ];
  await player.press("Save deck");
  await player.press("Edit");
  await player.press("Delete deck");
  await player.press("New deck");
  await player.press("Import");
  await player.give("Choose a file", workbook);
  await expect(cells).toHaveText(typed);
  await player.press("Add 9 pairs");
  await expect(page.getByLabel("Language of side 2")).toHaveValue("fr");
  await player.press("Save deck");
  await player.press("Edit");
  await player.press("Delete deck");
  await player.press("New deck");
  await player.press("Import");
  await player.give("Choose a file", own);
  await expect(page.getByRole("radio", { name: "Mine 9 pairs" })).toBeChecked();
});
