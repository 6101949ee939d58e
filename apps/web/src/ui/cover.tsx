import { Play, RotateCcw } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { hasBegun } from "../game/round";
import { previewTime } from "../game/settings";
import { Button } from "./buttons";
import type { SheetProps } from "./sheet";

/** Stands over a board that is paused, or whose preview has yet to start. */
export function Cover({ scene, commands }: Omit<SheetProps, "state">) {
  const { deal, view } = scene;
  const waiting = !hasBegun(scene);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.querySelector("button")?.focus(), []);
  return (
    <section class="cover" ref={panel} aria-labelledby="cover-title">
      <h2 id="cover-title">{waiting ? "Ready?" : "Paused"}</h2>
      <p>
        {waiting && view.previewing
          ? `Every card will show for ${Math.round(previewTime(deal.settings) / 1000)} seconds.`
          : "The clock has stopped."}
      </p>
      <Button icon={Play} tone="primary" onClick={() => commands.play({ kind: "resume" })}>
        {waiting ? "Start" : "Resume"}
      </Button>
      {!waiting && (
        <Button icon={RotateCcw} tone="quiet" onClick={commands.dealAgain}>
          Deal again
        </Button>
      )}
    </section>
  );
}
