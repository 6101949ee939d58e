import fc from "fast-check";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { playable } from "../../../../apps/web/src/decks/rows";
import { readWordPairs } from "../../../../apps/web/src/decks/word-pairs";
import { readWorkbook } from "../../../../apps/web/src/sharing/workbook-reader";
import { deckWorkbook } from "../../../../apps/web/src/sharing/workbook-writer";
import { joined } from "../decks/pairs";
import { workbookOf } from "./workbook";

vi.stubEnv("TZ", "America/Los_Angeles");

const facesOf = (rows: string[][]) => rows.map((row) => row.map((name) => ({ name })));

async function read(file: Blob | Uint8Array, locale = "en-US") {
  const sheets = await readWorkbook(file instanceof Blob ? file : new Blob([file.slice()]), locale);
  if (typeof sheets === "string") throw new Error(sheets);
  const { source = "", leftOut = [] } = sheets[0] ?? {};
  return {
    ...readWordPairs(source),
    cells: leftOut.map(({ text, fault }) => `${text} ${fault.kind}`),
  };
}

const run = (text: string, way: string) =>
  `<r><rPr><vertAlign val="${way}"/></rPr><t>${text}</t></r>`;

test.each<[Parameters<typeof workbookOf>[0][string][number][number], string, string]>([
  [`<r><t>2</t></r>${run("-3", "superscript")}`, "en", "2⁻³"],
  [`<r><t>H</t></r>${run("2", "subscript")}<r><t>O</t></r>`, "en", "H₂O"],
  [`<r><t>e</t></r>${run("π", "superscript")}`, "en", "e^(π)"],
  ['<t>漢字</t><rPh sb="0" eb="2"><t>かんじ</t></rPh>', "ja", "漢字"],
  [[32_821, 14], "en-US", "11/9/1989"],
  [[32_821, 14], "en-GB", "09/11/1989"],
  [[32_821.5, 22], "de-DE", "09.11.1989 12:00"],
  ['<c s="15" t="d"><v>1945-05-08</v></c>', "en-US", "8-May-45"],
  [[0.75, 20], "en", "18:00"],
  [[1.5, 46], "en", "36:00:00"],
  [[3.1, 2], "de", "3,10"],
])("the cell %j reads in %s as %s", async (cell, locale, shown) => {
  expect(joined((await read(workbookOf({ A: [["x", cell]] }), locale)).faces)).toEqual([
    `x|${shown}`,
  ]);
});

test("dates may count from 1904, which changes no length of time", async () => {
  const book = workbookOf(
    {
      A: [
        ["day", [44_685, 15]],
        ["span", [1.5, 46]],
      ],
    },
    { date1904: true },
  );
  expect(joined((await read(book)).faces)).toEqual(["day|5-May-26", "span|36:00:00"]);
});

test("hidden rows, covered cells, errors and formats that only Excel knows are listed", async () => {
  const book = workbookOf(
    {
      A: [
        ["Title", "under"],
        ["hidden", "caché"],
        ["lost", '<c t="e"><v>#N/A</v></c>'],
        ["day", [46_147, 31]],
        ["price", [3, 5]],
        ["owl", "hibou"],
      ],
    },
    { after: '<mergeCells><mergeCell ref="A1:B1"/></mergeCells>' },
  );
  const { faces, cells, leftOut } = await read(book);
  expect([joined(faces), leftOut.map(({ text }) => text)]).toEqual([
    ["owl|hibou"],
    ["Title", "lost", "day", "price"],
  ]);
  expect(cells).toEqual([
    "under covered",
    "hidden hidden",
    "caché hidden",
    "#N/A error",
    "2026-05-05 format",
    "3 format",
  ]);
});

test("a stored part that understates its size, or a cell far away, is refused as too large", async () => {
  const stored = Buffer.from(zipSync({ "a.xml": new Uint8Array(21_000_000) }, { level: 0 }));
  stored.writeUInt32LE(10, stored.lastIndexOf("PK\x01\x02") + 24);
  const far = workbookOf({ A: [['<c r="XFD1048576"><v>1</v></c>']] });
  for (const book of [stored, far]) await expect(read(book)).rejects.toThrow("largeWorkbook");
});

test("the game's workbook has only text cells, no picture's row, and the sides' languages", async () => {
  const picture = [{ name: "IMG_1", picture: "data:image/png," }, { name: "owl" }];
  const words = facesOf([
    ["1/2", "007"],
    ["-ing", "=1+1"],
  ]);
  const file = await deckWorkbook({ faces: [picture, ...words], languages: ["", "pt-BR"] });
  expect(await read(file)).toMatchObject({ faces: words, languages: ["", "pt-BR"] });
  const parts = unzipSync(new Uint8Array(await file.arrayBuffer()));
  const text = (name: string) => strFromU8(parts[name] ?? new Uint8Array());
  expect(text("xl/worksheets/sheet1.xml").match(/<c [^>]*t="s" s="1">/g)).toHaveLength(6);
  expect(text("xl/styles.xml")).toMatch(/formatCode="@"|numFmtId="49"/);
});

test("any deck of words is read back the same", async () => {
  const marks = [
    "English",
    "**a**",
    "<b>x</b>",
    "&amp;",
    "{{c1::a}}",
    "1. ",
    "_x0041_",
    "2026-05-05",
  ];
  const unit = fc.constantFrom(...marks, ...Array.from("é猫 ,;\"'=+-@#|\\"));
  const word = fc.string({ unit, minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.array(fc.tuple(word, word)), async (rows) => {
    const faces = playable(facesOf(rows));
    expect((await read(await deckWorkbook({ faces }))).faces).toEqual(faces);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
