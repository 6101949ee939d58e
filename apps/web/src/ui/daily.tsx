import { Play } from "lucide-preact";
import { dailyDeal } from "../game/daily";
import { addDays } from "../game/dates";
import { cardsOf } from "../game/settings";
import { count, dailyText, dateText } from "../game/wording";
import { type DailyResult, streakOf } from "../game/results";
import { linkTo } from "../sharing/link";
import { hasSeen } from "../state/queries";
import { todayOf } from "../state/state";
import { Button, CopyButton } from "./buttons";
import { addressOf } from "./share";
import { type PageProps, Sheet } from "./sheet";
import { TurnStrip } from "./turn-strip";

export function CopyDaily({
  date,
  result,
  label = "Copy result",
}: {
  date: string;
  result: DailyResult;
  label?: string;
}) {
  return (
    <CopyButton label={label} text={dailyText(date, result, addressOf(linkTo(dailyDeal(date))))} />
  );
}

export function Daily({ state, commands }: PageProps) {
  const { dailies } = state;
  const today = todayOf(state);
  const going = [state.table, ...state.waiting].some(
    (game) => game.deal.daily === today && game.seenBefore === false,
  );
  const spoilt = !going && hasSeen(state, dailyDeal(today));
  const result = dailies[today];
  const streak = streakOf(dailies, today);
  const week = [-6, -5, -4, -3, -2, -1, 0].map((days) => addDays(today, days));
  const footer = result ? (
    <CopyDaily date={today} result={result} />
  ) : (
    <Button icon={Play} tone="primary" onClick={commands.playDaily}>
      Play today’s board
    </Button>
  );
  return (
    <Sheet title="Daily board" footer={footer} onClose={commands.closeSheet}>
      <div>
        <h3>{dateText(today, { weekday: "long", day: "numeric", month: "long" })}</h3>
        <p class="note">
          {result
            ? `You took ${result.marks.length} turns, and par is ${result.par.toFixed(1)}. There is a new board tomorrow.`
            : `${cardsOf(dailyDeal(today).settings)} cards, the same for everyone. ${spoilt ? "This device has shown this board before, so another go will not count." : "Only your first go counts."}`}
        </p>
      </div>
      {result && <TurnStrip marks={result.marks} />}
      <h3 class="label">{streak > 1 ? `${streak} days in a row` : "Your week"}</h3>
      <ol class="week">
        {week.map((date) => {
          const turns = dailies[date]?.marks.length;
          return (
            <li
              key={date}
              data-played={turns !== undefined}
              aria-current={date === today && "date"}
            >
              {dateText(date, { weekday: "short" })}
              <b aria-hidden>{turns}</b>
              <span class="unseen">{turns ? count(turns, "turn") : "not played"}</span>
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}
