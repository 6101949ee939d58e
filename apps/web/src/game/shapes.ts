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

/** Null unless exactly so many cards lie within some outline, and they reach every row and column. */
function cut(
  cards: number,
  rows: number,
  columns: number,
  outline: (typeof outlines)[number],
): string | null {
  const cells = distances(rows).map((y) => distances(columns).map((x) => outline(x, y) + y / 1000));
  const edge = cells.flat().sort((a, b) => a - b)[cards - 1] ?? 0;
  const lines = cells.map((row) => row.map((far) => (far <= edge ? "#" : ".")).join(""));
  const reaches =
    lines.every((line) => line.includes("#")) &&
    range(columns).every((column) => lines.some((line) => line[column] === "#"));
  return reaches && lines.join("").replaceAll(".", "").length === cards ? lines.join("\n") : null;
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
