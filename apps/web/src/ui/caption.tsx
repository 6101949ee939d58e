import { Undo2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Session } from "../session/session";
import { Button } from "./buttons";
import { Face } from "./card";
import { KeepDeck } from "./keep-deck";
import { useDeafOnChange } from "./stray-taps";
import { Words } from "./words";

/** Beside the board: the turn's words in large type, or else what to do next, or the way back. */
export function Caption({ session, line }: { session: Session; line: string }) {
  const { scene, previous } = session;
  const { view, happenings, hasWords, deckId, frontOf, pause, begun } = scene;
  const last = happenings.at(-1);
  const matched = last?.kind === "collected";
  const cards = hasWords && !pause ? (matched ? last.cards : view.turned) : [];
  // They stay until the first move of this visit.
  const offers =
    happenings.length === 0 &&
    (!begun || !view.previewing) &&
    Boolean(previous ?? scene.deal.own?.guest);
  const box = useRef<HTMLDivElement>(null);
  useDeafOnChange(offers, box);
  const missed = view.phase === "revealing" && !view.previewing;
  return (
    <div class="caption" ref={box} data-words={hasWords}>
      {offers ? (
        <div class="offers">
          {previous && (
            <Button icon={Undo2} tone="quiet" onClick={() => session.resume(previous.game)}>
              Back to your game
            </Button>
          )}
          <KeepDeck session={session} tone="quiet" />
        </div>
      ) : cards.length > 0 ? (
        <div class="turned" aria-hidden data-matched={matched} data-missed={missed}>
          {cards.map(frontOf).map((front, index) => (
            <span key={index}>
              {front.picture ? (
                <Face front={front} deckId={deckId} />
              ) : (
                <Words text={front.name} large />
              )}
            </span>
          ))}
        </div>
      ) : (
        <p>{line}</p>
      )}
    </div>
  );
}
