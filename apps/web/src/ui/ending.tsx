import { HeartCrack, Play, Plus, RotateCcw, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { extraFor, starsOf } from "../game/levels";
import { dailyResultOf } from "../game/results";
import type { Summary } from "../game/review";
import { canExtend, earnsStars } from "../game/round";
import { isAmongFriends } from "../game/settings";
import { format, t } from "../language/language";
import { verdictOf } from "../language/narration";
import { about, groupCount, joined } from "../language/wording";
import type { Scene } from "../state/queries";
import { Button } from "./buttons";
import { againText } from "./controls";
import { CopyDaily } from "./daily";
import { KeepDeck } from "./keep-deck";
import { Stars } from "./levels";
import { ParChart } from "./par-chart";
import { PracticeEnding } from "./practice";
import { Sheet, type SheetProps } from "./sheet";
import { Slip } from "./slip";
import { TurnStrip } from "./turn-strip";

interface Props {
  scene: Scene;
  summary: Summary;
}

type WithSlips = Props & { onSlip: (turn: number) => void };

function LivesLost({ scene: { deal, view }, summary, onSlip }: WithSlips) {
  if (!summary.turns.some((turn) => turn.slip)) return null;
  return (
    <>
      <h3 class="label">{t.costlySlips}</h3>
      <div class="row lost">
        {summary.turns.map(
          ({ slip, player }, index) =>
            slip && (
              <Button key={index} icon={HeartCrack} onClick={() => onSlip(index)}>
                {view.players.length > 1 && `${about(t.names, deal.settings, player)} · `}
                {t.turn(index + 1)}
              </Button>
            ),
        )}
      </div>
    </>
  );
}

function Standings({ scene: { deal, view }, summary }: Props) {
  const most = Math.max(1, ...view.players.map((stats) => stats.matches));
  return (
    <ol class="standings">
      {summary.standings.map(({ player, rank, score }) => (
        <li
          key={player}
          value={rank}
          data-player={player}
          style={{ "--share": (score ?? 0) / most }}
        >
          <span class="rank">{format.n(rank)}</span>
          <b>
            {about(t.names, deal.settings, player)}{" "}
            {view.players[player]?.out && <small>{t.lost["out-of-lives"]}</small>}
          </b>
          <span>{groupCount(deal.settings, score ?? 0)}</span>
        </li>
      ))}
    </ol>
  );
}

function Review({ scene: { view, hints }, summary, onSlip }: WithSlips) {
  const { par, chances, turns, slips } = summary;
  const figures = [
    [t.turns, format.n(view.turns)],
    [t.par, par && format.decimal(par)],
    [t.time, format.clock(view.timeUsed)],
    [t.hints, hints && format.n(hints)],
  ].filter(([, figure]) => figure);
  return (
    <>
      <dl class="scores">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {par === null && (
        <p class="note">
          {
            t.noPar[
              view.groupSize > 2 && view.rules.preview.kind === "none" ? "triples" : "glimpse"
            ]
          }
        </p>
      )}
      {par !== null && view.ending === "won" && (
        <>
          <h3 class="label">{t.parChart}</h3>
          <ParChart chances={chances} par={par} turns={view.turns} />
        </>
      )}
      {turns.length > 0 && (
        <>
          <h3 class="label">
            {t.yourTurns} {slips > 0 && <small>{t.chooseSlip}</small>}
          </h3>
          <TurnStrip marks={turns.map((turn) => turn.mark)} onSlip={onSlip} />
        </>
      )}
    </>
  );
}

/** A lost level that can go on. It has no review, which would give cards away. */
function Extra({ scene, summary, commands }: Props & Pick<SheetProps, "commands">) {
  const [title, detail] = verdictOf(scene, summary);
  const { time, turns, lives } = extraFor(scene.view);
  const more = joined(
    [time > 0 && t.moreTime(time / 1000), turns > 0 && t.moreTurns(turns), lives > 0 && t.moreLife],
    " · ",
  );
  const footer = (
    <>
      <Button icon={RotateCcw} onClick={commands.dealAgain}>
        {t.newDeal}
      </Button>
      <Button icon={Plus} tone="primary" onClick={commands.extendLevel}>
        {more}
      </Button>
    </>
  );
  return (
    <Sheet title={title} footer={footer} onClose={commands.closeSheet}>
      <p class="verdict">{joined([detail, scene.deal.level !== 1 && t.progressKept])}</p>
    </Sheet>
  );
}

export function Ending({ state, commands, scene }: SheetProps) {
  const [slip, setSlip] = useState<number | null>(null);
  const { summary, view, seenBefore } = scene;
  const kept = state.unsaved.games ? "failed" : scene.kept;
  if (!summary) return null;
  const { settings, daily, fitted, level } = scene.deal;
  if (scene.deal.practice)
    return <PracticeEnding state={state} commands={commands} scene={scene} />;
  if (canExtend(scene)) return <Extra scene={scene} summary={summary} commands={commands} />;
  const [title, detail] = verdictOf(scene, summary);
  const counts = !isAmongFriends(settings);
  // Only a first go is passed on.
  const dailyResult = daily && (seenBefore ? state.dailies[daily] : dailyResultOf(scene, summary));
  const footer = (
    <>
      <Button
        icon={fitted ? Play : RotateCcw}
        tone={dailyResult ? "plain" : "primary"}
        onClick={commands.dealAgain}
      >
        {againText(scene)}
      </Button>
      {dailyResult && <CopyDaily date={daily} result={dailyResult} earlier={seenBefore === true} />}
    </>
  );
  return (
    <>
      <Sheet title={title} footer={footer} onClose={commands.closeSheet}>
        {fitted && earnsStars(scene) && view.ending === "won" && (
          <Stars count={starsOf(fitted, view)} />
        )}
        <p class="verdict">
          {detail}
          {kept === "new-best" && (
            <span class="badge">
              <Trophy aria-hidden /> {t.newBest}
            </span>
          )}
        </p>
        {kept === "failed" && <p class="warning">{t.resultNotKept}</p>}
        {seenBefore && counts && (
          <p class="warning">
            {joined([
              t.didNotCount,
              dailyResult && t.firstResult(dailyResult.marks.length, dailyResult.time),
            ])}
          </p>
        )}
        {fitted && !level && <p class="note">{t.linkedLevel}</p>}
        {view.players.length > 1 && <Standings scene={scene} summary={summary} />}
        {settings.lives && <LivesLost scene={scene} summary={summary} onSlip={setSlip} />}
        {view.players.length === 1 && <Review scene={scene} summary={summary} onSlip={setSlip} />}
        <KeepDeck state={state} commands={commands} />
        <p class="note">
          <a
            download="memory.save"
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(summary.save)}`}
          >
            {t.download}
          </a>
        </p>
      </Sheet>
      {slip !== null && <Slip scene={scene} turns={summary.turns} shown={slip} onShow={setSlip} />}
    </>
  );
}
