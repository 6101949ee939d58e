import fc from "fast-check";
import { expect, test } from "vitest";
import { faultsOf } from "../../../../apps/web/src/decks/rows";
import { readWordPairs } from "../../../../apps/web/src/decks/word-pairs";
import { joined, pairsOf } from "./pairs";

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
    "colons, with commas in the answers",
    "bank: Ufer,Bank\nkey: Taste,Tonart",
    ["bank|Ufer,Bank", "key|Taste,Tonart"],
  ],
  ["commas, with decimal commas", "3/2, 1,5\n7/10, 0,7", ["3/2|1,5", "7/10|0,7"]],
  ["commas, with differences", "15 - 6, 9\n5x - 2x, 3x", ["15 - 6|9", "5x - 2x|3x"]],
  ["bare commas, with sums", "3 + 4,7\n6*7,42\n9-1,8", ["3 + 4|7", "6*7|42", "9-1|8"]],
  ["equals signs, with quotients", "12 : 4 = 3\n1 : 2 = 0,5", ["12 : 4|3", "1 : 2|0,5"]],
  ["dashes between numbers", "11 - 121\n12 - 144", ["11|121", "12|144"]],
  [
    "a quotation inside a cell",
    'bid\tI said, "go"\nask\t"Why?" he asked',
    ['bid|I said, "go"', 'ask|"Why?" he asked'],
  ],
  [
    "a quotation inside a quoted cell",
    'bid,"I said, ""go"""\nno,nein',
    ['bid|I said, "go"', "no|nein"],
  ],
  [
    "a comma inside brackets",
    "go (went, gone), gehen\nbe (was, been), sein",
    ["go (went, gone)|gehen", "be (was, been)|sein"],
  ],
  ["endings after a comma", "Hund, -e - dog\nTür, -en - door", ["Hund, -e|dog", "Tür, -en|door"]],
  [
    "slashes in the cells",
    "he/she // er/sie\nand/or // und/oder",
    ["he/she|er/sie", "and/or|und/oder"],
  ],
  ["careless spacing", "a - b\nc -d\ne–f\ng - h\ni - j", ["a|b", "c|d", "e|f", "g|h", "i|j"]],
  [
    "a heading over cells with colons",
    "Term,Meaning\ncat,noun: a pet\nrun,verb: to hurry",
    ["cat|noun: a pet", "run|verb: to hurry"],
  ],
  [
    "stars and underscores that mark nothing",
    "2*3*4\t24\nsnake_case_name\tI ___ a ___",
    ["2*3*4|24", "snake_case_name|I ___ a ___"],
  ],
  ["a separator inside Markdown's bold", "**sea:** Meer\n**door:** Tür", ["sea|Meer", "door|Tür"]],
  [
    "Markdown's code as it stands",
    "`**kwargs` - keywords\n`__init__` - set-up",
    ["**kwargs|keywords", "__init__|set-up"],
  ],
  [
    "a tag or an entity that is itself the word",
    "<b>\tbold\n&amp;\tand",
    ["<b>|bold", "&amp;|and"],
  ],
  ["one line of Quizlet's cards", "sea,Meer;door,Tür;egg,Ei", ["sea|Meer", "door|Tür", "egg|Ei"]],
  [
    "Anki's first row as a note",
    "#html:false\nword\tWort\nsea\t<i>Meer</i>",
    ["word|Wort", "sea|<i>Meer</i>"],
  ],
  [
    "cloze notes",
    "#separator:tab\n{{c1::Bern::city}} is in {{c2::Europe}}\textra\n{{c1::A}} and {{c1::B}}\t\nsea\tMeer",
    ["[…] is in Europe|Bern", "Bern is in […]|Europe", "[…] and […]|A, B", "sea|Meer"],
  ],
  ["a cloze note alone", "Well, it {{c1::rains}}, sadly", ["Well, it […], sadly|rains"]],
  [
    "a list of languages",
    "German,allemand\nPolish,polonais",
    ["German|allemand", "Polish|polonais"],
  ],
  ["a heading alone as nothing", "English,German", []],
  [
    "days that do not count up",
    "1. Mai;May Day\n3. Oktober;Unity Day",
    ["1. Mai|May Day", "3. Oktober|Unity Day"],
  ],
  [
    "a day in a numbered list",
    "1. 3. Oktober;Unity\n2. Ostern;Easter",
    ["3. Oktober|Unity", "Ostern|Easter"],
  ],
  [
    "a first row in capitals",
    "Hello - Bonjour\nhat - chapeau\nsock - bas\ncoat - manteau",
    ["Hello|Bonjour", "hat|chapeau", "sock|bas", "coat|manteau"],
  ],
  [
    "shared words",
    "a bus,catch\na cold,catch\na bus,take",
    ["a bus|catch", "a cold|catch", "a bus|take"],
  ],
  [
    "a stray space in a wide table",
    "1, owl ,hibou\n2,cat,chat\n3,dog,chien\n4,hen,poule",
    ["owl|hibou", "cat|chat", "dog|chien", "hen|poule"],
  ],
  ["an apostrophe before a sign", "'-ing,ending", ["'-ing|ending"]],
  [
    "a CSV file of 1.3",
    `\uFEFF"Side 1","Side 2"\r\n"été","'=A1&""x"""\r\n"'-ing","''@home"\r\n"1. a","**b**"\r\n`,
    ['été|=A1&"x"', "-ing|'@home", "1. a|**b**"],
  ],
  ["that file as a spreadsheet saves it", "Side 1;Side 2\r\n'=1+1;**two**\r\n", ["=1+1|**two**"]],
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
  ["a title with a colon", "## Unit 2: things\n", "A: B"],
  ["Markdown's marks", "", "* ***A*** — _B_"],
  ["code marks", "", "N. `A` -> *B*"],
  ["a semicolon after each", "", "A = B;"],
  ["a comma after each", "", "A - B,"],
  ["a dash after each", "", "A - B -"],
  ["a bar after each", "", "A | B | "],
  ["a colon after each", "", "A: B:"],
  ["JSON Lines", "", '{"en": "A", "de": "B"}'],
  ["a heading in Japanese", "英語,ドイツ語\n", "A,B"],
  ["a heading in Arabic", "الإنجليزية\tالألمانية\n", "A\tB"],
  ["a heading in Russian", "Английский;Немецкий\n", "A;B"],
  ["a column of pronunciations", "Word,IPA,Meaning\n", "A,sayN,B"],
  ["a column of examples", "", "A\tB\tThis is sentence N."],
  ["a column of addresses", "", "A,B,https://example.org/N"],
  [
    "loose Anki headers",
    "# mine\n#SEPARATOR: Semicolon ;;\n#if matches:keep;;\n#Deck Column: 1;;\n",
    "dN;A;B",
  ],
  ["Anki's separator as itself", "#separator:|||\n#new key:1\n", '"A"|B|xN\n# a comment'],
])("it finds the pairs under %s", (_, top, line) => {
  const lines = words.map(([A, B], index) =>
    line.replace(/[ABN]/g, (key) => ({ A, B, N: String(index + 1) })[key] ?? ""),
  );
  expect(pairsOf(top + lines.join("\n"))).toEqual(words.map((pair) => pair.join("|")));
});

