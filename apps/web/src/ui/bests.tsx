import { Trash2, Trophy } from "lucide-preact";
import type { Best } from "../storage/results";
import { groupsOf, opponentOf } from "../game/settings";
import { clockText, settingsText } from "../game/wording";
import { IconButton } from "./buttons";
import { Sheet, type SheetProps } from "./sheet";
import { useUndo } from "./undo";
import { useDeckTools } from "./use-deck-tools";

export function Bests({ session, onClose }: SheetProps) {
  const { results } = session.stores;
  const bests = results.bests();
  const tools = useDeckTools(session);
  const [undo, offerUndo] = useUndo();
  const clear = (best: Best) => {
    results.clearBest(best.settings);
    offerUndo("The result was cleared.", () => results.offerBest(best));
  };
  return (
    <Sheet title="Best results" footer={undo} onClose={onClose}>
      {bests.length === 0 ? (
        <p class="empty">
          <Trophy aria-hidden />
          Nothing here yet.
        </p>
      ) : (
        <table class="results">
          <thead>
            <tr>
              <th scope="col">Game</th>
              <th scope="col">Turns</th>
              <th scope="col">Time</th>
              <td />
            </tr>
          </thead>
          <tbody>
            {bests.map((best, index) => (
              <tr key={index}>
                <th scope="row">
                  {settingsText(best.settings)}
                  {opponentOf(best.settings) && (
                    <small>
                      Won {best.matches} to {best.against ?? groupsOf(best.settings) - best.matches}
                    </small>
                  )}
                </th>
                <td>{best.turns}</td>
                <td>{clockText(best.time)}</td>
                <td>
                  <IconButton
                    icon={Trash2}
                    label={`Clear ${settingsText(best.settings)}`}
                    onClick={() => clear(best)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="note">
        A game counts if you win it without a hint, alone or against the computer, on a board that
        this device has not shown before. A backup holds your results and your decks.
      </p>
      {tools && (
        <div class="row">
          <tools.BackUp session={session} />
          <tools.OpenFile session={session} label="Restore" />
        </div>
      )}
    </Sheet>
  );
}
