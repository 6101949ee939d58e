// The shape of a board, and positions on it.
import * as check from "./arguments.js";
import { unwrap } from "./error.js";
import native, { type Written } from "./native.js";
import type { Coordinate, Grid, Notation } from "./types.js";

function gridArguments(cards: number, width: number, height: number): [number, number, number] {
  return [
    check.whole(cards, "cards"),
    check.number(width, "width"),
    check.number(height, "height"),
  ];
}

/** The grid on which so many square cards are largest in a window. Throws `bad-size`. */
export function fitGrid(cards: number, width: number, height: number): Grid {
  return unwrap(native.fitGrid(...gridArguments(cards, width, height)));
}

/** As `fitGrid`, but the last row may end in holes. */
export function wrapGrid(cards: number, width: number, height: number): Grid {
  return unwrap(native.wrapGrid(...gridArguments(cards, width, height)));
}

/** Reads lines of equal length, with `#` for a card and `.` for a hole. Throws `bad-text` or `bad-size`. */
export function gridFromText(picture: string): Grid {
  return unwrap(native.gridFromText(check.text(picture, "picture")));
}

/** The picture that `gridFromText` reads. */
export function gridToText(grid: Grid): string {
  return unwrap(native.gridToText(check.grid(grid, "grid")));
}

/** Reads rows and columns as a person typed them, such as `5 x 4`. Throws `bad-text` or `bad-size`. */
export function parseSize(text: string): Grid {
  return unwrap(native.parseSize(check.text(text, "text")));
}

/** Where each slot lies, indexed by slot. Its length is the number of cards. */
export function coordinates(grid: Grid): Coordinate[] {
  return unwrap(native.coordinates(check.grid(grid, "grid")));
}

/** Where one slot lies. Throws `off-board`. */
export function coordinateOf(grid: Grid, slot: number): Coordinate {
  return unwrap(native.coordinateOf(check.grid(grid, "grid"), check.whole(slot, "slot")));
}

/** The slot at a row and a column, both from 0. Null for a hole, or for a step off any edge. */
export function slotAt(grid: Grid, row: number, column: number): number | null {
  const whole = (value: number, name: string) =>
    check.number(value, name) < 0 ? -1 : check.whole(value, name);
  return unwrap(
    native.slotAt(check.grid(grid, "grid"), whole(row, "row"), whole(column, "column")),
  );
}

function written(grid: Grid, notation: Notation, columnFirst: boolean): Written {
  return [
    check.grid(grid, "grid"),
    check.word(notation, "notation"),
    check.flag(columnFirst, "columnFirst"),
  ];
}

/** Reads one position as a person typed it, such as `7` or `(1, 2)`. Throws `bad-text` or `off-board`. */
export function parseSlot(
  text: string,
  grid: Grid,
  notation: Notation = "slot-numbers",
  columnFirst = false,
): number {
  return unwrap(
    native.parseSlot(check.text(text, "text"), ...written(grid, notation, columnFirst)),
  );
}

/** Reads one or more positions, such as a whole turn: `3 7` or `(1,1) (4,4)`. */
export function parseSlots(
  text: string,
  grid: Grid,
  notation: Notation = "slot-numbers",
  columnFirst = false,
): number[] {
  return unwrap(
    native.parseSlots(check.text(text, "text"), ...written(grid, notation, columnFirst)),
  );
}

/** Writes a position as `7` or `1,2`, which `parseSlot` reads back. Throws `off-board`. */
export function formatSlot(
  slot: number,
  grid: Grid,
  notation: Notation = "slot-numbers",
  columnFirst = false,
): string {
  return unwrap(
    native.formatSlot(check.whole(slot, "slot"), ...written(grid, notation, columnFirst)),
  );
}
