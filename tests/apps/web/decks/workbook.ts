// A small Excel workbook, written part by part.
import { strToU8, zipSync } from "fflate";

const schemas = "http://schemas.openxmlformats.org";
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const types = `${schemas}/officeDocument/2006/relationships`;

/** Text, or a number with the id of one of Excel's own formats. */
type Cell = string | [value: number, format: 0 | 2 | 9 | 12];

const cellOf = (cell: Cell, address: string) =>
  typeof cell === "string"
    ? `<c r="${address}" t="inlineStr"><is><t>${cell}</t></is></c>`
    : `<c r="${address}" s="${cell[1]}"><v>${cell[0]}</v></c>`;

const sheetOf = (rows: Cell[][]) =>
  `<worksheet ${main}><sheetData>${rows.map((cells, row) => `<row r="${row + 1}">${cells.map((cell, column) => cellOf(cell, `${"ABC"[column]}${row + 1}`)).join("")}</row>`).join("")}</sheetData></worksheet>`;

const relations = (targets: [type: string, target: string][]) =>
  `<Relationships xmlns="${schemas}/package/2006/relationships">${targets.map(([type, target], id) => `<Relationship Id="r${id}" Type="${types}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

export function workbookOf(sheets: Record<string, Cell[][]>): Buffer {
  const names = Object.keys(sheets);
  const formats = Array.from(
    { length: 13 },
    (_, id) => `<xf numFmtId="${id}" applyNumberFormat="1"/>`,
  );
  const parts = {
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${types}"><sheets>${names.map((name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="r${id}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations([
      ...names.map((_, id): [string, string] => ["worksheet", `${id}.xml`]),
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": `<styleSheet ${main}><cellXfs>${formats.join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(Object.values(sheets).map((rows, id) => [`xl/${id}.xml`, sheetOf(rows)])),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))),
  );
}
