import { Play } from "lucide-preact";
import { builtInDecks } from "../decks/built-in";
import type { Deck } from "../decks/deck";
import { makesTriples, nearestSettings, sized } from "../decks/fitting";
import {
  cardsOf,
  countdownTime,
  groupsOf,
  livesEach,
  opponentOf,
  previewTime,
  type Settings,
  sizeIds,
  opponents,
  wholeDeck,
} from "../game/settings";
import { t } from "../language/language";
import { deckNamed, draftOf } from "../state/queries";
import { Button } from "./buttons";
import { Choice, Switch } from "./choice";
import { DeckChoice } from "./deck-choice";
import { Outcome } from "./notices";
import { type PageProps, Sheet } from "./sheet";
import { useDeckTools } from "./use-deck-tools";

function boardOption(size: Settings["size"], wish: Settings, deck: Deck | undefined) {
  const settings = sized(wish, size, deck);
  const lacking = settings && deck ? groupsOf(settings) - deck.faces.length : 0;
  const detail = !settings
    ? t.wholeRange(wholeDeck.fewest, wholeDeck.most)
    : lacking > 0
      ? t.lacks(lacking)
      : t.cardCount(cardsOf(settings));
  return {
    value: size,
    disabled: !settings || lacking > 0,
    wide: size === "whole",
    label: (
      <>
        {t.sizes[size]} <small>{detail}</small>
      </>
    ),
  };
}

export function NewGame({ state, commands }: PageProps) {
  const { choices: wish } = state;
  const { choose: change } = commands;
  const tools = useDeckTools(commands);
  const draft = draftOf(state);
  const deck = deckNamed(state, wish.deck);
  const settings = nearestSettings({ ...wish, deck: deck?.id ?? "" }, deck);
  const isOwn = deck !== undefined && !builtInDecks.includes(deck);
  const tooSmall = deck !== undefined && deck.id !== settings.deck;
  const opponent = opponentOf(settings);
  const company = opponent ? "computer" : settings.players === 1 ? "alone" : "friends";
  const notes = {
    preview: t.previewNote(previewTime(settings) / 1000),
    countdown: t.countdownNote(countdownTime(settings)),
    lives: t.livesNote(livesEach),
  };

  const footer = (
    <>
      {!draft && <Outcome state={state} commands={commands} />}
      <a class="credit" href="credits.txt" target="_blank">
        {t.credits}
      </a>
      <Button icon={Play} tone="primary" disabled={tooSmall} onClick={commands.deal}>
        {tooSmall ? t.deckTooSmall(wholeDeck.fewest) : t.deal(cardsOf(settings))}
      </Button>
    </>
  );
  return (
    <>
      <Sheet title={t.newGame} wide footer={footer} onClose={commands.closeSheet}>
        <div class="column">
          <Choice
            legend={t.board}
            look="tiles"
            options={[...sizeIds, ...(isOwn ? ["whole" as const] : [])].map((size) =>
              boardOption(size, settings, deck),
            )}
            chosen={settings.size}
            onChoose={(size) => change({ size })}
          />
          <Choice<2 | 3>
            legend={t.match}
            hideLegend
            options={[
              { value: 2, label: t.groups[2] },
              { value: 3, label: t.groups[3], disabled: deck !== undefined && !makesTriples(deck) },
            ]}
            chosen={settings.group}
            onChoose={(group) => change({ group })}
          />
          <Choice
            legend={t.players}
            options={(["alone", "friends", "computer"] as const).map((value) => ({
              value,
              label: t.company[value],
            }))}
            chosen={company}
            onChoose={(value) =>
              change({ players: ({ alone: 1, friends: 2, computer: "match" } as const)[value] })
            }
          />
          {company !== "alone" && (
            <Choice<Settings["players"]>
              legend={opponent ? t.opponent : t.company.friends}
              look={opponent ? "tiles" : "segments"}
              hideLegend
              options={
                opponent
                  ? opponents.map((value) => ({ value, label: t.opponents[value] }))
                  : ([2, 3, 4] as const).map((value) => ({ value, label: t.people(value) }))
              }
              chosen={settings.players}
              onChoose={(players) => change({ players })}
            />
          )}
          {opponent && <p class="note">{t.opponentNotes[opponent]}</p>}
          {company === "friends" && <p class="note">{t.friendsNote}</p>}
        </div>
        <div class="column">
          <DeckChoice state={state} commands={commands} chosen={deck?.id ?? settings.deck} />
          <div class="switches">
            {(["preview", "countdown", "lives"] as const).map((rule) => (
              <Switch
                key={rule}
                name={t[rule]}
                detail={notes[rule]}
                on={settings[rule]}
                onSwitch={(on) => change({ [rule]: on })}
              />
            ))}
          </div>
        </div>
      </Sheet>
      {draft && tools && <tools.Editor state={state} commands={commands} deck={draft} />}
    </>
  );
}
