import { Pencil, Plus } from "lucide-preact";
import type { Deck } from "../decks/deck";
import { count } from "../game/wording";
import type { Session } from "../session/session";
import type { OwnDeck } from "../storage/own-decks";
import { Button } from "./buttons";
import { Face } from "./card";
import { Choice } from "./choice";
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

interface Props {
  session: Session;
  chosen: string;
  onChoose: (id: string) => void;
  onEdit: (deck: OwnDeck) => void;
}

export function DeckChoice({ session, chosen, onChoose, onEdit }: Props) {
  const { decks, ownDecks, newId } = session.stores;
  const tools = useDeckTools(session);
  const ownOf = (id: string) => ownDecks.all.find((deck) => deck.id === id);
  const own = ownOf(chosen);
  const options = decks.map((deck) => ({
    value: deck.id,
    // A person's own gets a row to itself, so that all of its name shows.
    wide: ownOf(deck.id) !== undefined,
    label: (
      <>
        <Swatch deck={deck} />
        <bdi>{deck.name}</bdi>
        {ownOf(deck.id) && <small>{count(deck.faces.length, "pair")}</small>}
      </>
    ),
  }));
  return (
    <>
      <Choice legend="Deck" look="decks" options={options} chosen={chosen} onChoose={onChoose} />
      <div class="row">
        {own && (
          <Button icon={Pencil} onClick={() => onEdit(own)}>
            Edit
          </Button>
        )}
        <Button icon={Plus} onClick={() => onEdit({ id: newId(), name: "", faces: [], edit: "" })}>
          New deck
        </Button>
        {tools && <tools.OpenFile session={session} label="Open a file" onOpened={onChoose} />}
      </div>
    </>
  );
}
