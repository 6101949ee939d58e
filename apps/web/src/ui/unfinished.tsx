import { History, Play, Trash2 } from "lucide-preact";
import { builtInDecks, letters } from "../decks/built-in";
import { groupsOf } from "../game/settings";
import { count, dealText, deckName, groupWord } from "../game/wording";
import { todayOf } from "../state/state";
import { Button, IconButton } from "./buttons";
import { Outcome } from "./notices";
import { type PageProps, Sheet } from "./sheet";

export function Unfinished({ state, commands }: PageProps) {
  return (
    <Sheet
      title="Unfinished games"
      footer={<Outcome state={state} commands={commands} />}
      onClose={commands.closeSheet}
    >
      {state.waiting.length === 0 && (
        <p class="empty">
          <History aria-hidden />
          No other game is waiting.
        </p>
      )}
      <ul class="games">
        {state.waiting.map(({ id, deal, view, played }) => {
          const { own, settings } = deal;
          const deck = own ?? builtInDecks.find((each) => each.id === settings.deck) ?? letters;
          const name = `${deckName(deck)} · ${dealText(deal, todayOf(state))}`;
          const when = new Date(played).toLocaleString("en-GB", {
            dateStyle: "medium",
            timeStyle: "medium",
          });
          return (
            <li key={id}>
              <span>
                <bdi>{name}</bdi>
                <small>
                  {view.groupsFound} of {count(groupsOf(settings), groupWord(settings))} · {when}
                </small>
              </span>
              <Button
                icon={Play}
                aria-label={`Resume ${name}`}
                onClick={() => commands.resumeGame(id)}
              >
                Resume
              </Button>
              <IconButton
                icon={Trash2}
                label={`Drop ${name}`}
                onClick={() => commands.dropGame(id)}
              />
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
