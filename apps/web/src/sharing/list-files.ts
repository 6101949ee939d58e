// What a file that is given to Import holds.
import { mostCharacters, type Refusal } from "../decks/word-pairs";
import type { Sheet } from "./workbook-reader";

export type FileRefusal =
  | Refusal
  | keyof typeof endings
  | "pdf"
  | "unreadable"
  | "largeWorkbook"
  | "emptyFile"
  | "noReader";

export interface ListFile {
  text?: string;
  sheets?: Sheet[];
  /** The first of the sheets that shows and has two columns. */
  sheet?: number;
  /** Whether it is a deck or a backup. */
  own?: boolean;
  refusal?: FileRefusal;
}

/** Of the files that are not text. A workbook is among them for when it cannot be unpacked. */
const endings = {
  document: /\.(docx?|docm|odt|pages|rtf)$/i,
  ankiPackage: /\.(apkg|colpkg|anki2|anki21)$/i,
  otherSpreadsheet: /\.(xls|xlsb|ods|numbers)$/i,
  badWorkbook: /\.xl[st][xm]$/i,
};

/** Whether it is a deck or a backup that the game saved. */
export const isOwnFile = (text: string) =>
  /^\s*\{/.test(text) && /"format"\s*:\s*"libmatch /.test(text);

/** As UTF-8, or as UTF-16 if it has that mark. Null if it cannot be read. */
const textOf = (blob: Blob) =>
  new Promise<string | null>((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result as string | null);
    reader.readAsText(blob);
  });

export async function readListFile(file: File, locale: string): Promise<ListFile> {
  const text = await textOf(file.slice(0, mostCharacters));
  if (text === null) return { refusal: "unreadable" };
  if (isOwnFile(text)) return { own: true };
  if (text.startsWith("%PDF-")) return { refusal: "pdf" };
  if (text.startsWith("{\\rtf")) return { refusal: "document" };
  const zipped = text.startsWith("PK\x03\x04");
  if (!zipped && !text.includes("\0")) {
    if (file.size > mostCharacters) return { refusal: "tooLong" };
    return text.trim() ? { text } : { refusal: "emptyFile" };
  }

  const kinds = Object.keys(endings) as (keyof typeof endings)[];
  const kind = kinds.find((each) => endings[each].test(file.name));
  if (!zipped || (kind && kind !== "badWorkbook")) return { refusal: kind ?? "notText" };
  const reader = await import("./workbook-reader").catch(() => null);
  if (!reader) return { refusal: "noReader" };
  const sheets = await reader
    .readWorkbook(file, locale)
    .catch((): FileRefusal => kind ?? "notText");
  if (typeof sheets === "string") return { refusal: sheets };
  if (sheets.length === 0) return { refusal: "emptyFile" };
  const firstTable = sheets.findIndex(({ source, hidden }) => Array.isArray(source) && !hidden);
  return { sheets, sheet: Math.max(0, firstTable) };
}
