// Import hides nothing: what it does not propose, it lists.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readWordPairs } from "../../../../apps/web/src/decks/word-pairs";
import { joined, pairsOf } from "./pairs";

test("lessons side by side are shown whole, and proposed in turn", () => {
  const text = "a,1,,c,3,,e,5\nb,2,,d,4,,,";
  expect(readWordPairs(text).columns?.map(({ cells }) => cells.join(""))).toEqual([
    "ab",
    "12",
    "cd",
    "34",
    "e",
    "5",
  ]);
  expect([[], [0, 1], [0, 1, 3, 4]].map((used) => pairsOf(text, { used }).join())).toEqual([
    "a|1,b|2",
    "c|3,d|4",
    "e|5",
  ]);
});

test("with a space as the separator, the second side is the rest of the line", () => {
  expect(pairsOf("cat le chat\ndog le petit chien", { separator: " " })).toEqual([
    "cat|le chat",
    "dog|le petit chien",
  ]);
});

test("every cell is proposed, or in a column or a line that is listed as left out", () => {
  const row = fc.array(fc.constantFrom("", "word", "English", "1", "id"), {
    minLength: 1,
    maxLength: 5,
  });
  const table = fc.array(row, { minLength: 1, maxLength: 6 });
  const property = fc.property(table, fc.constantFrom(",", "\t", ";"), (rows, separator) => {
    const cells = rows.map((each, y) =>
      each.map((cell, x) => (cell === "word" ? `w${y}w${x}` : cell)),
    );
    const read = readWordPairs(cells.map((each) => each.join(separator)).join("\n"), { separator });
    const listed = read.columns
      ?.map(({ index }) => index)
      .filter((x) => !read.layout?.columns.includes(x));
    const shown = [...joined(read.faces), ...read.leftOut.map(({ text }) => text)].join();
    const words = cells.flatMap((each) =>
      each.filter((cell, x) => cell.startsWith("w") && !listed?.includes(x)),
    );
    expect(words.filter((word) => !shown.includes(word))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test("a heading is listed as left out, and a list's numbers and formatting marks can be kept", () => {
  expect(readWordPairs("English,French\nowl,hibou").leftOut).toMatchObject([
    { number: 1, fault: { kind: "heading" } },
  ]);
  expect(pairsOf("1. Mai,a\n2. Mai,b", { marks: false })).toEqual(["1. Mai|a", "2. Mai|b"]);
  expect(pairsOf("__init__\t<b>x</b>", { markup: false })).toEqual(["__init__|<b>x</b>"]);
});

test("the separator, the columns and the heading can be chosen", () => {
  expect(pairsOf("x##y##z\na##b##c", { separator: "##", columns: [2, 0], heading: true })).toEqual([
    "c|a",
  ]);
});

test("each line that is no pair is named by its number, and an empty cell shifts nothing", () => {
  const { faces, leftOut } = readWordPairs(
    `"a\nb",c\n# Nouns\nlonely\n1,2,3\na b,c\ne,${"x".repeat(61)}\n,f\ng,h`,
  );
  expect(joined(faces)).toEqual(["a b|c", "g|h"]);
  expect(
    leftOut.map(({ number, fault }) => [number, ...Object.values<unknown>(fault)].join(" ")),
  ).toEqual(["3 comment", "4 one-side", "5 parts 3 2", "6 repeat 1", "7 too-long", "8 one-side"]);
});
