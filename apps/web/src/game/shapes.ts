// Symmetrical boards of any number of cards, as the pictures that `gridFromText` reads.

/** How far out a cell is, given its distances from the middle. The farthest become holes. */
const outlines: ((x: number, y: number) => number)[] = [
  (x, y) => x + y, // a diamond
  (x, y) => -Math.max(x, y), // a frame
  (x, y) => Math.min(x, y), // a cross
  (x, y) => y - x, // a bow tie
  (x, y) => Math.abs(Math.hypot(x, y) - 0.7), // a ring
  (x, y) => Math.abs(x - y), // a saltire
];

const range = (length: number) => [...Array(length).keys()];
const distances = (length: number) =>
  range(length).map((at) => Math.abs(2 * at + 1 - length) / length);

/** Whether the arrow keys, which skip holes, lead from the first row to every row and column. */
function isJoined(lines: string[]): boolean {
  const [first = ""] = lines;
  const [rows, columns] = [new Set([0]), new Set<number>()];
  for (const row of rows) {
    for (const column of range(first.length).filter((each) => lines[row]?.[each] === "#")) {
      columns.add(column);
      lines.forEach((line, other) => line[column] === "#" && rows.add(other));
    }
  }
  return rows.size === lines.length && columns.size === first.length;
}

/** Null unless exactly so many cards lie within the outline, and they are joined. */
function cut(
  cards: number,
  rows: number,
  columns: number,
  outline: (typeof outlines)[number],
): string | null {
  const cells = distances(rows).map((y) => distances(columns).map((x) => outline(x, y) + y / 1000));
  const edge = cells.flat().sort((a, b) => a - b)[cards - 1] ?? 0;
  const lines = cells.map((row) => row.map((far) => (far <= edge ? "#" : ".")).join(""));
  return isJoined(lines) && lines.join("").replaceAll(".", "").length === cards
    ? lines.join("\n")
    : null;
}

/** Those with the fewest holes first. None is so wide or so empty that its cards would be small. */
export function shapesOf(cards: number): string[] {
  const shapes = range(9).flatMap((less) =>
    range(4).flatMap((more) => {
      const [rows, columns] = [less + 2, less + 2 + more];
      const fits =
        cards <= rows * columns &&
        rows * columns <= Math.min(1.5 * cards, cards + 17) &&
        columns <= 1.7 * rows;
      return fits ? outlines.flatMap((outline) => cut(cards, rows, columns, outline) ?? []) : [];
    }),
  );
  return [...new Set(shapes)].sort((a, b) => a.split(".").length - b.split(".").length);
}
