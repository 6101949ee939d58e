import type { Scene } from "../session/scene";

/** The slots as they lie on screen, row by row. Swapping rows and columns keeps all neighbours. */
export function slotRows({ grid: { rows, columns }, view }: Scene, swapped: boolean): number[][] {
  const range = (length: number) => [...Array(length).keys()];
  const all = swapped
    ? range(columns).map((column) => range(rows).map((row) => row * columns + column))
    : range(rows).map((row) => range(columns).map((column) => row * columns + column));
  return all.map((slots) => slots.filter((slot) => slot < view.cards.length));
}

/** What the style sheet needs to size the cards. */
export const shapeOf = (rows: number[][]) => ({
  "--rows": rows.length,
  "--columns": rows[0]?.length,
});

/** Where a key takes the focus from this slot, if it is a key that moves. */
export function slotAfterKey(rows: number[][], slot: number, key: string): number | undefined {
  const row = rows.findIndex((each) => each.includes(slot));
  const line = rows[row] ?? [];
  const column = line.indexOf(slot);
  const targets: Record<string, number | undefined> = {
    ArrowLeft: line[column - 1],
    ArrowRight: line[column + 1],
    ArrowUp: rows[row - 1]?.[column],
    ArrowDown: rows[row + 1]?.[column],
    Home: line[0],
    End: line.at(-1),
  };
  return key in targets ? (targets[key] ?? slot) : undefined;
}
