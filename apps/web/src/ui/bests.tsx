import { Trash2, Trophy } from "lucide-preact";
import { cardsOf, groupsOf, opponentOf, rulesKey } from "../game/settings";
import { clockText, settingsText } from "../game/wording";
import { IconButton } from "./buttons";
import { Outcome } from "./notices";
import { type PageProps, Sheet } from "./sheet";
import { useDeckTools } from "./use-deck-tools";

export function Bests({ state, commands }: PageProps) {
  const bests = Object.values(state.bests).sort(
    ({ settings: a }, { settings: b }) =>
      cardsOf(a) - cardsOf(b) || rulesKey(a).localeCompare(rulesKey(b)),
  );
  const tools = useDeckTools(commands);
  return (
    <Sheet
      title="Best results"
      footer={<Outcome state={state} commands={commands} />}
      onClose={commands.closeSheet}
    >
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
                    onClick={() => commands.clearBest(best.settings)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="note">
        A game counts if you win it without a hint, alone or against the computer, on a board that
        this device has not shown before. A backup holds your results and your decks, and carries
        them to another device or to a home-screen app, which starts empty.
      </p>
      {tools && (
        <div class="row">
          <tools.BackUp state={state} />
          <tools.OpenFile commands={commands} label="Restore" />
        </div>
      )}
    </Sheet>
  );
}
