import {
  ChartColumn,
  Check,
  Lightbulb,
  Pause,
  Play,
  RotateCcw,
  SlidersHorizontal,
} from "lucide-preact";
import { useRef } from "preact/hooks";
import type { Input } from "../game/round";
import type { Session } from "../session/session";
import { Button } from "./buttons";
import { useDeafOnChange } from "./stray-taps";

interface Props {
  session: Session;
  onNewGame: () => void;
  onResults: () => void;
}

/** The first two buttons change with the game but stay in the page, so the focus is never lost. */
export function Controls({ session, onNewGame, onResults }: Props) {
  const { over, begun, pause, computersTurn, view } = session.scene;
  const paused = pause !== null;
  const box = useRef<HTMLDivElement>(null);
  useDeafOnChange(`${over} ${view.previewing}`, box);
  const sending = (input: Input) => () => session.send(input);
  const playing = view.previewing
    ? { icon: Check, children: "Ready", onClick: sending({ kind: "end-preview" }) }
    : { icon: Lightbulb, children: "Hint", onClick: sending({ kind: "hint" }) };
  const pausing = paused
    ? { icon: Play, children: begun ? "Resume" : "Start", onClick: sending({ kind: "resume" }) }
    : { icon: Pause, children: "Pause", onClick: sending({ kind: "pause" }) };
  const results = { icon: ChartColumn, children: "Results", onClick: onResults };
  const again = { icon: RotateCcw, children: "Play again", onClick: () => session.playAgain() };
  return (
    <div class="controls" ref={box}>
      <Button {...(over ? results : playing)} aria-disabled={!over && (paused || computersTurn)} />
      <Button {...(over ? again : pausing)} tone={over ? "primary" : "plain"} />
      <Button icon={SlidersHorizontal} onClick={onNewGame}>
        New game
      </Button>
    </div>
  );
}
