// A tap counts if the finger went down a while after what is under it became the player's to use.
// One that comes sooner was meant for what was there before. The controller judges the cards' turns.
// A card is turned as the finger goes down, since two fingers that overlap make no click.
import { useLayoutEffect, useRef } from "preact/hooks";
import { pace } from "../game/controller";

/** A finger or a key going down, by the page's clock. */
interface Press {
  at: number;
  place: { x: number; y: number } | { key: string };
}

/** How far apart the two halves of a double tap may land, in pixels. */
const fingerWidth = 32;

const arrivals = new WeakMap<Element, number>();
const downTimes = new WeakMap<Event, number>();

/** For what appears unasked: the element is new each time that `shown` turns true. */
export function useArrival(selector: string, shown: boolean): void {
  const was = useRef(shown);
  useLayoutEffect(() => {
    const element = document.querySelector(selector);
    if (element && shown && !was.current) arrivals.set(element, performance.now());
    was.current = shown;
  }, [selector, shown]);
}

const arrivalOf = (element: Element | null): number =>
  element
    ? Math.max(arrivals.get(element) ?? -Infinity, arrivalOf(element.parentElement))
    : -Infinity;

/** When the key that made this click went down. */
export const downTimeOf = (click: Event) => downTimes.get(click) ?? performance.now();

const isOnBoard = (target: EventTarget | null): target is HTMLElement =>
  target instanceof HTMLElement && target.closest("[role=grid]") !== null;

const isSamePlace = ({ place: one }: Press, { place: other }: Press) =>
  "key" in one
    ? "key" in other && one.key === other.key
    : "x" in other && Math.hypot(one.x - other.x, one.y - other.y) < fingerWidth;

export function judgeTaps(): void {
  let press: Press | undefined;
  /** Using a control changes what is in its place, which is therefore new from then on. */
  let lastUse: Press | undefined;

  function isTooSoon(made: Press, target: Element): boolean {
    const usedAt = lastUse && isSamePlace(lastUse, made) ? lastUse.at : -Infinity;
    return made.at < Math.max(usedAt, arrivalOf(target)) + pace.settle;
  }

  function onPointerDown(event: PointerEvent): void {
    const { target, timeStamp: at, clientX: x, clientY: y } = event;
    press = { at, place: { x, y } };
    if (!isOnBoard(target)) return;
    if (isTooSoon(press, target)) event.stopPropagation();
    else lastUse = undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, timeStamp: at } = event;
    const presses =
      [" ", "Enter"].includes(key) &&
      target instanceof Element &&
      target.matches("button, [type=checkbox]");
    if (presses && event.repeat) event.preventDefault();
    else if (presses) press = { at, place: { key } };
    else press = lastUse = undefined;
  }

  function onClick(event: MouseEvent): void {
    const { target } = event;
    const made = press;
    press = undefined;
    // A screen reader's click has no press, and nor has the one that a label passes to its input.
    if (!made || "key" in made.place === event.detail > 0 || !(target instanceof Element)) return;
    if (isTooSoon(made, target) || ("x" in made.place && isOnBoard(target))) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    downTimes.set(event, made.at);
    lastUse = isOnBoard(target) ? undefined : { ...made, at: event.timeStamp };
  }

  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("click", onClick, true);
}
