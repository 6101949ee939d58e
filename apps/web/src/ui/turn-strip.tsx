import { Check, Minus, Sparkle, X } from "lucide-preact";
import { type Mark, marks as allMarks } from "../game/review";
import { format, t } from "../language/language";

const icons = { match: Check, lucky: Sparkle, miss: Minus, slip: X };

function Icon({ mark }: { mark: Mark }) {
  const Shape = icons[mark];
  return <Shape aria-hidden />;
}

/** Every turn in order. With `onSlip`, each slip is a button. */
export function TurnStrip({ marks, onSlip }: { marks: Mark[]; onSlip?: (turn: number) => void }) {
  return (
    <>
      <ol class="strip" aria-label={t.turns}>
        {marks.map((mark, turn) => {
          const label = `${t.turn(turn + 1)}: ${t.marks[mark]}`;
          const shared = { class: `mark ${mark}`, "aria-label": label, title: label };
          return (
            <li key={turn}>
              {mark === "slip" && onSlip ? (
                <button type="button" {...shared} onClick={() => onSlip(turn)}>
                  <Icon mark={mark} />
                </button>
              ) : (
                <span role="img" {...shared}>
                  <Icon mark={mark} />
                </span>
              )}
            </li>
          );
        })}
      </ol>
      <ul class="legend" aria-label={t.totals}>
        {allMarks.map((mark) => (
          <li key={mark}>
            <span class={`mark ${mark}`}>
              <Icon mark={mark} />
            </span>
            {t.marks[mark]} <b>{format.n(marks.filter((each) => each === mark).length)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
