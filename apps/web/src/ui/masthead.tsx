import { picturePath } from "../decks/artwork";
import { t } from "../language/language";
import { dealText, playerName } from "../language/wording";
import { todayOf } from "../state/state";
import type { PageProps } from "./sheet";

/** On a device with several players, whose table it is takes the title's place. */
export function Masthead({ state, commands }: PageProps) {
  const shared = state.others.length > 0;
  const name = playerName(state.profile);
  return (
    <header class="masthead">
      <h1 class={shared ? "unseen" : undefined}>{t.title}</h1>
      {shared && (
        <button
          type="button"
          class="whose"
          aria-label={t.changePlayer(name)}
          onClick={() => commands.openSheet("players")}
        >
          <img src={picturePath(state.profile.portrait)} alt="" />
          <bdi>{name}</bdi>
        </button>
      )}
      <p>{dealText(state.table.deal, todayOf(state))}</p>
    </header>
  );
}
