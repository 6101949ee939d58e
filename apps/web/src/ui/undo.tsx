import { Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "./buttons";
import { deafen } from "./stray-taps";

/** A line that offers to undo what was removed last, and the function that puts an offer in it. */
export function useUndo() {
  const [offers, setOffers] = useState<{ text: string; undo: () => void }[]>([]);
  const change = (next: typeof offers) => {
    deafen(); // What is below moves up under the finger.
    setOffers(next);
  };
  const last = offers.at(-1);
  const undo = () => {
    change(offers.slice(0, -1));
    last?.undo();
  };
  const line = last && (
    <p class="undo" role="status">
      <span>{last.text}</span>
      <Button icon={Undo2} tone="quiet" onClick={undo}>
        Undo
      </Button>
    </p>
  );
  return [
    line,
    (text: string, action: () => void) => change([...offers, { text, undo: action }]),
  ] as const;
}
