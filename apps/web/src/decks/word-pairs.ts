// Word pairs from a list as people keep them. docs/browser.md says what it understands.
import type { Faces } from "../game/deal";
import { type Columns, hasHeading, languagesIn, proposedColumns } from "./columns";
import { type Languages, limits } from "./deck";
import { type Fault, faultsOf, tidy } from "./rows";
import { separatorsFor } from "./find-separator";
import { jsonRows } from "./json-list";
import { type Line, type List, listOf } from "./list-lines";
import { clozePairs, isCloze, isHtml, withoutHtml, withoutMarkdown } from "./markup";
import { commonest, isCut, markOf, type Row, rowsOf, widthOf } from "./separators";

export const mostCharacters = 4_000_000;

/** How a list is read. */
export interface Layout {
  /** None for a list that comes in cells already. */
  separator?: string;
  columns: Columns;
  heading: boolean;
  /** Whether Markdown's and HTML's marks are taken out. None for a list that has no such marks. */
  markup?: boolean;
  /** The same for a list's numbers, bullets and endings. */
  marks?: boolean;
  /** Columns whose pairs have been added already. */
  used?: number[];
}

export interface LeftOut extends Line {
  /** A repeat's `row` is the earlier line's number, or 0 for a row that the deck has. */
  fault:
    | Fault
    | { kind: "comment" | "heading" | "extra" | "hidden" | "covered" | "error" | "format" }
    | { kind: "parts"; parts: number; expected: number };
}

export type Refusal = "tooLong" | "notText" | "codePage" | "badJson" | "noSeparator";

export interface WordPairs {
  faces: Faces;
  leftOut: LeftOut[];
  /** Why the list cannot be read. */
  refusal?: Refusal;
  /** Two separators that fit about as well. No pairs are proposed until one is chosen. */
  readings?: { chosen: Partial<Layout>; faces: Faces }[];
  layout?: Layout;
  /** Each column that has anything in it, with its first cells. All but the layout's two are left out. */
  columns?: { index: number; cells: string[] }[];
  /** Those that the game's own heading names. */
  languages?: Languages;
}

/** Text, or the rows of a sheet. */
export type Source = string | Row[];

const nothing = { faces: [], leftOut: [] };

