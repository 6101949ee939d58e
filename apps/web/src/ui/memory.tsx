import { estimateMemory, type MemoryEstimate, recallChance } from "libmatch";
import { Eraser } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import {
  type CardKind,
  cardKinds,
  fewestTests,
  historyOf,
  pointsOf,
  recentTests,
  type Test,
} from "../game/memory";
import { format, t } from "../language/language";
import { Button } from "./buttons";
import { Choice } from "./choice";
import { Undo } from "./notices";
import { type PageProps, Sheet } from "./sheet";

const [width, left, top, floor] = [320, 40, 8, 112];

function Curve({ tests, estimate }: { tests: Test[]; estimate: MemoryEstimate }) {
  const { halfLife, low, high } = estimate;
  const points = pointsOf(tests);
  const step = 5 * Math.ceil(Math.max(2.2 * halfLife, ...points.map(({ age }) => age)) / 20);
  const x = (age: number) => left + (age / (4 * step)) * (width - left - 10);
  const y = (chance: number) => floor - chance * (floor - top);
  const line = (each: number) =>
    Array.from({ length: 41 }, (_, index) => (index * step) / 10).map(
      (age) => `${x(age)},${y(recallChance(each, age))}`,
    );
  return (
    <svg
      class="chart curve"
      viewBox={`0 0 ${width} 130`}
      role="img"
      aria-label={format.list(points.map(({ age, chance }) => t.pointAt(age, chance)))}
    >
      {[0, 0.5, 1].map((chance) => (
        <g key={chance}>
          <path class="axis" d={`M${left} ${y(chance)}H${width}`} />
          <text class="tick" x={left / 2 - 2} y={y(chance) + 4}>
            {format.percent(chance)}
          </text>
        </g>
      ))}
      {[0, 1, 2, 3, 4].map((nth) => (
        <text key={nth} class="tick" x={x(nth * step)} y={floor + 16}>
          {format.n(nth * step)}
        </text>
      ))}
      <polygon class="band" points={[...line(high), ...line(low).reverse()].join(" ")} />
      <polyline class="fit" points={line(halfLife).join(" ")} />
      {points.map(({ age, chance, count }) => (
        <circle key={age} cx={x(age)} cy={y(chance)} r={2 + Math.sqrt(count) / 1.5} />
      ))}
    </svg>
  );
}

function History({ halfLives }: { halfLives: number[] }) {
  const most = Math.max(...halfLives);
  return (
    <>
      <h3 class="label">
        {t.history} <small>{t.moved(halfLives[0] ?? 0, halfLives.at(-1) ?? 0)}</small>
      </h3>
      <div class="history" aria-hidden>
        {halfLives.map((each, index) => (
          <span key={index} style={{ "--share": each / most }} />
        ))}
      </div>
    </>
  );
}

export function Memory({ state, commands }: PageProps) {
  const { tested } = state;
  const [chosen, setKind] = useState<CardKind>("pictures");
  const kinds = cardKinds.filter((each) => tested.some((game) => game.kind === each));
  const kind = kinds.length === 1 ? (kinds[0] ?? chosen) : chosen;
  const tests = recentTests(tested, kind);
  const estimate = estimateMemory(tests);
  const history = useMemo(() => historyOf(tested, kind), [tested, kind]);
  return (
    <Sheet
      title={t.memory}
      footer={
        <div class="outcome" role="status">
          {state.forgotten && <Undo text={t.removed.progress} onUndo={commands.undoAfresh} />}
        </div>
      }
      onClose={commands.closeSheet}
    >
      {kinds.includes("words") && (
        <Choice
          legend={t.deck}
          hideLegend
          options={kinds.map((value) => ({ value, label: t.cardKinds[value] }))}
          chosen={kind}
          onChoose={setKind}
        />
      )}
      {tests.length < fewestTests ? (
        <p>{t.tooFewTests}</p>
      ) : (
        <>
          <h3>{t.holds(Math.max(1, Math.round(estimate.halfLife)))}</h3>
          <p class="note">{t.holdsNote(Math.floor(estimate.low), Math.ceil(estimate.high))}</p>
          <h3 class="label">{t.chanceAxis}</h3>
          <Curve tests={tests} estimate={estimate} />
          <small class="count">{t.ageAxis}</small>
          <ul class="legend key">
            <li>{t.yourPoints}</li>
            <li>{t.fittedCurve}</li>
          </ul>
          {history.length > 1 && <History halfLives={history} />}
        </>
      )}
      <p class="note">{t.memoryNote}</p>
      {tested.length + state.stars.length > 0 && (
        <p class="note own-deck">
          {t.afreshNote}
          <Button icon={Eraser} tone="quiet" onClick={commands.startAfresh}>
            {t.afresh}
          </Button>
        </p>
      )}
    </Sheet>
  );
}
