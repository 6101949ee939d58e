import { Play } from "lucide-preact";
import { dailyDeal } from "../game/daily";
import { addDays } from "../game/dates";
import { cardsOf } from "../game/settings";
import { count, dailyText, dateText } from "../game/wording";
import type { DailyResult } from "../game/review";
import { linkTo } from "../sharing/link";
import { Button, CopyButton } from "./buttons";
import { addressOf } from "./share";
import { Sheet, type SheetProps } from "./sheet";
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

export function Daily({ session, onClose }: SheetProps) {
  const {
    today,
    stores: { results, games },
  } = session;
  const going = [games.current, ...games.unfinished()].some(
    (game) => game?.deal.daily === today && game.seenBefore === false,
  );
  const spoilt = !going && results.hasSeen(dailyDeal(today));
  const result = results.daily(today);
  const streak = results.streak(today);
  const week = [-6, -5, -4, -3, -2, -1, 0].map((days) => addDays(today, days));
  const play = () => {
    session.playDaily();
    onClose();
  };
  const footer = result ? (
    <CopyDaily date={today} result={result} />
  ) : (
    <Button icon={Play} tone="primary" onClick={play}>
      Play today’s board
    </Button>
  );
  return (
    <Sheet title="Daily board" footer={footer} onClose={onClose}>
      <div>
        <h3>{dateText(today, { weekday: "long", day: "numeric", month: "long" })}</h3>
        <p class="note">
          {result
            ? `You took ${result.marks.length} turns, and par is ${result.par.toFixed(1)}. There is a new board tomorrow.`
            : `${cardsOf(dailyDeal(today).settings)} cards, the same for everyone. ${spoilt ? "You gave this board up after seeing it, so another go will not count." : "Only your first go counts."}`}
        </p>
      </div>
      {result && <TurnStrip marks={result.marks} />}
      <h3 class="label">{streak > 1 ? `${streak} days in a row` : "Your week"}</h3>
      <ol class="week">
        {week.map((date) => {
          const turns = results.daily(date)?.marks.length;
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
