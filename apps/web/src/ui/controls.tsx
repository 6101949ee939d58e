import {
  ChartColumn,
  Check,
  Eye,
  Lightbulb,
  type LucideIcon,
  Mountain,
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
  deal.practice
    ? t.practiseMore
    : !deal.level
      ? t.playAgain
      : view.ending === "won"
        ? t.nextLevel
        : t.newDeal;

const button = (icon: LucideIcon, children: string, onClick: () => void) => ({
  icon,
  children,
  onClick,
});

/**
 * The buttons change with the game but stay in the page, so the focus is never lost. Ready stands in
 * for Levels, so that a second tap on it costs nothing.
 */
export function Controls({ scene, commands }: Omit<SheetProps, "state">) {
  const [over, paused] = [isOver(scene), scene.pause !== null];
  useArrival(".controls", over);
  useArrival(".controls > :nth-child(3)", !scene.view.previewing);
  const { fitted, practice } = scene.deal;
  const { previewing } = scene.view;
  const send = (kind: Exclude<Input["kind"], "tap">) => () => commands.play({ kind });
  const glimpses = { "data-count": scene.glimpses > 0 ? format.n(scene.glimpses) : undefined };
  const help = fitted
    ? { ...button(Eye, t.glimpse, send("glimpse")), ...glimpses }
    : button(Lightbulb, t.hint, send("hint"));
  const idle =
    paused ||
    isComputersTurn(scene) ||
    previewing ||
    practice === true ||
    (fitted && !canGlimpse(scene));
  const ready = button(Check, t.ready, send("end-preview"));
  const levels = button(Mountain, t.levels, () => commands.openSheet("levels"));
  const pausing = paused
    ? button(Play, hasBegun(scene) ? t.resume : t.start, send("resume"))
    : button(Pause, t.pause, send("pause"));
  const results = button(ChartColumn, t.results, () => commands.openSheet("ending"));
  const again = button(fitted ? Play : RotateCcw, againText(scene), commands.dealAgain);
  return (
    <div class="controls">
      <Button {...(over ? results : help)} aria-disabled={!over && idle} />
      <Button {...(over ? again : pausing)} tone={over ? "primary" : "plain"} />
      <Button {...(previewing && !paused ? ready : levels)} />
      <Button {...button(SlidersHorizontal, t.newGame, () => commands.openSheet("new-game"))} />
    </div>
  );
}
