import { Play } from "lucide-preact";
import { builtInDecks } from "../decks/built-in";
import type { Deck } from "../decks/deck";
import { hasSides, makesTriples, mostFaces, nearestSettings, sized } from "../decks/fitting";
import {
  cardsOf,
  groupsOf,
  openings,
  opponentOf,
  type Settings,
  sizeIds,
  opponents,
  wholeDeck,
} from "../game/settings";
import { t } from "../language/language";
import { deckNamed, draftOf } from "../state/queries";
import { Button } from "./buttons";
import { Choice } from "./choice";
import { DeckChoice } from "./deck-choice";
import { MoreRules } from "./more-rules";
import { Outcome } from "./notices";
import { type PageProps, Sheet } from "./sheet";
import { useDeckTools } from "./use-parts";

type Opening = "none" | (typeof openings)[number];

function boardOption(size: Settings["size"], wish: Settings, deck: Deck | undefined) {
  const settings = sized(wish, size, deck);
  const lacking = settings && deck ? groupsOf(settings) - mostFaces(deck) : 0;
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
  const openingText = (value: Opening) =>
    value === "first-side" && !(deck && hasSides(deck)) ? t.halfUp : t.openings[value];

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
          <DeckChoice state={state} commands={commands} chosen={deck?.id ?? settings.deck} />
        </div>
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
          <Choice<Opening>
            legend={t.cards}
            hideLegend
            options={(["none", ...openings] as const).map((value) => ({
              value,
              label: openingText(value),
              disabled: value === "first-side" && settings.group === 3,
            }))}
            chosen={settings.faceUp ?? "none"}
            onChoose={(value) => change({ faceUp: value === "none" ? undefined : value })}
          />
          <Choice
            legend={t.players}
            hideLegend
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
          <MoreRules
            state={state}
            commands={commands}
            settings={settings}
            triples={!deck || makesTriples(deck)}
          />
        </div>
      </Sheet>
      {draft && tools && <tools.Editor state={state} commands={commands} deck={draft} />}
    </>
  );
}
