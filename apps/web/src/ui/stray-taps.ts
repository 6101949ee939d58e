// A control that has just appeared takes no input: the tap was meant for what was there before.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Longer than a double tap, and shorter than a look and a tap. In milliseconds. */
const deafTime = 400;
const id = "deaf";

/** For a moment, pointers pass through it and all that it holds. */
export function deafen(element: Element | null = document.body): void {
  element?.animate({ pointerEvents: ["none", "none"] }, { duration: deafTime, id });
}

/** Deafens an element, or else the page, each time that `meaning` changes. */
export function useDeafOnChange(meaning: unknown, ref?: RefObject<Element>): void {
  const last = useRef(meaning);
  useLayoutEffect(() => {
    if (last.current !== meaning) deafen(ref?.current);
    last.current = meaning;
  }, [meaning, ref]);
}

const isDeaf = (element: Element | null): boolean =>
  element !== null &&
  (element.getAnimations().some((each) => each.id === id) || isDeaf(element.parentElement));

/** Does the same for a key that is pressed twice or held, and for a tap that began earlier. */
export function ignoreStrayInput(): void {
  let lastKey = "";
  const ignore = (event: Event) => {
    if (!(event.target instanceof Element) || !isDeaf(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener(
    "keydown",
    (event) => {
      const presses =
        [" ", "Enter"].includes(event.key) && event.target instanceof HTMLButtonElement;
      if (presses && event.repeat) event.preventDefault();
      else if (presses && event.key === lastKey) ignore(event);
      lastKey = event.key;
    },
    true,
  );
  addEventListener(
    "click",
    (event) => {
      if (event.detail > 0) ignore(event);
    },
    true,
  );
  // A tap that passes through would otherwise take the focus from where it is.
  addEventListener("mousedown", (event) => {
    if (event.target === document.documentElement) event.preventDefault();
  });
}
