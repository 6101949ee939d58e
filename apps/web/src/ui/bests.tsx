import { Brain, Trash2, Trophy } from "lucide-preact";
import { cardsOf, groupsOf, opponentOf, rulesKey } from "../game/settings";
import { format, t } from "../language/language";
import { settingsText } from "../language/wording";
import { Button, IconButton } from "./buttons";
import { Outcome } from "./notices";
import { type PageProps, Sheet } from "./sheet";
import { useDeckTools } from "./use-parts";

export function Bests({ state, commands }: PageProps) {
  const bests = Object.values(state.bests).sort(
    ({ settings: a }, { settings: b }) =>
      cardsOf(a) - cardsOf(b) || rulesKey(a).localeCompare(rulesKey(b)),
  );
  const tools = useDeckTools(commands);
  return (
    <Sheet
      title={t.bests.title}
      footer={<Outcome state={state} commands={commands} />}
      onClose={commands.closeSheet}
    >
      {bests.length === 0 ? (
        <p class="empty">
          <Trophy aria-hidden />
          {t.noBests}
        </p>
      ) : (
        <table class="results">
          <thead>
            <tr>
              <th scope="col">{t.game}</th>
              <th scope="col">{t.turns}</th>
              <th scope="col">{t.time}</th>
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
                      {t.won(best.matches, best.against ?? groupsOf(best.settings) - best.matches)}
                    </small>
                  )}
                </th>
                <td>{format.n(best.turns)}</td>
                <td>{format.clock(best.time)}</td>
                <td>
                  <IconButton
                    icon={Trash2}
                    label={t.clear(settingsText(best.settings))}
                    onClick={() => commands.clearBest(best.settings)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="note">{t.bestsNote}</p>
      <Button icon={Brain} onClick={() => commands.switchSheet("memory")}>
        {t.memory}
      </Button>
      <p class="note">{t.backupNote}</p>
      {tools && (
        <div class="row">
          <tools.BackUp state={state} />
          <tools.OpenFile commands={commands} label={t.restore} />
        </div>
      )}
    </Sheet>
  );
}
