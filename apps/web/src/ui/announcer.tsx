import { useRef } from "preact/hooks";
import { t } from "../language/language";

/** Has a screen reader say `text` once for each new `cause`, even if it said the same before. */
export function Announcer({ cause, text }: { cause: unknown; text: string }) {
  const said = useRef({ cause, text: "", number: 0 });
  if (said.current.cause !== cause) said.current = { cause, text, number: said.current.number + 1 };
  // Only the latest is kept, so that the name of a card goes when the card is hidden.
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t.moves}>
      <p key={said.current.number}>{said.current.text}</p>
    </div>
  );
}
