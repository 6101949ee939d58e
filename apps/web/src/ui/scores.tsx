import { Heart } from "lucide-preact";
import { isShowingMiss } from "../game/round";
import { format, t } from "../language/language";
import { about } from "../language/wording";
import type { Scene } from "../state/queries";

/** With this little left, the countdown turns red. */
const hurry = 10_000;

function Hearts({ left, all }: { left: number; all: number }) {
  return (
    <span class="hearts" role="img" aria-label={t.livesLeft(left)} data-many={all > 3}>
      {Array.from({ length: all }, (_, index) => (
        <Heart key={index} data-lost={index >= left} />
      ))}
    </span>
  );
}

function Time({ scene }: { scene: Scene }) {
  const { timeLeft, timeUsed, previewing, nextDeadline, now, rules } = scene.view;
  const [name, left] = previewing
    ? [t.preview, (nextDeadline ?? now) - now]
    : [t.timeLeft, timeLeft];
  const matched = scene.happenings.at(-1)?.kind === "collected";
  const change = matched ? rules.timePerMatch : isShowingMiss(scene) ? rules.timePerMiss : 0;
  return (
    <div data-urgent={!previewing && left !== null && left <= hurry}>
      <dt>{left === null ? t.time : name}</dt>
      <dd>
        {left === null ? format.clock(timeUsed) : format.clock(left, Math.ceil)}
        {change !== 0 && <small>{format.signed(change / 1000)}</small>}
      </dd>
    </div>
  );
}

export function Scores({ scene }: { scene: Scene }) {
  const { view, deal } = scene;
  const { timeLeft, players, groupsFound, groupsLeft } = view;
  const solo = players.length === 1;
  const { livesLeft: lives = null, turnsLeft = null } = players[0] ?? {};
  const all = view.rules.lives ?? 0;
  return (
    <dl class="scores" data-crowded={players.length > 2 || (solo && lives !== null)}>
      {solo && (
        <>
          <div data-urgent={turnsLeft !== null && turnsLeft <= groupsLeft + 1}>
            <dt>{turnsLeft === null ? t.turns : t.turnsLeft}</dt>
            <dd>{format.n(turnsLeft ?? view.turns)}</dd>
          </div>
          <div>
            <dt>{t.groups[deal.settings.group]}</dt>
            <dd>
              {format.n(groupsFound)}
              <small>/{format.n(groupsFound + groupsLeft)}</small>
            </dd>
          </div>
        </>
      )}
      {!solo &&
        players.map((stats, player) => (
          <div
            key={player}
            data-player={player}
            aria-current={!view.ending && player === view.player}
          >
            <dt>{about(t.names, deal.settings, player)}</dt>
            <dd>
              {format.n(stats.matches)}
              {stats.livesLeft !== null && <Hearts left={stats.livesLeft} all={all} />}
            </dd>
          </div>
        ))}
      {solo && lives !== null && (
        <div>
          <dt>{t.lives}</dt>
          <dd>
            <Hearts left={lives} all={all} />
          </dd>
        </div>
      )}
      {(solo || timeLeft !== null || view.previewing) && <Time scene={scene} />}
    </dl>
  );
}
