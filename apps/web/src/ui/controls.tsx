import {
  ChartColumn,
  Check,
  Lightbulb,
  Pause,
  Play,
  RotateCcw,
  SlidersHorizontal,
} from "lucide-preact";
import type { Input } from "../game/controller";
import { hasBegun, isComputersTurn, isOver } from "../game/round";
import { Button } from "./buttons";
import type { SheetProps } from "./sheet";
import { useArrival } from "./taps";

/** The first two buttons change with the game but stay in the page, so the focus is never lost. */
export function Controls({ scene, commands }: Omit<SheetProps, "state">) {
  const [over, paused] = [isOver(scene), scene.pause !== null];
  useArrival(".controls", over);
  useArrival(".controls > :first-child", !scene.view.previewing);
  const sending = (input: Input) => () => commands.play(input);
  const playing = scene.view.previewing
    ? { icon: Check, children: "Ready", onClick: sending({ kind: "end-preview" }) }
    : { icon: Lightbulb, children: "Hint", onClick: sending({ kind: "hint" }) };
  const pausing = paused
    ? {
        icon: Play,
        children: hasBegun(scene) ? "Resume" : "Start",
        onClick: sending({ kind: "resume" }),
      }
    : { icon: Pause, children: "Pause", onClick: sending({ kind: "pause" }) };
  const results = {
    icon: ChartColumn,
    children: "Results",
    onClick: () => commands.openSheet("ending"),
  };
  const again = { icon: RotateCcw, children: "Play again", onClick: commands.dealAgain };
  return (
    <div class="controls">
      <Button
        {...(over ? results : playing)}
        aria-disabled={!over && (paused || isComputersTurn(scene))}
      />
      <Button {...(over ? again : pausing)} tone={over ? "primary" : "plain"} />
      <Button icon={SlidersHorizontal} onClick={() => commands.openSheet("new-game")}>
        New game
      </Button>
    </div>
  );
}
