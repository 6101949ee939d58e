import { Check, Trash2, UserPlus } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { picturePath } from "../decks/artwork";
import { pictureName } from "../decks/built-in";
import { longestName, portraits } from "../game/profile";
import { language, t } from "../language/language";
import { playerName } from "../language/wording";
import { playersOf } from "../state/queries";
import { Button } from "./buttons";
import { Choice } from "./choice";
import { Outcome } from "./notices";
import { type PageProps, Sheet } from "./sheet";
import { useNames } from "./use-names";

/** The way to the players, for someone who has so far played alone. */
export function PlayersOffer({ commands }: Pick<PageProps, "commands">) {
  return (
    <p class="note own-deck">
      {t.someoneElse}
      <Button tone="quiet" onClick={() => commands.switchSheet("players")}>
        {t.players}
      </Button>
    </p>
  );
}

function Removal({ state, commands, onClose }: PageProps & { onClose: () => void }) {
  const footer = (
    <>
      <Button icon={Trash2} onClick={commands.removePlayer}>
        {t.remove}
      </Button>
      <Button tone="primary" onClick={onClose}>
        {t.keep}
      </Button>
    </>
  );
  return (
    <Sheet title={t.removePlayer} footer={footer} onClose={onClose}>
      <p>{t.removeNote(playerName(state.profile), state.stars.length)}</p>
    </Sheet>
  );
}

export function Players({ state, commands }: PageProps) {
  const { profile } = state;
  const [removing, setRemoving] = useState(false);
  // Only a player who has just been added takes over while this sheet stays open.
  const [opener] = useState(profile.id);
  const nameField = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (profile.id !== opener) nameField.current?.focus();
  }, [profile.id, opener]);
  const names = useNames(language === "en" ? undefined : language, commands);
  const footer = (
    <>
      <Outcome state={state} commands={commands} />
      <Button icon={UserPlus} onClick={commands.addPlayer}>
        {t.addPlayer}
      </Button>
      <Button icon={Check} tone="primary" onClick={commands.closeSheet}>
        {t.done}
      </Button>
    </>
  );
  return (
    <>
      <Sheet title={t.whoPlays} footer={footer} onClose={commands.closeSheet}>
        <ul class="players">
          {playersOf(state).map(({ profile: each }) => (
            <li key={each.id}>
              <button
                type="button"
                aria-current={each === profile}
                onClick={
                  each === profile ? commands.closeSheet : () => commands.switchPlayer(each.id)
                }
              >
                <img src={picturePath(each.portrait)} alt="" />
                <bdi>{playerName(each)}</bdi>
              </button>
            </li>
          ))}
        </ul>
        <label class="field">
          <span class="label">{t.name}</span>
          <input
            ref={nameField}
            type="text"
            dir="auto"
            autocomplete="off"
            maxLength={longestName}
            placeholder={playerName(profile)}
            value={profile.name}
            onInput={({ currentTarget }) => commands.changeProfile({ name: currentTarget.value })}
          />
        </label>
        <Choice
          legend={t.portrait}
          hideLegend
          look="portraits"
          options={portraits.map((value) => ({
            value,
            label: (
              <img src={picturePath(value)} alt={names[picturePath(value)] ?? pictureName(value)} />
            ),
          }))}
          chosen={profile.portrait}
          onChoose={(portrait) => commands.changeProfile({ portrait })}
        />
        <p class="note">{t.playersNote}</p>
        <Button icon={Trash2} tone="quiet" onClick={() => setRemoving(true)}>
          {t.removePlayer}
        </Button>
      </Sheet>
      {removing && <Removal state={state} commands={commands} onClose={() => setRemoving(false)} />}
    </>
  );
}
