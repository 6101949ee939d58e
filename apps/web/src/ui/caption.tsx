import { Undo2 } from "lucide-preact";
import { awaitsTap } from "../game/controller";
import { hasBegun, isShowingMiss } from "../game/round";
import { t } from "../language/language";
import { Button } from "./buttons";
import { Face } from "./card";
import { KeepDeck } from "./keep-deck";
import type { SheetProps } from "./sheet";
import { Words } from "./words";

/** Beside the board: the turn's words in large type, or else what to do next, or the way back. */
export function Caption({ state, commands, scene, line }: SheetProps & { line: string }) {
  const previous = state.waiting.find(({ id }) => id === state.previous);
  const { view, happenings, hasWords, deckId, frontOf, pause } = scene;
  const last = happenings.at(-1);
  const matched = last?.kind === "collected";
  const cards = hasWords && !pause ? (matched ? last.cards : view.turned) : [];
  // They stay until the first move of this visit.
  const offers =
    happenings.length === 0 &&
    (!hasBegun(scene) || !view.previewing) &&
    !scene.deal.level &&
    Boolean(previous ?? scene.deal.own?.guest);
  return (
    <div class="caption" data-words={hasWords} data-covered={state.notices.length > 0}>
      {offers ? (
        <div class="offers">
          {previous && (
            <Button icon={Undo2} tone="quiet" onClick={() => commands.resumeGame(previous.id)}>
              {t.backToGame}
            </Button>
          )}
          <KeepDeck state={state} commands={commands} tone="quiet" />
        </div>
      ) : cards.length > 0 ? (
        <div class="turned" aria-hidden data-matched={matched} data-missed={isShowingMiss(scene)}>
          {cards.map(frontOf).map((front, index) => (
            <span key={index}>
              {front.picture ? (
                <Face front={front} deckId={deckId} />
              ) : (
                <Words front={front} large />
              )}
            </span>
          ))}
          {last?.kind === "same-side" && <p>{line}</p>}
          {awaitsTap(scene) && <small>{t.tapToGoOn}</small>}
        </div>
      ) : (
        <p>{line}</p>
      )}
    </div>
  );
}
