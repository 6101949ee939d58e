import { Pencil, Plus } from "lucide-preact";
import { builtInDecks } from "../decks/built-in";
import type { Deck } from "../decks/deck";
import { count, deckName } from "../game/wording";
import { decksOf } from "../state/queries";
import { Button } from "./buttons";
import { Face } from "./card";
import { Choice } from "./choice";
import type { PageProps } from "./sheet";
import { useDeckTools } from "./use-deck-tools";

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
  const options = decksOf(state).map((deck) => ({
    value: deck.id,
    // A person's own gets a row to itself, so that all of its name shows.
    wide: !builtInDecks.includes(deck),
    label: (
      <>
        <Swatch deck={deck} />
        <bdi>{deckName(deck)}</bdi>
        {!builtInDecks.includes(deck) && <small>{count(deck.faces.length, "pair")}</small>}
      </>
    ),
  }));
  return (
    <>
      <Choice
        legend="Deck"
        look="decks"
        options={options}
        chosen={chosen}
        onChoose={commands.chooseDeck}
      />
      <div class="row">
        {state.decks.some(({ id }) => id === chosen) && (
          <Button icon={Pencil} onClick={() => commands.editDeck(chosen)}>
            Edit
          </Button>
        )}
        <Button icon={Plus} onClick={() => commands.editDeck()}>
          New deck
        </Button>
        {tools && <tools.OpenFile commands={commands} label="Open a file" />}
      </div>
    </>
  );
}
