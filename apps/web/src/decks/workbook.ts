// The sheets of an Excel workbook. Its libraries are large, so this file is fetched only for one.
import { convertBinary } from "@borgar/xlsx-convert";
import { unzipSync, zipSync } from "fflate";
import { format, isDateFormat } from "numfmt";
import { isCut, type Row } from "./separators";
import { mostColumns, type Source } from "./word-pairs";

export interface Sheet {
  name: string;
  source: Source;
}

const mostBytes = { packed: 100_000_000, unpacked: 20_000_000 };

/**
 * The archive without its pictures, or null if the rest is too large. No part is unpacked beyond the
 * size that it states, and the reader gets them uncompressed, so the limit holds for a damaged file too.
 */
function withinLimit(archive: Uint8Array): ArrayBuffer | null {
  let size = 0;
  const parts = unzipSync(archive, {
    filter: ({ name, originalSize }) =>
      /\.(xml|rels)$/i.test(name) && (size += originalSize) <= mostBytes.unpacked,
  });
  return size > mostBytes.unpacked ? null : zipSync(parts, { level: 0 }).slice().buffer;
}

/** From 0, for the letters of a cell's address. */
const columnOf = (letters: string) =>
  Array.from(letters).reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) - 1;

/** The sheets that are not hidden or empty, with cells as Excel shows them in this locale. */
export async function readWorkbook(file: Blob, locale: string): Promise<Sheet[] | "largeWorkbook"> {
  const archive =
    file.size <= mostBytes.packed && withinLimit(new Uint8Array(await file.arrayBuffer()));
  if (!archive) return "largeWorkbook";
  const workbook = await convertBinary(archive, "", { skipMerged: false });
  const from1904 = workbook.calculationProperties?.epoch === 1904;
  return workbook.sheets.flatMap(({ name, hidden, cells }) => {
    const grid = new Map<number, string[]>();
    for (const [address, { v: value, s: style = 0 }] of Object.entries(cells)) {
      const [letters = "", number] = address.split(/(\d+)/);
      if (hidden || value == null || value === "" || columnOf(letters) >= mostColumns) continue;
      const pattern = workbook.styles?.[style]?.numberFormat ?? "General";
      const shift =
        from1904 && typeof value === "number" && /[dy]/i.test(pattern) && isDateFormat(pattern)
          ? 1462
          : 0;
      const row = grid.get(Number(number)) ?? [];
      row[columnOf(letters)] = format(pattern, shift ? Number(value) + shift : value, {
        locale,
        throws: false,
      });
      grid.set(Number(number), row);
    }
    const rows = Array.from(grid, ([number, row]): Row => ({
      number,
      cells: Array.from(row, (cell?: string) => cell ?? ""),
      text: row.filter(Boolean).join(", "),
    }));
    // A sheet of one column may hold a typed list.
    const source = rows.some(isCut) ? rows : rows.map(({ text }) => text).join("\n");
    return rows.length > 0 ? [{ name, source }] : [];
  });
}
