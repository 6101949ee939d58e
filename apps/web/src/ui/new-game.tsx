import { levels } from "libmatch";
import { Play } from "lucide-preact";
import { builtInDecks } from "../decks/built-in";
import { type Deck, makesTriples } from "../decks/deck";
import { fitted, sized } from "../decks/fitting";
import {
  cardsOf,
  countdownTime,
  groupsOf,
  livesEach,
  opponentOf,
  previewTime,
  type Settings,
  sizeIds,
  sizes,
  wholeDeck,
} from "../game/settings";
import { capital, clockText, count, groupWord } from "../game/wording";
import { deckNamed, draftOf } from "../state/queries";
import { Button } from "./buttons";
import { Choice, Switch } from "./choice";
import { DeckChoice } from "./deck-choice";
import { Outcome } from "./notices";
import { type PageProps, Sheet } from "./sheet";
import { useDeckTools } from "./use-deck-tools";

const levelNotes = {
  easy: "Forgets most of what it sees.",
  normal: "Remembers the last few turns.",
  hard: "Seldom forgets a card.",
  perfect: "Never forgets a card.",
  master: "Never forgets, and holds back cards that would help you.",
};

function boardOption(size: Settings["size"], wish: Settings, deck: Deck | undefined) {
  const settings = sized(wish, size, deck);
  const lacking = settings && deck ? groupsOf(settings) - deck.faces.length : 0;
  const detail = !settings
    ? `${wholeDeck.fewest} to ${wholeDeck.most} pairs`
    : lacking > 0
      ? `Lacks ${count(lacking, groupWord(wish))}`
      : `${cardsOf(settings)} cards`;
  const name = size === "whole" ? "Whole deck" : sizes[size].name;
  return {
    value: size,
    disabled: !settings || lacking > 0,
    wide: size === "whole",
    label: (
      <>
        {name} <small>{detail}</small>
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
  const settings = fitted({ ...wish, deck: deck?.id ?? "" }, deck);
  const isOwn = deck !== undefined && !builtInDecks.includes(deck);
  const tooSmall = deck !== undefined && deck.id !== settings.deck;
  const opponent = opponentOf(settings);
  const company = opponent ? "computer" : settings.players === 1 ? "alone" : "friends";

  const footer = (
    <>
      {!draft && <Outcome state={state} commands={commands} />}
      <a class="credit" href="credits.txt" target="_blank">
        Credits
      </a>
      <Button icon={Play} tone="primary" disabled={tooSmall} onClick={commands.deal}>
        {tooSmall ? `A deck needs ${wholeDeck.fewest} pairs` : `Deal ${cardsOf(settings)} cards`}
      </Button>
    </>
  );
  return (
    <>
      <Sheet title="New game" wide footer={footer} onClose={commands.closeSheet}>
        <div class="column">
          <Choice
            legend="Board"
            look="tiles"
            options={[...sizeIds, ...(isOwn ? ["whole" as const] : [])].map((size) =>
              boardOption(size, settings, deck),
            )}
            chosen={settings.size}
            onChoose={(size) => change({ size })}
          />
          <Choice<2 | 3>
            legend="Match"
            hideLegend
            options={[
              { value: 2, label: "Pairs" },
              { value: 3, label: "Triples", disabled: deck !== undefined && !makesTriples(deck) },
            ]}
            chosen={settings.group}
            onChoose={(group) => change({ group })}
          />
          <Choice
            legend="Players"
            options={(["alone", "friends", "computer"] as const).map((value) => ({
              value,
              label: capital(value),
            }))}
            chosen={company}
            onChoose={(value) =>
              change({ players: ({ alone: 1, friends: 2, computer: "normal" } as const)[value] })
            }
          />
          {company !== "alone" && (
            <Choice<Settings["players"]>
              legend={opponent ? "Level" : "People"}
              hideLegend
              options={
                opponent
                  ? levels.map((value) => ({ value, label: capital(value) }))
                  : ([2, 3, 4] as const).map((value) => ({ value, label: `${value} people` }))
              }
              chosen={settings.players}
              onChoose={(players) => change({ players })}
            />
          )}
          {opponent && <p class="note">{levelNotes[opponent]}</p>}
          {company === "friends" && <p class="note">A game among friends sets no best result.</p>}
        </div>
        <div class="column">
          <DeckChoice state={state} commands={commands} chosen={deck?.id ?? settings.deck} />
          <div class="switches">
            <Switch
              name="Preview"
              detail={`See every card for ${Math.round(previewTime(settings) / 1000)} seconds first`}
              on={settings.preview}
              onSwitch={(preview) => change({ preview })}
            />
            <Switch
              name="Countdown"
              detail={`Clear the board in ${clockText(countdownTime(settings))}`}
              on={settings.countdown}
              onSwitch={(countdown) => change({ countdown })}
            />
            <Switch
              name="Lives"
              detail={`${livesEach} hearts, which only a slip of memory can cost`}
              on={settings.lives}
              onSwitch={(lives) => change({ lives })}
            />
          </div>
        </div>
      </Sheet>
      {draft && tools && <tools.Editor state={state} commands={commands} deck={draft} />}
    </>
  );
}
