// Cutting a list's lines into cells at a separator.
import Papa from "papaparse";
import type { Line } from "./list-lines";

export interface Row extends Line {
  cells: string[];
}

/** Those of spreadsheets, which may quote a cell or leave it empty. */
export const isDelimiter = (mark: string) => /^[\t,;|]$/.test(mark);

/** A separator is a mark, with a space on each side on which the list mostly has one. */
export const markOf = (separator: string) => separator.trim() || separator;

/** A mark as a pattern for all the ways in which one person types it. */
function spellingsOf(separator: string): string {
  const mark = markOf(separator);
  if (/^[-–—]+$/.test(mark) && separator !== "-") return "(?:[–—]|--+|(?<=\\s)-|-(?=\\s))(?!>)";
  const characters = Array.from(mark, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const fullWidth = code < 0x7f ? [code + 0xfee0] : [];
    return `[${[code, ...fullWidth].map((each) => `\\u{${each.toString(16)}}`).join("")}]`;
  });
  if (/^(.)\1\1+$/u.test(mark)) return `${characters[0]}{3,}`;
  if (isDelimiter(mark)) return `(?<!\\\\)${characters[0]}`;
  return `(?<!${characters[0]})${characters.join("")}(?!${characters.at(-1)}${/[-=]$/.test(mark) ? "|>" : ""})`;
}

const outsideBrackets = "(?!(?<=\\([^()]{0,60})[^()]{0,60}\\))";

/** Where to cut a line: at the mark spaced as in the separator, or failing that, spaced otherwise. */
export function patternsOf(separator: string): [usual: RegExp, ...others: RegExp[]] {
  if (separator === "\t") return [/\t/];
  if (separator === " ") return [/(?<=\S)\s+/];
  if (separator === "  ") return [/(?<=\S)(?:\s{2,}|\u3000)/];
  const mark = spellingsOf(separator) + outsideBrackets;
  const pattern = (source: string) => new RegExp(source, "u");
  const bothSides = pattern(`\\s${mark}\\s`);
  const oneSide = pattern(`${mark}\\s|\\s${mark}`);
  const outsideNumbers = pattern(`(?<!\\d)${mark}|${mark}(?!\\d)`);
  if (separator.startsWith(" ")) return [bothSides, oneSide, outsideNumbers];
  if (separator.endsWith(" ")) return [oneSide, outsideNumbers];
  return [pattern(`${mark}(?!\\s)`), oneSide];
}

/** A quoted cell may run over so many lines. */
const longestCell = 10;

/** The cells of a spreadsheet's row, unless its quotation marks are not a spreadsheet's. */
function quotedCells(lines: Line[], delimiter: string): string[] | undefined {
  // The parser takes a quote for text unless it directly follows the delimiter.
  const opening = new RegExp(`(^|[${delimiter}]) *("(?:[^"]|"")*")`, "g");
  const text = lines.map((line) => line.text).join("\n");
  const { data, errors } = Papa.parse<string[]>(text.replace(opening, "$1$2").trimEnd(), {
    delimiter,
    newline: "\n",
  });
  return errors.length === 0 && data.length === 1 ? data[0] : undefined;
}

/** `exported` is for a program's list, which has its separator nowhere else but in quotes. */
export function rowsOf(lines: Line[], separator: string, exported = false): Row[] {
  const mark = markOf(separator);
  const patterns = patternsOf(separator);
  const isWide =
    isDelimiter(separator) &&
    lines.filter(({ text }) => text.split(patterns[0]).length > 2).length > lines.length / 2;
  const cut = (text: string) => {
    if (exported) return text.split(separator);
    const pattern = patterns.find((each) => each.test(text));
    const cells = pattern ? text.split(pattern) : [text];
    // In a table of more than two columns, a space after a delimiter does not make it punctuation.
    const wide = (isWide || cells.length > 2) && isDelimiter(separator) && !text.includes("\\|");
    return wide ? text.split(separator) : cells;
  };
  // A separator left at the end of most lines is no part of their last side.
  const ending = isDelimiter(separator) ? "" : separator.trimEnd();
  const hasEnding = ({ text }: Line) =>
    ending !== "" && !text.startsWith("|") && text.trimEnd().endsWith(ending);
  const trailing = lines.filter(hasEnding).length > lines.length / 2;
  const bare = (line: Line) =>
    trailing && hasEnding(line) ? line.text.trimEnd().slice(0, -ending.length) : line.text;
  const rows: Row[] = [];
  let taken = 0;
  lines.forEach((line, index) => {
    if (index < taken) return;
    let cells = cut(mark === "|" ? bare(line).replace(/^\s*\|(.*)\|\s*$/, "$1") : bare(line));
    if ((exported || isDelimiter(mark)) && cells.some((cell) => /^\s*"/.test(cell))) {
      for (let end = index + 1; end <= index + longestCell && taken <= index; ++end) {
        const quoted = quotedCells(lines.slice(index, end), mark);
        if (quoted) [cells, taken] = [quoted, end];
      }
    }
    if (mark === "|") cells = cells.map((cell) => cell.replaceAll("\\|", "|"));
    if (cells.some((cell) => cell.trim())) rows.push({ ...line, cells });
  });
  return rows;
}

/** The number of cells, up to the last that is filled. */
export const widthOf = ({ cells }: Row) => cells.findLastIndex((cell) => cell.trim()) + 1;
export const isCut = ({ cells }: Row) => cells.filter((cell) => cell.trim()).length > 1;

/** The values, each once, from the commonest to the rarest. */
export function commonest<Value>(values: Value[]): Value[] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1]).map(([value]) => value);
}
