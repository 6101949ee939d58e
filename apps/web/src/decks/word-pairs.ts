// Word pairs from a list as people keep them. docs/browser.md says what it understands.
import type { Faces } from "../game/deal";
import { type Columns, columnsFor, hasHeading } from "./columns";
import { withoutApostrophe } from "./csv";
import { limits } from "./deck";
import { type Fault, faultsOf, tidy } from "./rows";
import { separatorsFor } from "./find-separator";
import { jsonRows } from "./json-list";
import { type Line, type List, listOf } from "./list-lines";
import { clozePairs, isCloze, isHtml, withoutHtml, withoutMarkdown } from "./markup";
import { commonest, isCut, markOf, type Row, rowsOf, widthOf } from "./separators";

export const mostCharacters = 4_000_000;
export const mostColumns = 30;

/** How a list is read. */
export interface Layout {
  /** None for a list that comes in cells already. */
  separator?: string;
  columns: Columns;
  heading: boolean;
  /** Whether Markdown's and HTML's marks are taken out. None for a list that has no such marks. */
  markup?: boolean;
}

export interface LeftOut extends Line {
  /** A repeat's `row` is the earlier line's number, or 0 for a row that the deck has. */
  fault: Fault | { kind: "comment" } | { kind: "parts"; parts: number; expected: number };
}

export type Refusal = "tooLong" | "notText" | "codePage" | "badJson" | "noSeparator";

export interface WordPairs {
  faces: Faces;
  leftOut: LeftOut[];
  /** Why the list cannot be read. */
  refusal?: Refusal;
  /** Two choices that fit about as well. No pairs are proposed until one is made. */
  readings?: { chosen: Partial<Layout>; faces: Faces }[];
  layout?: Layout;
  /** The first row's cells, to tell the columns by. */
  firstRow?: string[];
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

  const list = listOf(text);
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
  for (const row of rows)
    row.cells = row.cells.map((cell) =>
      withoutApostrophe(markup && hasHtml(cell) ? withoutHtml(cell) : cell),
    );
  return { ...list, rows, separator, rival, markup };
}

/** The rows' pairs, and why each other row gives none. A row may have `most` cells. */
function pairsOf(rows: Row[], columns: Columns, most: number, deck: Faces, literal: boolean) {
  const found = rows.flatMap((row) => {
    const note = literal ? undefined : row.cells.find(isCloze);
    const sides = widthOf(row) > most ? [] : columns.map((index) => row.cells[index] ?? "");
    return (note ? clozePairs(note) : [sides]).map((names) => ({
      row,
      pair: names.map((name) => ({ name })),
    }));
  });
  const faults = faultsOf([...deck, ...found.map(({ pair }) => pair)]).slice(deck.length);
  const leftOut = found.flatMap(({ row, pair }, index): LeftOut[] => {
    const [line, fault] = [{ number: row.number, text: row.text }, faults[index]];
    if (pair.length === 0)
      return [{ ...line, fault: { kind: "parts", parts: widthOf(row), expected: most } }];
    if (fault?.kind !== "repeat") return fault ? [{ ...line, fault }] : [];
    return [{ ...line, fault: { ...fault, row: found[fault.row - deck.length]?.row.number ?? 0 } }];
  });
  return { faces: found.filter((_, index) => !faults[index]).map(({ pair }) => pair), leftOut };
}

/** What is not `chosen` is worked out. A pair that repeats a side of the `deck` is left out. */
export function readWordPairs(
  source: Source,
  chosen: Partial<Layout> = {},
  deck: Faces = [],
): WordPairs {
  const table =
    typeof source === "string" ? tableOf(source.replace(/^\uFEFF/, ""), chosen) : inCells(source);
  if (typeof table === "string") return { ...nothing, refusal: table };
  const { separator, rival, markup, writer } = table;
  if (table.rows.length === 0) return nothing;
  const ask = (choices: Partial<Layout>[]) =>
    choices.map((choice) => {
      const { faces, readings } = readWordPairs(source, { ...chosen, ...choice }, deck);
      return { chosen: choice, faces: readings?.[0]?.faces ?? faces };
    });
  if (rival) return { ...nothing, readings: ask([{ separator }, { separator: rival }]) };

  const all = table.rows.map((row) => ({ ...row, cells: row.cells.map(tidy) }));
  const full = all.filter(isCut); // which leaves out any title
  const [first] = full;
  const width = Math.min(commonest(full.map(widthOf))[0] ?? 2, mostColumns);
  const cells = full.slice(0, 1500).map((row) => row.cells);
  const [columns = [0, 1], others] = chosen.columns
    ? [chosen.columns]
    : columnsFor(cells, width, table.sidelined);
  const heading =
    chosen.heading ?? first?.heads ?? (writer !== "anki" && hasHeading(cells, columns));
  const firstRow = Array.from(
    { length: Math.min(Math.max(width, first?.cells.length ?? 0), mostColumns) },
    (_, index) => first?.cells[index] ?? "",
  );
  const shown = { layout: { separator, columns, heading, markup }, firstRow };
  // Anki's first two fields are the front and the back.
  if (others && writer !== "anki")
    return { ...nothing, ...shown, readings: ask([{ columns }, { columns: others }]) };

  const rows = all.filter((row) => !(heading && (row === first || row.heads)));
  if (rows.length + deck.length > limits.rows) return { ...nothing, refusal: "tooLong" };
  // A stray comma shifts the cells after it, where a tab or a bar cannot be a stray one.
  const most = "\t|".includes(markOf(separator ?? "\t"))
    ? Infinity
    : Math.max(width, heading && first ? widthOf(first) : 0, ...columns.map((index) => index + 1));
  const { faces, leftOut } = pairsOf(rows, columns, most, deck, writer === "game");
  const comments = table.comments.map((line): LeftOut => ({ ...line, fault: { kind: "comment" } }));
  return {
    ...shown,
    faces,
    leftOut: [...comments, ...leftOut].sort((a, b) => a.number - b.number),
  };
}
