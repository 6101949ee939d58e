// Cutting a list's lines into cells, and finding what to cut them at.
import Papa from "papaparse";
import type { Line } from "./list-lines";

export interface Row extends Line {
  cells: string[];
}

interface Separator {
  mark: string;
  name: string;
  /** How unlikely it is to be a part of the words. One of 0 is offered, but never proposed. */
  weight: number;
  /** All the ways in which people type it. Without one, cells may be quoted as in a spreadsheet. */
  pattern?: RegExp;
}

export const separators: Separator[] = [
  { mark: "\t", name: "Tab", weight: 3 },
  { mark: ",", name: "Comma", weight: 1 },
  { mark: ";", name: "Semicolon", weight: 1.2 },
  { mark: " - ", name: "Dash", weight: 1.45, pattern: /\s[-–—]{1,3}\s|(?<!\d)[–—](?!\d)/ },
  { mark: ":", name: "Colon", weight: 1.1, pattern: /(?<!\d):+|:+(?!\d)|：/ },
  { mark: "=", name: "Equals sign", weight: 1.6, pattern: /=(?!>)|＝/ },
  { mark: "->", name: "Arrow", weight: 1.7, pattern: /<?[-=]{1,3}>|[→⇒↔]/ },
  { mark: "|", name: "Bar", weight: 1.7, pattern: /(?<!\\)\|/ },
  { mark: "，", name: "Comma (，、،)", weight: 0.95, pattern: /[，、،]/ },
  { mark: "；", name: "Semicolon (；؛)", weight: 1.15, pattern: /[；؛]/ },
  { mark: "  ", name: "Several spaces", weight: 0.9, pattern: /\s{2,}|\u3000/ },
  { mark: " ", name: "Space", weight: 0, pattern: /\s+/ },
];

/** A quoted cell may run over so many lines. */
const longestCell = 10;

/** The cells of a spreadsheet's row, unless its quotation marks are not a spreadsheet's. */
function quotedCells(text: string, delimiter: string): string[] | undefined {
  // The parser takes a quote for text unless it directly follows the separator.
  const close = text.replace(/(^|[\t,;]) +"/g, '$1"');
  const { data, errors } = Papa.parse<string[]>(close, { delimiter, newline: "\n" });
  return errors.length === 0 && data.length === 1 ? data[0] : undefined;
}

export function rowsOf(lines: Line[], mark: string): Row[] {
  const known = separators.find((each) => each.mark === mark);
  const rows: Row[] = [];
  let taken = 0;
  lines.forEach((line, index) => {
    if (index < taken) return;
    let cells: string[] | undefined;
    if (known?.pattern) {
      const inside = mark === "|" ? line.text.trim().replace(/^\||(?<!\\)\|$/g, "") : line.text;
      cells = (mark.trim() ? inside : inside.trim()).split(known.pattern);
    } else if (known && line.text.includes('"')) {
      for (let length = 1; length <= longestCell && !cells; ++length) {
        cells = quotedCells(
          lines
            .slice(index, index + length)
            .map(({ text }) => text)
            .join("\n"),
          mark,
        );
        if (cells) taken = index + length;
      }
    }
    cells ??= line.text.split(mark);
    if (cells.some((cell) => cell.trim())) rows.push({ ...line, cells });
  });
  return rows;
}

/** A separator must cut at least this share of the lines in two. */
const leastShare = 0.6;

/** The separator that fits best, if any fits. */
export function separatorFor(lines: Line[]): string | undefined {
  const sample = lines.slice(0, 1500).filter(({ text }) => !/^#{1,6} /.test(text));
  const scores = separators.map(({ mark, weight, pattern }) => {
    const rows = rowsOf(sample, mark);
    const cut = rows.filter(({ cells }) => cells.filter((cell) => cell.trim()).length > 1);
    const share = cut.length / Math.max(rows.length, 1);
    // People put a space after their punctuation, and programs do not. 1,5 is neither.
    const bare = new RegExp(mark === "," ? "(?<!\\d),(?! )|,(?![ \\d])" : `${mark}(?! )`);
    const byProgram = !pattern && cut.filter(({ text }) => bare.test(text)).length > cut.length / 2;
    return share < leastShare ? 0 : share * weight * (byProgram ? 1.5 : 1);
  });
  const best = Math.max(...scores);
  return best > 0 ? separators[scores.indexOf(best)]?.mark : undefined;
}
