import { Heart } from "lucide-preact";
import { livesEach } from "../game/settings";
import { capital, clockText, count, groupWord, playerName } from "../game/wording";
import type { Scene } from "../state/queries";

/** With this little left, the countdown turns red. */
const hurry = 10_000;

function Hearts({ left }: { left: number }) {
  return (
    <span class="hearts" role="img" aria-label={`${count(left, "life", "lives")} left`}>
      {Array.from({ length: livesEach }, (_, index) => (
        <Heart key={index} data-lost={index >= left} />
      ))}
    </span>
  );
}

function Time({
  view: { timeLeft, timeUsed, previewing, nextDeadline, now },
}: Pick<Scene, "view">) {
  const [name, left] = previewing
    ? ["Preview", (nextDeadline ?? now) - now]
    : ["Time left", timeLeft];
  return (
    <div data-urgent={!previewing && left !== null && left <= hurry}>
      <dt>{left === null ? "Time" : name}</dt>
      <dd>{left === null ? clockText(timeUsed) : clockText(left, Math.ceil)}</dd>
    </div>
  );
}

export function Scores({ scene: { view, deal } }: { scene: Scene }) {
  const { timeLeft, players, groupsFound, groupsLeft } = view;
  const solo = players.length === 1;
  const lives = players[0]?.livesLeft ?? null;
  return (
    <dl class="scores" data-crowded={players.length > 2 || (solo && lives !== null)}>
      {solo && (
        <>
          <div>
            <dt>Turns</dt>
            <dd>{view.turns}</dd>
          </div>
          <div>
            <dt>{capital(groupWord(deal.settings))}s</dt>
            <dd>
              {groupsFound}
              <small>/{groupsFound + groupsLeft}</small>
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
            <dt>{playerName(deal.settings, player)}</dt>
            <dd>
              {stats.matches}
              {stats.livesLeft !== null && <Hearts left={stats.livesLeft} />}
            </dd>
          </div>
        ))}
      {solo && lives !== null && (
        <div>
          <dt>Lives</dt>
          <dd>
            <Hearts left={lives} />
          </dd>
        </div>
      )}
      {(solo || timeLeft !== null || view.previewing) && <Time view={view} />}
    </dl>
  );
}
