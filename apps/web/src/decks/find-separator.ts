// Which run of punctuation stands between the two sides of a list's lines.
import { namesAColumn } from "./columns";
import type { Line } from "./list-lines";
import {
  commonest,
  isCut,
  isDelimiter,
  markOf,
  patternsOf,
  type Row,
  rowsOf,
  widthOf,
} from "./separators";

/** Brackets, quotes, units, emoji and the marks that end a sentence belong to the words. */
const ofWords = `\\p{Ps}\\p{Pe}\\p{Pi}\\p{Pf}\\p{Sc}\\p{Emoji_Presentation}"'.?!¿¡。？！؟%°`;
const runs = new RegExp(
  `(?<=\\S)( *)([,;]|\\.{3,}|(?<= )[^\\p{L}\\p{N}\\s]+(?= )|(?:(?![${ofWords},;])[\\p{P}\\p{S}])+)(?=( *)\\S)`,
  "gu",
);

function separatorsIn({ text }: Line): string[] {
  const found = Array.from(text.matchAll(runs), ([, before, mark = "", after]) =>
    before && after ? ` ${mark} ` : before || after ? `${mark} ` : mark,
  );
  return [...new Set(found)];
}

/** How sure it is that the separator parts these two cells, and is no part of one side. The
 * scale runs from 1, for a mark that is as likely inside a word, to about 3 for one that never is. */
function strengthOf(separator: string, [left = "", right = ""]: string[]): number {
  const mark = markOf(separator);
  const bare = mark === separator;
  const betweenTerms =
    /(\d\p{L}?|\b[a-z])\)?\s*$/u.test(left) && /^\s*[-(]?(\d|[a-z]\b|\?)/.test(right);
  if (mark === "\t") return 9;
  if (mark === " ") return 1.3;
  if (left.split('"').length % 2 === 0) return 0.5; // inside a quotation
  if (separator === ",") return /\d$/.test(left) && /^\d/.test(right) ? 1.3 : 2.3;
  if (separator === ";") return 3.2;
  if (betweenTerms && (bare || separator.startsWith(" "))) {
    if (/^[+*×·÷^<>]$/.test(mark)) return 0;
    if (/^[-–−/:]$/.test(mark)) return bare ? 1 : 1.4;
    if (mark === "=") return 2.1;
  }
  if (/^([_.…]+|[-/&+@#*\\^・·])$/.test(separator) || /^[_.…]+$/.test(mark)) return 1; // as inside a word
  if (/^([,，、،/&+]| {2})$/.test(mark)) return 2; // as between synonyms
  if (/^[;；؛]$/.test(mark)) return 1.9;
  return bare ? 2.6 : 3;
}

/** A separator must cut at least this share of the lines. */
const leastShare = 0.6;
/** A second reading is worth asking about if it has this much of the best one's score. */
const closeEnough = 0.85;

function scoreOf(separator: string, rows: Row[]): number {
  const cut = rows.filter((row) => isCut(row) && (separator !== " " || widthOf(row) === 2));
  const [first] = cut;
  if (!first || cut.length < leastShare * rows.length) return 0;
  const [usual] = patternsOf(separator);
  const [width = 2] = commonest(cut.map(widthOf));
  let sum = 0;
  for (const row of cut) {
    const regular = widthOf(row) === width && usual.test(row.text);
    const filled = row.cells.filter((cell) => cell.trim());
    sum += strengthOf(separator, filled) * (regular ? 1 : 0.6);
  }
  // A program writes many columns, where a person types two.
  const shape = width === 2 ? 1 : isDelimiter(separator) ? 1.2 : 0.7;
  const headed = first.cells.filter(namesAColumn).length > 1 && separator !== " " ? 1.4 : 1;
  return (sum / rows.length) * shape * headed;
}

/** The separator that fits best; or two, if they fit about as well and read differently; or none. */
export function separatorsFor(lines: Line[]): string[] {
  // Tags, entities and addresses are full of punctuation that separates nothing.
  const sample = lines.slice(0, 300).map((line) => ({
    ...line,
    text: line.text.slice(0, 1000).replace(/<\/?[a-z][^<>]*>|&#?\w+;|https?:[^\s,;|]+/g, "word"),
  }));
  const candidates = new Set([
    "\t",
    "  ",
    ...commonest(sample.flatMap(separatorsIn)).slice(0, 12),
    " ",
  ]);
  const [best, ...others] = [...candidates]
    .map((separator) => {
      const rows = rowsOf(sample, separator);
      const reading = JSON.stringify(rows.map(({ cells }) => cells.map((cell) => cell.trim())));
      return { separator, reading, score: scoreOf(separator, rows) };
    })
    .filter(({ score }) => score > 0)
    .sort((one, other) => other.score - one.score);
  if (!best) return [];
  const rivals = others.filter(({ reading }) => reading !== best.reading);
  // A space cuts any list of two-word phrases too, so it is never proposed by itself.
  const rival = rivals.find(
    ({ score }) => best.separator === " " || score >= closeEnough * best.score,
  );
  if (rival) return [best.separator, rival.separator];
  return best.separator === " " ? [] : [best.separator];
}