test.each([
  " ~ ",
  " // ",
  "::",
  " => ",
  "→",
  " <-> ",
  " | ",
  "/",
  " ..... ",
  "：",
  "、",
  " • ",
  " # ",
  "   ",
])("it finds the separator “%s”", (separator) => {
  const text = words.map((pair) => pair.join(separator)).join("\n");
  expect(pairsOf(text)).toEqual(words.map((pair) => pair.join("|")));
});

const records = words.map(([en, de], id) => ({ id, en, de }));
test.each([
  ["a dictionary", Object.fromEntries(words)],
  ["pairs", words],
  ["records", records],
  ["records under a title", { title: "Unit 2", by: { name: "Me" }, cards: records }],
  ["one dictionary for each word", words.map(([en, de]) => ({ [en]: [de] }))],
  ["a dictionary of records", Object.fromEntries(words.map(([en, de]) => [en, { de }]))],
  [
    "dictionaries by topic",
    { a: Object.fromEntries(words.slice(0, 2)), b: Object.fromEntries(words.slice(2)) },
  ],
])("it reads JSON that holds %s", (_, value) => {
  expect(pairsOf(JSON.stringify(value, null, 2))).toEqual(words.map((pair) => pair.join("|")));
});

test.each([
  ["go: walk - gehen\nsee: look - sehen", ["go|walk - gehen", "go: walk|gehen"]],
  ["big; large, groß\nsmall; little, klein", ["big|large, groß", "big; large|groß"]],
  ["half 0,5\nfifth 0,2", ["half|0,5", "half 0|5"]],
])("it asks about two readings of %j, and each can be chosen", (text, firstPairs) => {
  const { faces, readings = [] } = readWordPairs(text);
  expect(faces).toEqual([]);
  expect(readings.map((each) => joined(each.faces)[0]).sort()).toEqual(firstPairs.sort());
  for (const each of readings) expect(pairsOf(text, each.chosen)).toEqual(joined(each.faces));
});

test.each([
  ["noSeparator", "one thing\nanother, and more\nthird\nfourth"],
  ["codePage", "door,T\uFFFDr"],
  ["noSeparator", "3 + 4\n5 + 6"],
  ["badJson", '{"sea": "Meer",\n"door": "T'],
  ["notText", "PK\0\0"],
  ["tooLong", "a,b\n".repeat(20_001)],
] as const)("it proposes nothing for %s", (why, text) => {
  expect(readWordPairs(text)).toEqual({ faces: [], leftOut: [], refusal: why });
});

test("whatever it proposes can be played", () => {
  const text = fc.string({
    unit: fc.constantFrom(...Array.from('abcdé猫 ,,;\t\t\n"|-1.*~:#[]\\')),
    maxLength: 40,
    size: "max",
  });
  const property = fc.property(text, (pasted) => {
    expect(faultsOf(readWordPairs(pasted).faces).filter(Boolean)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
