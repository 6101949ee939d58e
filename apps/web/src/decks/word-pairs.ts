// Word pairs from a list as people keep them. docs/browser.md says what it understands.
import type { Faces } from "../game/deal";
import { type Columns, columnsFor, hasHeading } from "./columns";
import { faultsOf, limits, tidy } from "./deck";
import { listOf, withoutHtml } from "./list-lines";
import { type Row, rowsOf, separatorFor } from "./separators";

export const mostCharacters = 4_000_000;
const mostColumns = 30;

/** How a list is read. */
export interface Layout {
  separator: string;
  columns: Columns;
  heading: boolean;
}

export interface WordPairs {
  faces: Faces;
  /** A sentence for each row that is left out, or one for a list that cannot be read. */
  problems: string[];
  layout?: Layout;
  /** The first row's cells, to tell the columns by. */
  firstRow?: string[];
}

export const refusals = {
  tooLong: "That list is too long: the most is 20,000 rows, and 4 MB.",
  notText: "That is not a text file. In your spreadsheet, choose Save As, and then “CSV UTF-8”.",
  codePage:
    "That file is in an old code page, so some letters would be wrong. Save it again as “CSV UTF-8” in Excel, or with the encoding UTF-8 in Notepad. Or open it, and paste its words here.",
  noSeparator:
    "No separator fits most of these lines. Choose or type what stands between the two sides.",
};

const filled = ({ cells }: Row) => cells.filter(Boolean).length;
const widthOf = ({ cells }: Row) => cells.findLastIndex(Boolean) + 1;

/** The commonest number of cells, up to the last that is filled. */
function usualWidth(rows: Row[]): number {
  const counts = Array<number>(mostColumns + 1).fill(0);
  for (const width of rows.map((row) => Math.min(widthOf(row), mostColumns)))
    counts[width] = (counts[width] ?? 0) + 1;
  return Math.max(2, counts.indexOf(Math.max(...counts)));
}

/** Before any line is read. It leaves room for a blank line after each row. */
export const isTooLong = (text: string) =>
  text.length > mostCharacters ||
  text.split(/\r\n?|\n/, 3 * limits.rows).length === 3 * limits.rows;

function refusalOf(text: string): string | undefined {
  if (isTooLong(text)) return refusals.tooLong;
  if (text.includes("\0")) return refusals.notText;
  return text.includes("\uFFFD") ? refusals.codePage : undefined;
}

/** What is not `chosen` is worked out. A pair that repeats a side of the `deck` is left out. */
export function readWordPairs(
  text: string,
  chosen: Partial<Layout> = {},
  deck: Faces = [],
): WordPairs {
  const refuse = (why: string) => ({ faces: [], problems: [why] });
  const refusal = refusalOf(text);
  if (refusal) return refuse(refusal);
  const list = listOf(text);
  if (list.lines.length === 0) return { faces: [], problems: [] };
  if (list.lines.length + deck.length > limits.rows) return refuse(refusals.tooLong);
  const separator = chosen.separator ?? list.separator ?? separatorFor(list.lines);
  if (!separator) return refuse(refusals.noSeparator);

  const clean = (cell: string) => {
    const words = tidy(list.html ? withoutHtml(cell) : cell);
    return separator === "|"
      ? words.replace(/^(\*\*?|`)(.+)\1$/, "$2").replaceAll("\\|", "|")
      : words;
  };
  const all = rowsOf(list.lines, separator).map((row) => ({ ...row, cells: row.cells.map(clean) }));
  const table = all.filter((row) => filled(row) > 1); // which leaves out any title
  const [first] = table;
  const width = usualWidth(table);
  const cells = table.slice(0, 1500).map((row) => row.cells);
  const columns =
    chosen.columns ?? columnsFor(cells.slice(cells.length > 2 ? 1 : 0), width, list.sidelined);
  const heading =
    chosen.heading ?? first?.heads ?? (list.sidelined.length === 0 && hasHeading(cells, columns));

  const rows = all.filter((row) => !(heading && (row === first || row.heads)));
  // A stray comma shifts the cells after it, where a tab or a bar cannot be a stray one.
  const most = "\t|".includes(separator)
    ? Infinity
    : Math.max(width, heading && first ? widthOf(first) : 0, ...columns.map((index) => index + 1));
  const pairs = rows.map((row) =>
    widthOf(row) > most ? [] : columns.map((index) => ({ name: row.cells[index] ?? "" })),
  );
  const place = (index: number) =>
    index < deck.length ? "the deck" : `line ${rows[index - deck.length]?.number}`;
  const faults = faultsOf([...deck, ...pairs], place).slice(deck.length);
  const problems = rows.flatMap((row, index) => {
    const fault = widthOf(row) > most ? `has ${widthOf(row)} parts, not ${most}` : faults[index];
    const shown = tidy(row.text.slice(0, 200)).replace(/^(.{30}).+/u, "$1…");
    return fault ? `Line ${row.number}, “${shown}”, ${fault}.` : [];
  });
  const firstRow = Array.from(
    { length: Math.min(Math.max(width, first?.cells.length ?? 0), mostColumns) },
    (_, index) => first?.cells[index] ?? "",
  );
  return {
    faces: pairs.filter((_, index) => !faults[index]),
    problems,
    layout: { separator, columns, heading },
    firstRow,
  };
}
