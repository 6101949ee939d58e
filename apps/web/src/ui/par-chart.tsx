import { format, t } from "../language/language";

interface Props {
  /** Of each number of turns, for a player who forgets nothing. */
  chances: number[];
  par: number;
  turns: number;
}

const [width, height, top, floor] = [320, 124, 30, 102];
/** A rarer number of turns gets no bar. */
const leastChance = 0.002;
/** Past so many empty columns, the axis breaks. */
const longestGap = 8;

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The turns that the axis shows, with null for a break in it. */
function axisOf(chances: number[], turns: number): (number | null)[] {
  const hasBar = (chance: number) => chance >= leastChance;
  const first = Math.min(turns, chances.findIndex(hasBar)) - 1;
  const last = chances.findLastIndex(hasBar);
  if (turns <= last + longestGap) return range(first, Math.max(turns + 1, last + 1, first + 6));
  return [...range(first, last + 2), null, ...range(turns - 1, turns + 1)];
}

export function ParChart({ chances, par, turns }: Props) {
  const axis = axisOf(chances, turns);
  const step = width / axis.length;
  const centre = (index: number) => (index + 0.5) * step;
  const tallest = Math.max(...chances);
  const barOf = (each: number) => ((chances[each] ?? 0) / tallest) * (floor - top - 4);
  const you = centre(axis.indexOf(turns));
  const parAt = centre(axis.indexOf(Math.floor(par)) + (par % 1));
  // Par's label steps aside when the player's would cover it.
  const side = Math.abs(parAt - you) > 58 ? 0 : parAt < you ? -1 : 1;
  const labelAt = side === 0 ? parAt : you + side * 58;
  const description = axis
    .filter((each) => each !== null && (chances[each] ?? 0) >= 0.01)
    .map((each) => t.pointAt(each ?? 0, chances[each ?? 0] ?? 0));

  return (
    <svg
      class="chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`${t.took(turns, par)} ${t.parChart}: ${format.list(description)}`}
    >
      {axis.map((each, index) => {
        const bar = each === null ? 0 : barOf(each);
        const labelled = axis.length <= 14 || each === null || (each - turns) % 2 === 0;
        return (
          <g key={each} data-yours={each === turns}>
            {bar > 0.1 && (
              <rect
                class="bar"
                x={centre(index) - step * 0.4}
                y={floor - Math.max(bar, 2)}
                width={step * 0.8}
                height={Math.max(bar, 2)}
                rx={2}
              />
            )}
            {labelled && (
              <text class="tick" x={centre(index)} y={height - 6}>
                {each === null ? "…" : format.n(each)}
              </text>
            )}
          </g>
        );
      })}
      <path class="axis" d={`M0 ${floor + 2}H${width}`} />
      <path class="par" d={`M${parAt} 24V${floor}`} />
      <text class="par-label" x={Math.max(34, labelAt)} y={16}>
        {t.par} {format.decimal(par)}
      </text>
      <g class="you" transform={`translate(${you} 0)`}>
        <path d={`M0 20V${floor + 2}`} />
        <circle cy={floor + 2} r={3.5} />
        <rect x={-19} y={2} width={38} height={20} rx={10} />
        <text y={16}>{t.names.you}</text>
      </g>
    </svg>
  );
}
