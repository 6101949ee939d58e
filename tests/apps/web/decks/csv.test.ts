import fc from "fast-check";
import { expect, test } from "vitest";
import { deckCsv } from "../../../../apps/web/src/decks/csv";
import { playable } from "../../../../apps/web/src/decks/rows";
import { readWordPairs } from "../../../../apps/web/src/decks/word-pairs";
import { pairsOf } from "./pairs";

const facesOf = (rows: string[][]) => rows.map((row) => row.map((name) => ({ name })));

test("the file has a byte-order mark, and no cell that begins a formula", () => {
  expect(
    deckCsv(
      facesOf([
        ["été", '=A1&"x"'],
        ["-ing", "@home"],
      ]),
    ),
  ).toBe(`\uFEFF"Side 1","Side 2"\r\n"été","'=A1&""x"""\r\n"'-ing","'@home"\r\n`);
});

test("a pair with a picture is left out", () => {
  const faces = [
    [{ name: "IMG_1", picture: "data:image/png," }, { name: "owl" }],
    ...facesOf([["a", "b"]]),
  ];
  expect(pairsOf(deckCsv(faces))).toEqual(["a|b"]);
});

test("it is read back after a spreadsheet has saved it with semicolons", () => {
  expect(pairsOf("Side 1;Side 2\r\n'=1+1;**two**\r\n")).toEqual(["=1+1|**two**"]);
});

test("any deck of words is read back the same", () => {
  const pieces = [
    "English",
    "**a**",
    "<b>x</b>",
    "&amp;",
    "{{c1::a}}",
    "1. ",
    ...Array.from("é猫 ,;\"'=+-@#|\\"),
  ];
  const word = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 4 });
  const property = fc.property(fc.array(fc.tuple(word, word)), (rows) => {
    const faces = playable(facesOf(rows));
    expect(readWordPairs(deckCsv(faces)).faces).toEqual(faces);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
