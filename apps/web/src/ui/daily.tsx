import { Play } from "lucide-preact";
import { dailyDeal } from "../game/daily";
import { addDays } from "../game/dates";
import { cardsOf } from "../game/settings";
import { type DailyResult, streakOf } from "../game/results";
import { format, t } from "../language/language";
import { dailyText, joined } from "../language/wording";
import { linkTo } from "../sharing/link";
import { hasSeen } from "../state/queries";
import { todayOf } from "../state/state";
import { Button, CopyButton } from "./buttons";
import { addressOf } from "./share";
import { type PageProps, Sheet } from "./sheet";
import { TurnStrip } from "./turn-strip";

/** `earlier` is for the result of an earlier game than the one that has just ended. */
export function CopyDaily(props: { date: string; result: DailyResult; earlier?: boolean }) {
  const text = dailyText(props.date, props.result, addressOf(linkTo(dailyDeal(props.date))));
  return <CopyButton label={props.earlier ? t.copyFirstResult : t.copyResult} text={text} />;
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
      {t.playToday}
    </Button>
  );
  return (
    <Sheet title={t.daily.title} footer={footer} onClose={commands.closeSheet}>
      <div>
        <h3>{format.date(today, { weekday: "long", day: "numeric", month: "long" })}</h3>
        <p class="note">
          {result
            ? joined([t.took(result.marks.length, result.par), t.tomorrow])
            : joined([
                t.dailyNote(cardsOf(dailyDeal(today).settings)),
                spoilt && t.notices["seen-before"],
              ])}
        </p>
      </div>
      {result && <TurnStrip marks={result.marks} />}
      <h3 class="label">{streak > 1 ? t.streak(streak) : t.yourWeek}</h3>
      <ol class="week">
        {week.map((date) => {
          const turns = dailies[date]?.marks.length;
          return (
            <li
              key={date}
              data-played={turns !== undefined}
              aria-current={date === today && "date"}
            >
              {format.date(date, { weekday: "short" })}
              <b aria-hidden>{turns && format.n(turns)}</b>
              <span class="unseen">{turns ? t.turnCount(turns) : t.notPlayed}</span>
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}
