import { useContext } from "preact/hooks";
import { letters } from "../decks/built-in";
import type { Front } from "../game/deal";
import { Awaited } from "./use-pictures";
import { Words } from "./words";

export function Face({ front, deckId }: { front: Front; deckId: string }) {
  const { name, picture } = front;
  const awaited = useContext(Awaited);
  if (picture && !awaited.has(picture)) {
    const kind = picture.startsWith("data:") ? "photo" : "art";
    return <img class={`face ${kind}`} src={picture} alt="" draggable={false} />;
  }
  if (deckId !== letters.id) return <Words front={front} />;
  // A letter's colour is one more thing to remember it by. A word has none, as its pair would differ.
  // The hues leave out yellow, which is muddy when it is dark enough to read.
  return (
    <span class="face letters" style={{ "--hue": 150 + ((name.charCodeAt(0) * 97) % 255) }}>
      {name}
    </span>
  );
}

/** The two sides of a card. Without a `front`, nothing of its face is in the page. */
export function Sides({ front, deckId }: { front: Front | null; deckId: string }) {
  return (
    <span class="sides" aria-hidden>
      <span class="back" />
      <span class="front">{front && <Face front={front} deckId={deckId} />}</span>
    </span>
  );
}
