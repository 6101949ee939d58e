import { HeartCrack, RotateCcw, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { dailyResultOf } from "../game/results";
import type { Summary } from "../game/review";
import { isAmongFriends } from "../game/settings";
import { verdictOf } from "../game/verdict";
import { clockText, count, groupWord, playerName } from "../game/wording";
import type { Scene } from "../state/queries";
import { Button } from "./buttons";
import { CopyDaily } from "./daily";
import { KeepDeck } from "./keep-deck";
import { ParChart } from "./par-chart";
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
      <h3 class="label">The slips that cost a life</h3>
      <div class="row lost">
        {summary.turns.map(
          ({ slip, player }, index) =>
            slip && (
              <Button key={index} icon={HeartCrack} onClick={() => onSlip(index)}>
                {view.players.length > 1 ? `${playerName(deal.settings, player)}, turn` : "Turn"}{" "}
                {index + 1}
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
          <span class="rank">{rank}</span>
          <b>{playerName(deal.settings, player)}</b>
          <span>{count(score ?? 0, groupWord(deal.settings))}</span>
        </li>
      ))}
    </ol>
  );
}

function Review({ scene: { view, hints }, summary, onSlip }: WithSlips) {
  const { par, chances, turns, slips } = summary;
  const figures = [
    ["Turns", view.turns],
    ["Par", par?.toFixed(1)],
    ["Time", clockText(view.timeUsed)],
    ["Hints", hints || undefined],
  ].filter(([, figure]) => figure !== undefined);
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
      {par === null && <p class="note">Triples have a par only with a preview.</p>}
      {par !== null && view.ending === "won" && (
        <>
          <h3 class="label">Turns that a perfect memory needs</h3>
          <ParChart chances={chances} par={par} turns={view.turns} />
        </>
      )}
      {turns.length > 0 && (
        <>
          <h3 class="label">
            Your turns {slips > 0 && <small>Choose a slip to see what you forgot</small>}
          </h3>
          <TurnStrip marks={turns.map((turn) => turn.mark)} onSlip={onSlip} />
        </>
      )}
    </>
  );
}

export function Ending({ state, commands, scene }: SheetProps) {
  const [slip, setSlip] = useState<number | null>(null);
  const { summary, view, seenBefore } = scene;
  const kept = state.unsaved.games ? "failed" : scene.kept;
  if (!summary) return null;
  const { settings, daily } = scene.deal;
  const { title, detail } = verdictOf(settings, view, summary);
  const counts = !isAmongFriends(settings);
  // Only a first go is passed on.
  const dailyResult = daily && (seenBefore ? state.dailies[daily] : dailyResultOf(scene, summary));
  const footer = (
    <>
      <Button
        icon={RotateCcw}
        tone={dailyResult ? "plain" : "primary"}
        onClick={commands.dealAgain}
      >
        Play again
      </Button>
      {dailyResult && (
        <CopyDaily
          date={daily}
          result={dailyResult}
          label={seenBefore ? "Copy first result" : undefined}
        />
      )}
    </>
  );
  return (
    <>
      <Sheet title={title} footer={footer} onClose={commands.closeSheet}>
        <p class="verdict">
          {detail}
          {kept === "new-best" && (
            <span class="badge">
              <Trophy aria-hidden /> New best
            </span>
          )}
        </p>
        {kept === "failed" && (
          <p class="warning">This browser’s storage could not keep the result.</p>
        )}
        {seenBefore && counts && (
          <p class="warning">
            This device had shown this board before, so the game does not count.
            {dailyResult &&
              ` Your first result stands: ${count(dailyResult.marks.length, "turn")} in ${clockText(dailyResult.time)}.`}
          </p>
        )}
        {settings.lives && <LivesLost scene={scene} summary={summary} onSlip={setSlip} />}
        {view.players.length > 1 ? (
          <Standings scene={scene} summary={summary} />
        ) : (
          <Review scene={scene} summary={summary} onSlip={setSlip} />
        )}
        <KeepDeck state={state} commands={commands} />
        <p class="note">
          <a
            download="memory.save"
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(summary.save)}`}
          >
            Download this game
          </a>{" "}
          to study it with libmatch.
        </p>
      </Sheet>
      {slip !== null && <Slip scene={scene} turns={summary.turns} shown={slip} onShow={setSlip} />}
    </>
  );
}
