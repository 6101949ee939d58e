// The sheets of an Excel workbook. Its libraries are large, so this file is fetched only for one.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Sheet as Worksheet } from "hucre";
import { readXlsx } from "hucre/xlsx";
import { isCut, type Row } from "../decks/separators";
import type { LeftOut, Source } from "../decks/word-pairs";
import { cellText } from "./workbook-cells";

export interface Sheet {
  name: string;
  hidden: boolean;
  source: Source;
  /** The cells that are not in the `source`. */
  leftOut: LeftOut[];
}

const mostBytes = { packed: 100_000_000, unpacked: 20_000_000 };

/** Phonetic guides, which the library takes for text, and empty cells, for which it makes room. */
const needless =
  /<(\w+:)?rPh [^<>]*>[^<]*<(\w+:)?t[^<>]*>[^<]*<\/[\w:]+>\s*<\/[\w:]+>|<(\w+:)?c r="[^<>]*\/>/g;
/** Past column BZ, which is the most that a list may have, or row 99,999. */
const farCell = /<(\w+:)?c [^<>]*?\br="([C-Z][A-Z]\d|[A-Z]{3}|[A-Z]+\d{6})/;

/**
 * The archive without its pictures, or null if the rest is too large. No part is unpacked beyond the
 * size that it states, and the reader gets them uncompressed, so the limit holds for a damaged file too.
 */
function withinLimit(archive: Uint8Array): Uint8Array | null {
  let total = 0;
  const parts = unzipSync(archive, {
    filter: ({ name, size, originalSize }) =>
      /\.(xml|rels)$/i.test(name) && (total += Math.max(size, originalSize)) <= mostBytes.unpacked,
  });
  if (total > mostBytes.unpacked) return null;
  for (const [name, bytes] of Object.entries(parts)) {
    const text = strFromU8(bytes).replace(needless, "");
    if (farCell.test(text)) return null;
    parts[name] = strToU8(text);
  }
  return zipSync(parts, { level: 0 });
}

/** The cells that lie under a merged one, by the library's keys. */
function coveredIn({ rows, merges = [] }: Worksheet): Set<string> {
  const covered = new Set<string>();
  for (const { startRow, startCol, endRow, endCol } of merges) {
    rows.slice(startRow, endRow + 1).forEach((cells, down) => {
      cells.slice(startCol, endCol + 1).forEach((value, across) => {
        if (value !== null && down + across > 0)
          covered.add(`${startRow + down},${startCol + across}`);
      });
    });
  }
  return covered;
}

function sheetOf(sheet: Worksheet, locale: string, from1904: boolean): Sheet {
  const leftOut: LeftOut[] = [];
  const covered = coveredIn(sheet);
  const rows = sheet.rows.map((values, row): Row => {
    const cells = values.map((value, column) => {
      if (value === null || value === "") return "";
      const cell = sheet.cells?.get(`${row},${column}`);
      const text = cellText(value, cell, locale, from1904);
      const reasons = {
        hidden: sheet.rowDefs?.get(row)?.hidden ?? sheet.columns?.[column]?.hidden,
        covered: covered.has(`${row},${column}`),
        error: cell?.type === "error",
        format: text === null,
      };
      const kind = (Object.keys(reasons) as (keyof typeof reasons)[]).find((each) => reasons[each]);
      const raw = value instanceof Date ? value.toISOString().slice(0, 10) : String(value);
      if (kind) leftOut.push({ number: row + 1, text: text ?? raw, fault: { kind } });
      return kind ? "" : (text ?? "");
    });
    return { number: row + 1, cells, text: cells.filter(Boolean).join(", ") };
  });
  // A sheet of one column may hold a typed list.
  const isTyped = !rows.some(isCut) && leftOut.length === 0;
  const source = isTyped
    ? rows.map(({ text }) => text).join("\n")
    : rows.filter(({ text }) => text);
  return { name: sheet.name, hidden: Boolean(sheet.hidden ?? sheet.veryHidden), source, leftOut };
}

/** The sheets that are not empty. */
export async function readWorkbook(file: Blob, locale: string): Promise<Sheet[] | "largeWorkbook"> {
  const archive =
    file.size <= mostBytes.packed && withinLimit(new Uint8Array(await file.arrayBuffer()));
  if (!archive) return "largeWorkbook";
  const { sheets, dateSystem } = await readXlsx(archive, { readStyles: true });
  return sheets
    .map((sheet) => sheetOf(sheet, locale, dateSystem === "1904"))
    .filter(({ source, leftOut }) => source.length + leftOut.length > 0);
}
