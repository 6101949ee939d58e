import fc from "fast-check";
import { expect, test } from "vitest";
import { faultsOf } from "../../../../apps/web/src/decks/deck";
import { type Layout, readWordPairs, refusals } from "../../../../apps/web/src/decks/word-pairs";

const pairsOf = (text: string, chosen?: Partial<Layout>) => {
  const { faces, problems } = readWordPairs(text, chosen);
  return [...faces.map((fronts) => fronts.map((front) => front.name).join("|")), ...problems];
};

test.each([
  ["tabs, with commas in the cells", "yes, please\toui\n1,5\t1.5", ["yes, please|oui", "1,5|1.5"]],
  ["semicolons, with decimal commas", "half;0,5\nquarter;0,25", ["half|0,5", "quarter|0,25"]],
  ["commas and quotes", 'a, "b, c"\n"say ""hi""",salut', ["a|b, c", 'say "hi"|salut']],
  ["a cell of two lines", '"one\ntwo"\t2', ["one two|2"]],
  ["a byte-order mark, CRLF and empty rows", "\uFEFFa,b,\r\n\r\n,,\r\n c , d\r", ["a|b", "c|d"]],
  ["any script", "猫，cat\nقطة，🐈", ["猫|cat", "قطة|🐈"]],
  ["a word that is its own pair", "taxi,taxi", ["taxi|taxi"]],
  [
    "dashes, with hyphens and commas in the cells",
    "T-shirt - maillot, haut\nup – haut",
    ["T-shirt|maillot, haut", "up|haut"],
  ],
  ["colons, with times in the cells", "noon: 12:00\nten: 10:00", ["noon|12:00", "ten|10:00"]],
  [
    "Anki's fields",
    "#separator:tab\n#html:true\n#deck column:1\nD\t<b>salt</b>&amp;oil\tsel<br>huile[sound:a.mp3]",
    ["salt&oil|sel huile"],
  ],
])("it reads %s", (_, text, pairs) => {
  expect(pairsOf(text)).toEqual(pairs);
});

const words = [
  ["apple", "Apfel"],
  ["to run", "laufen"],
  ["door", "Tür"],
  ["sea", "Meer"],
  ["x-ray", "Röntgen"],
] as const;

test.each([
  ["a heading", "English,German\n", "A,B"],
  ["a count and a category", "No.,Term,Meaning,Unit\n", "N,A,B,one"],
  ["Excel's own first line", "sep=;\n", "A;B"],
  ["numbered lines", "", "N) A = B"],
  ["bullets", "", "• A → B"],
  ["a Markdown table", "| Left | Right |\n|:--|--:|\n", "| **A** | B |"],
])("it finds the pairs under %s", (_, top, line) => {
  const lines = words.map(([A, B], index) =>
    line.replace(/[ABN]/g, (key) => ({ A, B, N: String(index + 1) })[key] ?? ""),
  );
  expect(pairsOf(top + lines.join("\n"))).toEqual(words.map((pair) => pair.join("|")));
});

test("the separator, the columns and the heading can be chosen", () => {
  expect(pairsOf("x##y##z\na##b##c", { separator: "##", columns: [2, 0], heading: true })).toEqual([
    "c|a",
  ]);
});

test("each line that is no pair is named by its number, and an empty cell shifts nothing", () => {
  expect(pairsOf(`"a\nb",c\n\nlonely\n1,2,3\nd,c\ne,${"x".repeat(61)}\n,f\ng,h`)).toEqual([
    "a b|c",
    "g|h",
    "Line 4, “lonely”, has only one side.",
    "Line 5, “1,2,3”, has 3 parts, not 2.",
    "Line 6, “d,c”, repeats “c” from line 1.",
    `Line 7, “e,${"x".repeat(28)}…”, has a side of over 60 characters.`,
    "Line 8, “,f”, has only one side.",
  ]);
});

test.each([
  ["noSeparator", "one thing\nanother, and more\nthird\nfourth"],
  ["codePage", "door,T\uFFFDr"],
  ["notText", "PK\0\0"],
  ["tooLong", "a,b\n".repeat(20_001)],
] as const)("it proposes nothing for %s", (why, text) => {
  expect(pairsOf(text)).toEqual([refusals[why]]);
});

test("whatever it proposes can be played", () => {
  const text = fc.string({
    unit: fc.constantFrom(...Array.from('abcdé猫 ,,;\t\t\n"|-1.')),
    maxLength: 40,
    size: "max",
  });
  const property = fc.property(text, (pasted) => {
    expect(faultsOf(readWordPairs(pasted).faces).filter(Boolean)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
