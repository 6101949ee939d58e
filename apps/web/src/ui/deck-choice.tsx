import { Pencil, Plus } from "lucide-preact";
import { nameLanguages } from "../decks/artwork";
import { builtInDecks, namesDeckId, namesLanguageOf } from "../decks/built-in";
import type { Deck } from "../decks/deck";
import { format, language, t } from "../language/language";
import { deckName } from "../language/wording";
import { canPractise, deckNamed, decksOf } from "../state/queries";
import { Button } from "./buttons";
import { Face } from "./card";
import { Choice, Select } from "./choice";
import { PracticeOffer } from "./practice";
import type { PageProps } from "./sheet";
import { useDeckTools } from "./use-parts";

function Swatch({ deck: { id, faces } }: { deck: Deck }) {
  const front = faces[0]?.[0];
  return (
    <span class="swatch" data-deck={id} aria-hidden>
      <span class="back" />
      <span class="front">{front && <Face front={front} deckId={id} />}</span>
    </span>
  );
}

export function DeckChoice({ state, commands, chosen }: PageProps & { chosen: string }) {
  const tools = useDeckTools(commands);
  const deck = deckNamed(state, chosen);
  const learning = namesLanguageOf(chosen);
  // The decks of names share one option.
  const namesId = namesDeckId(learning ?? (language === "en" ? "fr" : "en"));
  const offered = decksOf(state).filter(({ id }) => id === namesId || !namesLanguageOf(id));
  const options = offered.map((deck) => ({
    value: deck.id,
    // A person's own gets a row to itself, so that all of its name shows.
    wide: deck.id === namesId || !builtInDecks.includes(deck),
    label: (
      <>
        <Swatch deck={deck} />
        <bdi>{deck.id === namesId ? t.namesDeck : deckName(deck)}</bdi>
        {!builtInDecks.includes(deck) && <small>{t.pairCount(deck.faces.length)}</small>}
      </>
    ),
  }));
  return (
    <>
      <Choice
        legend={t.deck}
        look="decks"
        options={options}
        chosen={chosen}
        onChoose={commands.chooseDeck}
      />
      {learning && (
        <Select
          label={t.namesIn}
          options={nameLanguages.map((code) => [namesDeckId(code), format.language(code)])}
          chosen={chosen}
          onChoose={commands.chooseDeck}
        />
      )}
      {deck && canPractise(deck) && <PracticeOffer state={state} commands={commands} deck={deck} />}
      <div class="row">
        {state.decks.some(({ id }) => id === chosen) && (
          <Button icon={Pencil} onClick={() => commands.editDeck(chosen)}>
            {t.edit}
          </Button>
        )}
        <Button icon={Plus} onClick={() => commands.editDeck()}>
          {t.newDeck}
        </Button>
        {tools && <tools.OpenFile commands={commands} label={t.openFile} />}
      </div>
    </>
  );
}
