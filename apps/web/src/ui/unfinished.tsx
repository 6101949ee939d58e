import { History, Play, Trash2 } from "lucide-preact";
import { groupsOf } from "../game/settings";
import { count, dealText, groupWord } from "../game/wording";
import { Button, IconButton } from "./buttons";
import { Sheet, type SheetProps } from "./sheet";
import { useUndo } from "./undo";

export function Unfinished({ session, onClose }: SheetProps) {
  const { games } = session.stores;
  const { previous, today } = session;
  const [undo, offerUndo] = useUndo();
  const givenUp = previous?.givenUp ? previous.game : undefined;
  const all = [...(givenUp ? [givenUp] : []), ...games.unfinished()];
  return (
    <Sheet title="Unfinished games" footer={undo} onClose={onClose}>
      {all.length === 0 && (
        <p class="empty">
          <History aria-hidden />
          No other game is waiting.
        </p>
      )}
      <ul class="games">
        {all.map((game) => {
          const { deal, found, played } = game;
          const name = [deal.own?.name, dealText(deal, today)].filter(Boolean).join(" · ");
          const when = new Date(played).toLocaleString("en-GB", {
            dateStyle: "medium",
            timeStyle: "short",
          });
          const progress =
            found === undefined
              ? ""
              : `${found} of ${count(groupsOf(deal.settings), groupWord(deal.settings))} · `;
          const drop = () => {
            games.drop(game);
            offerUndo("The game was dropped.", () => games.restore(game));
          };
          return (
            <li key={game.id}>
              <span>
                <bdi>{name}</bdi>
                <small>{progress + (game === givenUp ? "given up" : when)}</small>
              </span>
              <Button
                icon={Play}
                aria-label={`Resume ${name}`}
                onClick={() => session.resume(game)}
              >
                Resume
              </Button>
              {game !== givenUp && (
                <IconButton icon={Trash2} label={`Drop ${name}`} onClick={drop} />
              )}
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
