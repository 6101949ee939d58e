import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/language";
import type { Scene } from "../state/queries";
import type { Household } from "../state/state";
import type { Commands } from "../state/store";
import { IconButton } from "./buttons";

export interface PageProps {
  state: Household;
  commands: Commands;
}

/** What the app gives each of its sheets. */
export interface SheetProps extends PageProps {
  scene: Scene;
}

interface Props {
  title: string;
  wide?: boolean;
  /** Whether it keeps one height, so that nothing moves as its contents grow. */
  tall?: boolean;
  /** Stays in view below the body, which may scroll. */
  footer?: ComponentChildren;
  children: ComponentChildren;
  onClose: () => void;
}

/** A modal dialog, open for as long as it is rendered. */
export function Sheet({ title, wide, tall, footer, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    // Not by a sibling selector, whose match WebKit does not undo when the sibling goes.
    const beneath = document.querySelector(".sheet[open]:not([data-covered])");
    beneath?.setAttribute("data-covered", "");
    element?.showModal();
    return () => {
      beneath?.removeAttribute("data-covered");
      element?.close(); // which gives the focus back
    };
  }, []);
  // The focus starts on Close, and goes to the main button as soon as there is one.
  const settled = useRef(false);
  useLayoutEffect(() => {
    const main = dialog.current?.querySelector<HTMLElement>(".sheet-foot .primary:enabled");
    if (settled.current || !main) return;
    settled.current = true;
    if (dialog.current?.querySelector(".sheet-head :focus")) main.focus();
  });
  return (
    <dialog
      ref={dialog}
      class="sheet"
      data-wide={wide}
      data-tall={tall}
      aria-label={title}
      onClose={({ currentTarget }) => {
        if (!currentTarget.isConnected) return;
        // Escape only asks: the owner may have reason to keep it open.
        currentTarget.showModal();
        onClose();
      }}
      onCancel={(event) => {
        // A file chooser's own cancel passes through here too.
        if (event.target !== event.currentTarget || !event.cancelable) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <IconButton icon={X} label={t.close} onClick={onClose} />
      </div>
      <div class="sheet-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot">{footer}</div>}
    </dialog>
  );
}
