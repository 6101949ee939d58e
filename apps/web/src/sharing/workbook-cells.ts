// A workbook's cell, as Excel would show it to a reader in one locale.
import type { Cell, CellValue } from "hucre";
import { format, isDateFormat } from "numfmt";
import { shifted } from "../decks/markup";
import { dayLength } from "../game/dates";

/** Excel counts days from 1900, which it takes for a leap year. */
function serialOf(date: Date): number {
  const days = date.getTime() / dayLength + 25_569;
  return days < 61 ? days - 1 : days;
}

/** The short date follows the reader's region, with all four digits of its year. */
function shortDate(date: Date, locale: string): string {
  const sample = new Date(2011, 1, 3).toLocaleDateString(locale, { dateStyle: "short" });
  const digits = /[0٠]/.test(sample.replace(/20|٢٠/, "")) ? "2-digit" : "numeric";
  return date.toLocaleDateString(locale, {
    year: "numeric",
    month: digits,
    day: digits,
    timeZone: "UTC",
  });
}

function dateText(date: Date, pattern: string, locale: string, from1904: boolean): string {
  if (/^\[\$-(F800|x-sysdate)\]/i.test(pattern))
    return date.toLocaleDateString(locale, { dateStyle: "full", timeZone: "UTC" });
  // A length of time counts from the workbook's own first day.
  const serial = serialOf(date) - (from1904 && /\[(h+|m+|s+)\]/i.test(pattern) ? 1462 : 0);
  const [short, time] = /^m\/d\/yyyy( h:mm)?$/.exec(pattern) ?? [];
  if (!short) return format(pattern, serial, { locale, throws: false });
  return shortDate(date, locale) + (time ? format(time, serial) : "");
}

/** Null if its format is one that only Excel knows for this reader: a regional date, or their currency. */
export function cellText(
  value: NonNullable<CellValue>,
  cell: Cell | undefined,
  locale: string,
  from1904: boolean,
): string | null {
  const runs = cell?.richText?.map(({ text, font }) =>
    font?.vertAlign ? shifted(text, font.vertAlign === "superscript" ? "sup" : "sub") : text,
  );
  const pattern = cell?.style?.numFmt;
  // Strict files write a date as text, which names no time zone.
  const [, day, time = "T00:00"] =
    /^(\d{4}-\d\d-\d\d)(T[\d:.]+)?Z?$/.exec(typeof value === "string" ? value : "") ?? [];
  const date = day && pattern && isDateFormat(pattern) ? new Date(`${day}${time}Z`) : value;
  if (date instanceof Date)
    return pattern && !isNaN(date.getTime()) ? dateText(date, pattern, locale, from1904) : null;
  if (typeof date === "string") return runs?.join("") ?? date;
  return pattern?.startsWith("$#")
    ? null
    : format(pattern ?? "General", date, { locale, throws: false });
}
