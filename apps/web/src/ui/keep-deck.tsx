import { BookmarkPlus, Check } from "lucide-preact";
import { sameFaces } from "../decks/deck";
import type { Session } from "../session/session";
import { Button } from "./buttons";

/** Asks the browser not to clear what is stored. It may say no, or clear it all the same. */
export function askToKeepStorage(): void {
  // A page without HTTPS has no such thing to ask.
  void (navigator.storage as StorageManager | undefined)?.persist().catch(() => false);
}

/** For a deck that came in a link. */
export function KeepDeck({ session, tone }: { session: Session; tone?: "quiet" }) {
  const { name = "", guest } = session.scene.deal.own ?? {};
  if (!guest) return null;
  const kept = session.stores.ownDecks.all.some((deck) => sameFaces(deck.faces, guest));
  const keep = async () => {
    askToKeepStorage();
    await session.keepDeck(name, guest);
  };
  return (
    <Button
      icon={kept ? Check : BookmarkPlus}
      tone={tone}
      aria-disabled={kept}
      onClick={() => void keep()}
    >
      {kept ? "In your decks" : "Keep this deck"}
    </Button>
  );
}
