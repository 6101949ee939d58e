// A deck's words as an Excel workbook. This file is fetched only when one is saved.
import { writeXlsx } from "hucre/xlsx";
import { ownHeading } from "../decks/columns";
import type { Deck } from "../decks/deck";
import { tidy, wordRowsIn } from "../decks/rows";

/** In a workbook, `_x0041_` stands for A unless its first character is written that way too. */
const escaped = (text: string) => text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");

/** Every cell is text, and formatted as text, so that Excel makes no date or formula of one. */
export async function deckWorkbook({ faces, languages }: Omit<Deck, "id" | "name">): Promise<Blob> {
  const sides = [0, 1];
  const rows = [
    sides.map((side) => ownHeading(side, languages?.[side] ?? "")),
    ...wordRowsIn(faces).map((row) => sides.map((side) => escaped(tidy(row[side]?.name ?? "")))),
  ];
  const style = { numFmt: "@" };
  const cells = new Map(
    rows.flatMap((texts, row) => texts.map((value, side) => [`${row},${side}`, { value, style }])),
  );
  const columns = sides.map(() => ({ width: 36 }));
  const bytes = await writeXlsx({ sheets: [{ name: "Memory", columns, rows, cells }] });
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  return new Blob([bytes.slice()], { type });
}
