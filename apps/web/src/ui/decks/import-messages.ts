// What Import says about a list that it cannot read, and about the rows that it leaves out.
import { tidy } from "../../decks/deck";
import type { FileRefusal } from "../../decks/list-files";
import type { LeftOut } from "../../decks/word-pairs";

export const refusals: Record<FileRefusal, string> = {
  tooLong: "That list is too long: the most is 20,000 rows, and 4 MB.",
  notText: "That file is neither text nor an Excel workbook. Open it, and paste its words here.",
  codePage:
    "That file is in an old code page, so some letters would be wrong. Save it again as “CSV UTF-8” in Excel, or with the encoding UTF-8 in Notepad. Or open it, and paste its words here.",
  badJson:
    "That looks like JSON, but it is cut short, or has a slip such as a stray comma or single quotes.",
  noSeparator:
    "No separator fits most of these lines. Choose or type what stands between the two sides.",
  document:
    "That is a word processor’s document. Open it in Word or the like, copy the list or the table, and paste it here.",
  pdf: "That is a PDF. Open it, select the list, copy it, and paste it here.",
  ankiPackage:
    "That is an Anki package. In Anki, choose File, Export, and “Notes in Plain Text”, and then choose that file here.",
  otherSpreadsheet:
    "That kind of spreadsheet cannot be read. Save it as an Excel workbook (.xlsx), or copy its cells and paste them here.",
  badWorkbook:
    "That workbook is damaged, or has a password. Open it, and save it again without one, or copy its cells and paste them here.",
  largeWorkbook:
    "That workbook is too large: the most is 100 MB, and 20 MB of cells once unpacked. Copy the list’s cells, and paste them here.",
  emptyFile: "That file has no words in it.",
  noReader:
    "The reader for Excel files could not be fetched. Reload the page to try again, or copy the cells and paste them here.",
  unreadable: "That file could not be read. Close it in any other program, and choose it again.",
};

export function faultText(fault: LeftOut["fault"], earlier: (row: number) => string): string {
  if (fault.kind === "parts") return `has ${fault.parts} parts, not ${fault.expected}`;
  if (fault.kind === "repeat")
    return `repeats ${fault.word ? `“${fault.word}”` : "a picture"} from ${earlier(fault.row)}`;
  return {
    empty: "is empty",
    "one-side": "has only one side",
    "too-long": "has a side of over 60 characters",
    comment: "is a title or a comment",
  }[fault.kind];
}

export function leftOutText({ number, text, fault }: LeftOut): string {
  const shown = tidy(text.slice(0, 200)).replace(/^(.{30}).+/u, "$1…");
  return `Line ${number}, “${shown}”, ${faultText(fault, (line) => (line ? `line ${line}` : "the deck"))}.`;
}
