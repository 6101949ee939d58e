// Which two columns of a table are the sides of its cards, and whether its first row names them.

export type Columns = [number, number];

const share = (cells: string[], holds: (cell: string) => boolean) =>
  cells.filter(holds).length / Math.max(cells.length, 1);
const columnOf = (rows: string[][], index: number) => rows.map((cells) => cells[index] ?? "");
const isNumber = (cell: string) => /^\d+([.,]\d*)?$/.test(cell);

/** The first two that are best filled with different words, and so are no count or category. */
export function columnsFor(rows: string[][], width: number, sidelined: number[]): Columns {
  const merit = (index: number) => {
    const cells = columnOf(rows, index);
    if (sidelined.includes(index) || share(cells, Boolean) < 0.5) return 0;
    if (new Set(cells).size < 0.7 * cells.length) return 1;
    return share(cells, isNumber) > 0.8 ? 2 : 3;
  };
  const merits = Array.from({ length: width }, (_, index) => merit(index));
  const ranked = [...merits.keys()].sort((a, b) => (merits[b] ?? 0) - (merits[a] ?? 0));
  const [one = 0, other = 1] = ranked;
  return one < other ? [one, other] : [other, one];
}

const columnWords = `term terms definition definitions front back word words translation translations
  meaning question answer source target original phrase expression vocabulary vocab side column field
  reading kanji kana hanzi pinyin romaji singular plural infinitive synonym antonym opposite country
  capital name symbol id no # mot traduction définition terme wort begriff übersetzung bedeutung frage
  antwort palabra traducción término significado parola traduzione palavra tradução слово перевод`;
const languages =
  `af ar bg bn ca cs cy da de el en eo es et eu fa fi fr ga he hi hr hu id is it ja ko
  la lt lv ms nl no pl pt ro ru sk sl sr sv sw ta th tl tr uk ur vi zh`.split(/\s+/);

let headingWords: Set<string> | undefined;

/** Whether it is what people call a column: a word above, or a language by its name or its code. */
function namesAColumn(cell: string): boolean {
  headingWords ??= new Set([
    ...columnWords.split(/\s+/),
    ...languages,
    ...languages.flatMap((code) =>
      [code, "en", "fr", "de", "es"].map(
        (speaker) =>
          new Intl.DisplayNames(speaker, { type: "language" }).of(code)?.toLowerCase() ?? code,
      ),
    ),
  ]);
  const words = cell
    .toLowerCase()
    .split(/[\s_()/]+/)
    .filter((word) => !/^[\dab]?$/.test(word));
  return words.length > 0 && words.every((word) => headingWords?.has(word));
}

export function hasHeading([first = [], ...rest]: string[][], columns: Columns): boolean {
  const bothNamed = (cells: string[]) => columns.every((index) => namesAColumn(cells[index] ?? ""));
  // In a list of languages, every row looks like a heading.
  if (bothNamed(first)) return rest.length > 0 && !rest.slice(0, 2).every(bothNamed);
  if (rest.length < 3) return false;
  const overNumbers = first.some(
    (cell, index) =>
      /^[\p{L}#][\p{L} ._]*$/u.test(cell) && share(columnOf(rest, index), isNumber) === 1,
  );
  const standsOut = (index: number) =>
    /^\p{Lu}/u.test(first[index] ?? "") &&
    share(columnOf(rest, index), (cell) => /^\p{Lu}/u.test(cell)) < 0.1;
  const oneNamed = columns.some((index) => namesAColumn(first[index] ?? "") && standsOut(index));
  return overNumbers || oneNamed || columns.every(standsOut);
}
