import { Play, RotateCcw } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { newsOf } from "../game/levels";
import { hasBegun } from "../game/round";
import { previewTime } from "../game/settings";
import { t } from "../language/language";
import { limitText } from "../language/narration";
import { joined } from "../language/wording";
import { Button } from "./buttons";
import type { SheetProps } from "./sheet";

/** Stands over a board that is paused, or whose preview or level has yet to start. */
export function Cover({ scene, commands }: Omit<SheetProps, "state">) {
  const { deal, view } = scene;
  const waiting = !hasBegun(scene);
  const { level, fitted, settings } = deal;
  const news = joined(level ? newsOf(level, settings).map((each) => t.news[each]) : []);
  const intro = joined([
    news || (view.previewing && t.willShow(previewTime(settings) / 1000)),
    fitted && limitText(fitted),
  ]);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.querySelector("button")?.focus(), []);
  return (
    <section class="cover" ref={panel} aria-labelledby="cover-title">
      <h2 id="cover-title">{!waiting ? t.paused : level ? t.level(level) : t.areYouReady}</h2>
      <p>{(waiting && intro) || t.clockStopped}</p>
      <Button icon={Play} tone="primary" onClick={() => commands.play({ kind: "resume" })}>
        {waiting ? t.start : t.resume}
      </Button>
      {!waiting && (
        <Button icon={RotateCcw} tone="quiet" onClick={commands.dealAgain}>
          {t.dealAgain}
        </Button>
      )}
    </section>
  );
}
