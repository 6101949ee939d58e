// Which two columns of a table are the sides of its cards, and whether its first row names them.

export type Columns = [number, number];

const share = (cells: string[], holds: (cell: string) => boolean) =>
  cells.filter(holds).length / Math.max(cells.length, 1);
const columnOf = (rows: string[][], index: number) => rows.map((cells) => cells[index] ?? "");
const isNumber = (cell: string) => /^\d+([.,]\d*)?$/.test(cell);
/** A pronunciation, an address or a date. */
const isAside = (cell: string) => /^(\/.+\/|\[.+\]|https?:.+|\d{4}-\d\d-\d\d.*)$/.test(cell);
const isSentence = (cell: string) => /( .+[.?!]|[。？！])$/.test(cell);

const columnWords = `term terms definition definitions front back word words translation translations
  meaning question answer source target original phrase expression vocabulary vocab side column field
  kanji hanzi singular plural infinitive synonym antonym opposite country
  capital name symbol mot traduction définition terme wort begriff übersetzung bedeutung frage
  antwort palabra traducción término significado parola traduzione palavra tradução слово перевод
  значение woord vertaling słowo tłumaczenie kelime anlam λέξη μετάφραση 単語 意味 漢字 訳 表 裏 单词 词语
  意思 释义 翻译 汉字 中文 英文 汉语 단어 뜻 의미 الكلمة كلمة المعنى معنى الترجمة מילה תרגום פירוש คำศัพท์
  ความหมาย शब्द अर्थ`;
/** Columns that say something about a pair, and are seldom a side of it. */
const asideWords =
  `id no nr # reading kana pinyin romaji pronunciation ipa example examples sentence note
  notes comment tag tags category type gender level unit lesson audio image exemple beispiel ejemplo
  読み 読み方 例文 拼音`.split(/\s+/);
export const knownLanguages =
  `af ar bg bn ca cs cy da de el en eo es et eu fa fi fr ga he hi hr hu id is it ja ko
  la lt lv ms nl no pl pt ro ru sk sl sr sv sw ta th tl tr uk ur vi zh`.split(/\s+/);

let headingWords: Set<string> | undefined;

const wordsOf = (cell: string) =>
  cell
    .toLowerCase()
    .split(/[\s_()/.:]+/)
    .filter((word) => !/^[\dab]?$/.test(word));

/** Whether it is what people call a column: a word above, or a language by its code or any name. */
export function namesAColumn(cell: string): boolean {
  headingWords ??= new Set([
    ...columnWords.split(/\s+/),
    ...asideWords,
    ...knownLanguages,
    ...knownLanguages.flatMap((speaker) => {
      const names = new Intl.DisplayNames(speaker, { type: "language" });
      return knownLanguages.map((code) => wordsOf(names.of(code) ?? code).join(" "));
    }),
  ]);
  const words = wordsOf(cell);
  const known = (word: string) => headingWords?.has(word) === true;
  return known(words.join(" ")) || (words.length > 0 && words.every(known));
}

/**
 * The first two columns that are best filled with different words, and so are no count, category or
 * note. If a third is as good as the second, there are two answers.
 */
export function columnsFor(table: string[][], width: number, sidelined: number[]): Columns[] {
  const [first = []] = table;
  const rows = table.slice(table.length > 2 ? 1 : 0);
  const titles = first.filter(namesAColumn).length > 1 ? first : [];
  const ranked = Array.from({ length: width }, (_, index) => {
    const cells = columnOf(rows, index);
    const title = titles[index] ?? "";
    const variety = new Set(cells.filter(Boolean)).size / cells.length;
    const doubts = [
      sidelined.includes(index) || share(cells, Boolean) < 0.5,
      variety < 0.7,
      wordsOf(title).some((word) => asideWords.includes(word)) || share(cells, isAside) > 0.8,
      !namesAColumn(title) && share(cells, isNumber) > 0.8,
      index > 1 && share(cells, isSentence) > 0.6,
    ];
    const merit = doubts.includes(true) ? doubts.indexOf(true) : doubts.length;
    return { index, merit, variety, sure: merit === doubts.length, named: namesAColumn(title) };
  }).sort((a, b) => b.merit - a.merit);
  const [one, other, third] = ranked;
  if (!one || !other) return [[0, 1]];
  const close = third?.sure && third.variety >= other.variety && (third.named || !other.named);
  return (close ? [other, third] : [other]).map(({ index }) => [
    Math.min(one.index, index),
    Math.max(one.index, index),
  ]);
}

export function hasHeading([first = [], ...rest]: string[][], columns: Columns): boolean {
  const bothNamed = (cells: string[]) => columns.every((index) => namesAColumn(cells[index] ?? ""));
  // In a list of languages, every row looks like a heading.
  if (bothNamed(first)) return rest.length === 0 || !rest.slice(0, 2).every(bothNamed);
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
