// Where each slot lies on the screen.
import { coordinates, type Grid, wrapGrid } from "libmatch";

/** The slots, row by row, with null where there is no card. */
export type Layout = (number | null)[][];

/** A `tall` screen swaps the rows and columns, which keeps every card's neighbours. */
export function layoutOf(dealt: Grid, tall: boolean): Layout {
  const grid = dealt.rows === 1 ? wrapGrid(coordinates(dealt).length, 3, 2) : dealt;
  const swap = tall && grid.rows !== grid.columns;
  const [rows, columns] = swap ? [grid.columns, grid.rows] : [grid.rows, grid.columns];
  const layout: Layout = Array.from({ length: rows }, () => Array<null>(columns).fill(null));
  coordinates(grid).forEach(({ row, column }, slot) =>
    layout[swap ? column : row]?.splice(swap ? row : column, 1, slot),
  );
  return layout;
}

/** Both count from 0. */
export function placeOf(layout: Layout, slot: number): { row: number; column: number } {
  const row = layout.findIndex((slots) => slots.includes(slot));
  return { row, column: layout[row]?.indexOf(slot) ?? 0 };
}

/** Where a key takes the focus from this slot, if it is a key that moves. It skips holes. */
export function slotAfterKey(layout: Layout, slot: number, key: string): number | undefined {
  const { row, column } = placeOf(layout, slot);
  const across = (layout[row] ?? []).filter((each) => each !== null);
  const down = layout.flatMap((slots) => slots[column] ?? []);
  const targets: Record<string, number | undefined> = {
    ArrowLeft: across[across.indexOf(slot) - 1],
    ArrowRight: across[across.indexOf(slot) + 1],
    ArrowUp: down[down.indexOf(slot) - 1],
    ArrowDown: down[down.indexOf(slot) + 1],
    Home: across[0],
    End: across.at(-1),
  };
  return key in targets ? (targets[key] ?? slot) : undefined;
}
