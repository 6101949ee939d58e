import type { CardView } from "libmatch";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Input, isClosing } from "../game/controller";
import { type Layout, slotAfterKey } from "../game/layout";
import { isComputersTurn, isOver, isShowingMiss } from "../game/round";
import { liesOpen } from "../game/settings";
import { t } from "../language/language";
import { placeText } from "../language/wording";
import type { Scene } from "../state/queries";
import { Sides } from "./card";
import { downTimeOf } from "./taps";

/** What the style sheet needs to size the cards. */
export const shapeOf = (rows: Layout) => ({ "--rows": rows.length, "--columns": rows[0]?.length });

/** The letter typed or, on a keyboard of another script, the one in that key's place. */
const letterOf = ({ key, code }: KeyboardEvent) =>
  (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();

interface Props {
  scene: Scene;
  /** Whether it takes the focus when it appears. */
  eager: boolean;
  send: (input: Input) => void;
}

export function Board({ scene, eager, send }: Props) {
  const { view, deckId, frontOf, layout: rows } = scene;
  const paused = scene.pause !== null;
  const grid = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const cardAt = (slot: number) =>
    grid.current?.querySelector<HTMLElement>(`[data-slot="${slot}"]`);

  // A cover that goes, or a turn of the screen, leaves the focus nowhere, so the board takes it back.
  const used = useRef(eager);
  const fresh = useRef(true);
  useEffect(() => {
    const wanted = fresh.current ? eager : used.current && document.activeElement === document.body;
    fresh.current = false;
    used.current ||= paused;
    if (wanted && !paused) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [paused, eager, rows.length]);

  // The game's keys work wherever the focus is, unless a sheet is open.
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
        return;
      const target = slotAfterKey(rows, focused, event.key);
      const key = event.repeat ? "" : letterOf(event);
      if (target !== undefined)
        cardAt(grid.current?.contains(document.activeElement) ? target : focused)?.focus();
      else if (key === "p") send({ kind: paused ? "resume" : "pause" });
      else if (key === "h") send({ kind: scene.deal.fitted ? "glimpse" : "hint" });
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const last = scene.happenings.at(-1);
  const [picked] = view.sides && view.phase === "picking" && !paused ? view.turned : [];
  const barred = picked && view.cards[picked.slot]?.side;
  const cell = (slot: number | null, wave: number) => {
    if (slot === null) return <div role="gridcell" key={`hole ${wave}`} />;
    const side = view.cards[slot]?.side ?? 0;
    const covered: CardView = { slot, side, state: "face-down", face: null, matchedBy: null };
    const card = paused ? covered : (view.cards[slot] ?? covered);
    const front = card.state === "face-down" ? null : frontOf(card);
    const turned = card.state === "turned";
    const hinted = !paused && scene.hinted.includes(slot);
    const open = liesOpen(scene.deal.settings, side);
    const label = [
      placeText(rows, slot),
      front?.name ?? t.faceDown,
      view.sides && t.sideNames[side],
      open && turned && t.chosen,
      card.state === "matched" && t.matched,
      hinted && t.hinted,
    ];
    return (
      <div role="gridcell" key={slot}>
        <button
          type="button"
          class="card"
          style={{ "--wave": wave }}
          data-slot={slot}
          data-state={card.state}
          data-missed={turned && isShowingMiss(scene)}
          data-closing={turned && !open && isClosing(scene)}
          data-side={view.sides ? side : undefined}
          data-open={open}
          data-barred={!turned && side === barred}
          data-refused={last?.kind === "same-side" && last.slot === slot}
          data-hinted={hinted}
          data-player={view.players.length > 1 ? (card.matchedBy ?? undefined) : undefined}
          tabIndex={slot === focused ? 0 : -1}
          aria-label={label.filter(Boolean).join(", ")}
          onFocus={() => {
            used.current = true;
            setFocused(slot);
          }}
          onPointerDown={({ button, timeStamp: downAt }) =>
            button === 0 && send({ kind: "tap", slot, downAt })
          }
          onClick={(event) => send({ kind: "tap", slot, downAt: downTimeOf(event) })}
        >
          <Sides front={front} deckId={deckId} />
        </button>
      </div>
    );
  };

  return (
    <div
      ref={grid}
      class="board"
      style={shapeOf(rows)}
      dir="ltr"
      role="grid"
      aria-label={t.board}
      data-words={scene.hasWords}
      data-narrow={rows[0]?.length === 2}
      data-won={view.ending === "won"}
      data-waiting={isComputersTurn(scene) || view.previewing || view.glimpsing || isOver(scene)}
      inert={paused}
    >
      {rows.map((slots, row) => (
        <div role="row" class="board-row" key={row}>
          {slots.map((slot, column) => cell(slot, row + column))}
        </div>
      ))}
    </div>
  );
}
