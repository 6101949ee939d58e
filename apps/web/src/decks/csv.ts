// A deck's words as a file for a spreadsheet.
import Papa from "papaparse";
import type { Faces } from "../game/deal";
import { wordRowsIn } from "./rows";

/** Import knows the game's own file by this row, and then takes every cell as it stands. */
export const exportHeading = ["Side 1", "Side 2"];

/** A word that a spreadsheet would take for a formula gets an apostrophe before it. */
const formula = /^'*[-=+@]/;

export const withoutApostrophe = (cell: string) =>
  formula.test(cell) ? cell.replace(/^'/, "") : cell;

/** The rows of words alone. Without the byte-order mark, Excel would garble the accents. */
export function deckCsv(faces: Faces): string {
  const rows = wordRowsIn(faces).map((row) => [0, 1].map((side) => row[side]?.name.trim()));
  return `\uFEFF${Papa.unparse([exportHeading, ...rows], { quotes: true, escapeFormulae: formula })}\r\n`;
}
