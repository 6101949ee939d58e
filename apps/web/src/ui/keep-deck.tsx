import { BookmarkPlus, Check } from "lucide-preact";
import { t } from "../language/language";
import { isKept } from "../state/queries";
import { Button } from "./buttons";
import type { PageProps } from "./sheet";

/** Asks the browser not to clear what is stored. It may say no, or clear it all the same. */
export function askToKeepStorage(): void {
  // A page without HTTPS has no such thing to ask.
  void (navigator.storage as StorageManager | undefined)?.persist().catch(() => false);
}

/** For a deck that came in a link. */
export function KeepDeck({ state, commands, tone }: PageProps & { tone?: "quiet" }) {
  const guest = state.table.deal.own?.guest;
  if (!guest) return null;
  const kept = isKept(state, { faces: guest });
  const keep = () => {
    askToKeepStorage();
    commands.keepGuest();
  };
  return (
    <Button icon={kept ? Check : BookmarkPlus} tone={tone} aria-disabled={kept} onClick={keep}>
      {kept ? t.deckKept : t.keepDeck}
    </Button>
  );
}
