// Which two columns of a table are the sides of its cards, and whether its first row names them.
import type { Languages } from "./deck";

export type Columns = [number, number];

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

/** Whether it is numbers that rise, or one word throughout, and so a count or a category. */
const isLabel = (cells: string[]) =>
  cells.length > 2 &&
  (new Set(cells).size === 1 ||
    cells.every(
      (cell, row) => /^\d+\.?$/.test(cell) && Number(cell) > Number(cells[row - 1] ?? -1),
    ));

/** The first two of the `filled` columns, passing over any that is `sidelined`, sparse or no side. */
export function proposedColumns(rows: string[][], filled: number[], sidelined: number[]): Columns {
  const doubtOf = (index: number) => {
    const [title = "", ...cells] = rows.map((row) => row[index] ?? "");
    const isAside = wordsOf(title).some((word) => asideWords.includes(word));
    const isSparse = 2 * cells.filter(Boolean).length < cells.length;
    return [isAside || isLabel(cells), isSparse, sidelined.includes(index)].lastIndexOf(true);
  };
  const ranked = filled.map((index) => ({ index, doubt: doubtOf(index) }));
  const [one, other] = ranked.sort((a, b) => a.doubt - b.doubt).map(({ index }) => index);
  return one === undefined || other === undefined
    ? [0, 1]
    : [Math.min(one, other), Math.max(one, other)];
}

/** A row is a heading only if it names columns. In a list of languages, every row seems to. */
export function hasHeading([first = [], ...rest]: string[][]): boolean {
  const names = (cells: string[]) => cells.filter(namesAColumn).length > 1;
  return names(first) && (rest.length === 0 || !rest.slice(0, 2).every(names));
}

/** The game's own heading, under which every cell is taken as it stands. */
export const ownHeading = (side: number, code: string) =>
  `Side ${side + 1}${code && `: ${new Intl.DisplayNames(code, { type: "language" }).of(code)} (${code})`}`;

/** The languages that it names, if the cells are that heading. */
export function languagesIn(cells: string[]): Languages | undefined {
  const [one, other] = cells.map((cell) =>
    /^Side [12](?:: .+ \(([a-z]{2,3}(?:-[A-Z]{2})?)\))?$/.exec(cell),
  );
  return one && other ? [one[1] ?? "", other[1] ?? ""] : undefined;
}
