// A small Excel workbook, written part by part.
import { strToU8, zipSync } from "fflate";

const schemas = "http://schemas.openxmlformats.org";
const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
const types = `${schemas}/officeDocument/2006/relationships`;

/** Text, a number with the id of one of Excel's own formats, or a cell's XML. */
type Cell = string | [value: number, format: number];

const cellOf = (cell: Cell) =>
  typeof cell !== "string"
    ? `<c s="${cell[1]}"><v>${cell[0]}</v></c>`
    : cell.startsWith("<c ")
      ? cell
      : `<c t="inlineStr"><is>${cell.startsWith("<") ? cell : `<t>${cell}</t>`}</is></c>`;

/** No cell has the optional name, such as A1. A row that begins with "hidden" is hidden. */
const sheetOf = (rows: Cell[][], after: string) =>
  `<worksheet ${main}><sheetData>${rows.map((cells, row) => `<row r="${row + 1}" hidden="${cells[0] === "hidden"}">${cells.map(cellOf).join("")}</row>`).join("")}</sheetData>${after}</worksheet>`;

const relations = (targets: [type: string, target: string][]) =>
  `<Relationships xmlns="${schemas}/package/2006/relationships">${targets.map(([type, target], id) => `<Relationship Id="r${id}" Type="${types}/${type}" Target="${target}"/>`).join("")}</Relationships>`;

export function workbookOf(
  sheets: Record<string, Cell[][]>,
  { after = "", date1904 = false } = {},
): Buffer {
  const names = Object.keys(sheets);
  const formats = Array.from(
    { length: 60 },
    (_, id) => `<xf numFmtId="${id}" applyNumberFormat="1"/>`,
  );
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${schemas}/package/2006/content-types"/>`,
    "_rels/.rels": relations([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${types}"><workbookPr date1904="${date1904}"/><sheets>${names.map((name, id) => `<sheet name="${name}" sheetId="${id + 1}" r:id="r${id}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations([
      ...names.map((_, id): [string, string] => ["worksheet", `${id}.xml`]),
      ["styles", "styles.xml"],
    ]),
    "xl/styles.xml": `<styleSheet ${main}><cellXfs>${formats.join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, id) => [`xl/${id}.xml`, sheetOf(rows, after)]),
    ),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))),
  );
}
