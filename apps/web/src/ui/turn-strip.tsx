import { Check, Minus, Sparkle, X } from "lucide-preact";
import { type Mark, marks as allMarks } from "../game/review";
import { format, t } from "../language/language";

const icons = {
  match: <Check aria-hidden />,
  lucky: <Sparkle aria-hidden />,
  miss: <Minus aria-hidden />,
  slip: <X aria-hidden />,
};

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
                  {icons[mark]}
                </button>
              ) : (
                <span role="img" {...shared}>
                  {icons[mark]}
                </span>
              )}
            </li>
          );
        })}
      </ol>
      <ul class="legend" aria-label={t.totals}>
        {allMarks.map((mark) => (
          <li key={mark}>
            <span class={`mark ${mark}`}>{icons[mark]}</span>
            {t.marks[mark]} <b>{format.n(marks.filter((each) => each === mark).length)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
