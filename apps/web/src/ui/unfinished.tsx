import { History, Play, Trash2 } from "lucide-preact";
import { builtInDecks, letters } from "../decks/built-in";
import { groupsOf } from "../game/settings";
import { format, t } from "../language/language";
import { dealText, deckName } from "../language/wording";
import { todayOf } from "../state/state";
import { Button, IconButton } from "./buttons";
import { Outcome } from "./notices";
import { type PageProps, Sheet } from "./sheet";

export function Unfinished({ state, commands }: PageProps) {
  return (
    <Sheet
      title={t.unfinished.title}
      footer={<Outcome state={state} commands={commands} />}
      onClose={commands.closeSheet}
    >
      {state.waiting.length === 0 && (
        <p class="empty">
          <History aria-hidden />
          {t.noGames}
        </p>
      )}
      <ul class="games">
        {state.waiting.map(({ id, deal, view, played }) => {
          const { own, settings } = deal;
          const deck = own ?? builtInDecks.find((each) => each.id === settings.deck) ?? letters;
          const name = `${deckName(deck)} · ${dealText(deal, todayOf(state))}`;
          return (
            <li key={id}>
              <span>
                <bdi>{name}</bdi>
                <small>
                  {t.nOf(view.groupsFound, groupsOf(settings))} ·{" "}
                  <time>{format.moment(played)}</time>
                </small>
              </span>
              <Button
                icon={Play}
                aria-label={t.resumeGame(name)}
                onClick={() => commands.resumeGame(id)}
              >
                {t.resume}
              </Button>
              <IconButton
                icon={Trash2}
                label={t.dropGame(name)}
                onClick={() => commands.dropGame(id)}
              />
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