/** Before any line is read. It leaves room for a blank line after each row. */
export const isTooLong = (text: string) =>
  text.length > mostCharacters ||
  (!/^\s*[[{]\s*[[{"]/.test(text) &&
    text.split(/\r\n?|\n/, 3 * limits.rows).length === 3 * limits.rows);

interface Table extends Omit<List, "lines" | "separator">, Pick<Layout, "separator" | "markup"> {
  rows: Row[];
  /** A separator that fits about as well. */
  rival?: string;
}

const inCells = (rows: Row[]): Table => ({ rows, comments: [], sidelined: [] });

function tableOf(text: string, chosen: Partial<Layout>): Table | Refusal {
  if (isTooLong(text)) return "tooLong";
  if (text.includes("\0")) return "notText";
  if (text.includes("\uFFFD")) return "codePage";
  const json = jsonRows(text);
  if (json === null) return "badJson";
  if (json)
    return inCells(json.map((row, at) => ({ ...row, number: at + 1, text: row.cells.join(", ") })));

  const list = listOf(text, chosen.marks);
  if (list.lines.length === 0) return inCells([]);
  if (list.lines.length > limits.rows + 1) return "tooLong";
  const { writer, html } = list;
  const plain = list.lines.map((line) =>
    writer ? line : { ...line, text: withoutMarkdown(line.text) },
  );
  const lines = chosen.markup === false ? list.lines : plain;
  const clozes = lines.filter((line) => isCloze(line.text)).length > lines.length / 2;
  const given = chosen.separator ?? list.separator ?? (clozes ? "\t" : undefined);
  const [separator, rival] = given === undefined ? separatorsFor(plain) : [given];
  if (!separator) return "noSeparator";

  const rows = rowsOf(lines, separator, writer !== undefined && separator === list.separator);
  const hasHtml = (cell: string) => writer !== "game" && isHtml(cell, html);
  const marked =
    plain.some((line, index) => line.text !== list.lines[index]?.text) ||
    rows.some(({ cells }) => cells.some(hasHtml));
  const markup = marked ? (chosen.markup ?? true) : undefined;
  for (const row of rows) {
    const [first = "", ...rest] = row.cells;
    if (separator === " " && !writer) row.cells = [first, rest.join(" ")];
    // The game's CSV files have an apostrophe before what a spreadsheet would take for a formula.
    if (writer === "game") row.cells = row.cells.map((cell) => cell.replace(/^'(?='*[-=+@])/, ""));
    if (markup) row.cells = row.cells.map((cell) => (hasHtml(cell) ? withoutHtml(cell) : cell));
  }
  return { ...list, rows, separator, rival, markup };
}

/** The rows' pairs, and why each other row gives none. A row may have `most` cells. */
function pairsOf(rows: Row[], columns: Columns, most: number, deck: Faces, literal: boolean) {
  const extras: LeftOut[] = [];
  const found = rows.flatMap((row) => {
    const chosen = columns.map((index) => row.cells[index] ?? "");
    const note = literal ? undefined : chosen.find(isCloze);
    for (const text of chosen.filter((cell) => note && cell && cell !== note))
      extras.push({ number: row.number, text, fault: { kind: "extra" } });
    const pairs = note
      ? clozePairs(note)
      : widthOf(row) > most
        ? [[]]
        : chosen.some(Boolean)
          ? [chosen]
          : [];
    return pairs.map((names) => ({ row, pair: names.map((name) => ({ name })) }));
  });
  const faults = faultsOf([...deck, ...found.map(({ pair }) => pair)]).slice(deck.length);
  const leftOut = found.flatMap(({ row, pair }, index): LeftOut[] => {
    const [line, fault] = [{ number: row.number, text: row.text }, faults[index]];
    if (pair.length === 0)
      return [{ ...line, fault: { kind: "parts", parts: widthOf(row), expected: most } }];
    if (fault?.kind !== "repeat") return fault ? [{ ...line, fault }] : [];
    return [{ ...line, fault: { ...fault, row: found[fault.row - deck.length]?.row.number ?? 0 } }];
  });
  const faces = found.filter((_, index) => !faults[index]).map(({ pair }) => pair);
  return { faces, leftOut: [...leftOut, ...extras] };
}

/** What is not `chosen` is worked out. A pair that the `deck` has is left out. */
export function readWordPairs(
  source: Source,
  chosen: Partial<Layout> = {},
  deck: Faces = [],
): WordPairs {
  const table =
    typeof source === "string" ? tableOf(source.replace(/^\uFEFF/, ""), chosen) : inCells(source);
  if (typeof table === "string") return { ...nothing, refusal: table };
  const { separator, rival, markup, writer } = table;
  const comments = table.comments.map((line): LeftOut => ({ ...line, fault: { kind: "comment" } }));
  if (table.rows.length === 0) return { faces: [], leftOut: comments };
  if (rival) {
    const readings = [{ separator }, { separator: rival }].map((choice) => ({
      chosen: choice,
      faces: readWordPairs(source, { ...chosen, ...choice }, deck).faces,
    }));
    return { ...nothing, readings };
  }
  if (table.rows.some((row) => widthOf(row) > limits.columns))
    return { ...nothing, refusal: "tooLong" };

  const all = table.rows.map((row) => ({ ...row, cells: row.cells.map(tidy) }));
  const full = all.filter(isCut); // which leaves out any title
  const [first] = full;
  const cells = full.map((row) => row.cells);
  const languages = languagesIn(first?.cells ?? []);
  const heading =
    chosen.heading ??
    first?.heads ??
    (languages !== undefined || (writer !== "anki" && hasHeading(cells)));
  // A stray comma shifts the cells after it, where a tab or a bar cannot be a stray one.
  const [usual = 2] = commonest(full.map(widthOf));
  const widest = Math.max(usual, first && (heading || usual > 2) ? widthOf(first) : 0);
  const most = "\t|".includes(markOf(separator ?? "\t")) ? limits.columns : widest;
  const filled = [...Array(most).keys()].filter((index) => all.some((row) => row.cells[index]));
  const columns =
    chosen.columns ?? proposedColumns(cells, filled, [...table.sidelined, ...(chosen.used ?? [])]);

  const isHeading = (row: Row) => heading && (row === first || row.heads === true);
  const rows = all.filter((row) => !isHeading(row));
  if (rows.length + deck.length > limits.rows) return { ...nothing, refusal: "tooLong" };
  const { faces, leftOut } = pairsOf(rows, columns, most, deck, languages !== undefined);
  const headings = all
    .filter(isHeading)
    .map(({ number, text }): LeftOut => ({ number, text, fault: { kind: "heading" } }));
  return {
    faces,
    leftOut: [...comments, ...headings, ...leftOut].sort((a, b) => a.number - b.number),
    layout: { separator, columns, heading, markup, marks: table.marked && (chosen.marks ?? true) },
    columns: filled.map((index) => ({
      index,
      cells: all
        .map((row) => row.cells[index] ?? "")
        .filter(Boolean)
        .slice(0, 4),
    })),
    languages: languages && (columns.map((index) => languages[index] ?? "") as Languages),
  };
}
