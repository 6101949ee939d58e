// The rows of a list that is kept as JSON.
import { limits } from "./deck";
import type { Row } from "./separators";

type Cells = Pick<Row, "cells" | "heads">;

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
/** A word or a number, or several, as synonyms are. */
const isCell = (value: unknown) =>
  !isNested(value) || (Array.isArray(value) && !value.some(isNested));
const textOf = (value: unknown) =>
  isCell(value) ? [value].flat().join(", ") : JSON.stringify(value);

/** The keys are the heading. */
function tableOf(records: Record<string, unknown>[]): Cells[] {
  const keys = [...new Set(records.flatMap(Object.keys))];
  if (keys.length > limits.columns) return [{ cells: keys }]; // which is refused as too wide
  const rows = records.map((record) => ({ cells: keys.map((key) => textOf(record[key])) }));
  return [{ cells: keys, heads: true }, ...rows];
}

function rowsIn(value: Record<string, unknown>): Cells[] {
  const entries = Object.entries(value);
  const inner = Object.values(value).filter(isNested);
  if (Array.isArray(value)) {
    if (inner.every(Array.isArray))
      return value.map((row) => ({ cells: [row].flat().map(textOf) }));
    const isTable = inner.some((record) => Object.values(record).filter(isCell).length > 1);
    return isTable ? tableOf(inner) : inner.flatMap(rowsIn);
  }
  const parts = inner.filter((part) => !isCell(part));
  if (parts.length === 0) return entries.map(([key, each]) => ({ cells: [key, textOf(each)] }));
  // What stands beside a list, such as its title and its author, holds no pairs.
  const lists = parts.filter((part) => Array.isArray(part));
  const beside = (read: unknown[]) =>
    entries.flatMap(([key, each]) =>
      read.includes(each) ? [] : { cells: [`${key}: ${textOf(each)}`] },
    );
  if (lists.length > 0) return [...beside(lists), ...lists.flatMap(rowsIn)];
  const alike = parts.length > 1 && new Set(parts.map((part) => Object.keys(part)[0])).size === 1;
  if (!alike) return [...beside(parts), ...parts.flatMap(rowsIn)];
  return tableOf(entries.map(([word, record]) => ({ word, ...(isNested(record) && record) })));
}

/** Undefined for text that is not meant as JSON, and null for JSON that is damaged. */
export function jsonRows(text: string): Cells[] | undefined | null {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    // JSON Lines has one record to a line, and nothing around them.
    const whole = /^(\s*\{.*\}\s*\n){2}/.test(`${text}\n`)
      ? `[${text.trim().replace(/\s*\n\s*/g, ",")}]`
      : text;
    return rowsIn(JSON.parse(whole) as Record<string, unknown>);
  } catch {
    return /^[\s[{]+["']/.test(text) ? null : undefined;
  }
}
