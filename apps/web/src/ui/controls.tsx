import {
  ChartColumn,
  Check,
  Eye,
  Mountain,
  Lightbulb,
  Pause,
  Play,
  RotateCcw,
  SlidersHorizontal,
} from "lucide-preact";
import { canGlimpse, type Input } from "../game/controller";
import { hasBegun, isComputersTurn, isOver, type Round } from "../game/round";
import { format, t } from "../language/language";
import { Button } from "./buttons";
import type { SheetProps } from "./sheet";
import { useArrival } from "./taps";

export const againText = ({ deal, view }: Round) =>
  !deal.level ? t.playAgain : view.ending === "won" ? t.nextLevel : t.newDeal;

/** The first two buttons change with the game but stay in the page, so the focus is never lost. */
export function Controls({ scene, commands }: Omit<SheetProps, "state">) {
  const [over, paused] = [isOver(scene), scene.pause !== null];
  useArrival(".controls", over);
  useArrival(".controls > :first-child", !scene.view.previewing);
  const sending = (input: Input) => () => commands.play(input);
  const { fitted } = scene.deal;
  const help = fitted
    ? {
        icon: Eye,
        children: t.glimpse,
        onClick: sending({ kind: "glimpse" }),
        "data-count": scene.glimpses > 0 ? format.n(scene.glimpses) : undefined,
      }
    : { icon: Lightbulb, children: t.hint, onClick: sending({ kind: "hint" }) };
  const idle =
    paused || isComputersTurn(scene) || (fitted && !scene.view.previewing && !canGlimpse(scene));
  const playing = scene.view.previewing
    ? { icon: Check, children: t.ready, onClick: sending({ kind: "end-preview" }) }
    : help;
  const pausing = paused
    ? {
        icon: Play,
        children: hasBegun(scene) ? t.resume : t.start,
        onClick: sending({ kind: "resume" }),
      }
    : { icon: Pause, children: t.pause, onClick: sending({ kind: "pause" }) };
  const results = {
    icon: ChartColumn,
    children: t.results,
    onClick: () => commands.openSheet("ending"),
  };
  const again = {
    icon: fitted ? Play : RotateCcw,
    children: againText(scene),
    onClick: commands.dealAgain,
  };
  return (
    <div class="controls">
      <Button {...(over ? results : playing)} aria-disabled={!over && idle} />
      <Button {...(over ? again : pausing)} tone={over ? "primary" : "plain"} />
      <Button icon={Mountain} onClick={() => commands.openSheet("levels")}>
        {t.levels}
      </Button>
      <Button icon={SlidersHorizontal} onClick={() => commands.openSheet("new-game")}>
        {t.newGame}
      </Button>
    </div>
  );
}
