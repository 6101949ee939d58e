import { Check, ChevronLeft, ChevronRight, Copy, type LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/language";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "icon"> {
  icon?: LucideIcon;
  tone?: "plain" | "primary" | "quiet";
}

export function Button({ icon: Icon, tone = "plain", children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${tone}`} {...rest}>
      {Icon && <Icon aria-hidden />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  /** Shown under the icon where there is room. */
  short?: string;
  flagged?: boolean;
  onClick: () => void;
}

export function IconButton({ icon: Icon, label, short, flagged, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      data-flagged={flagged}
      onClick={onClick}
    >
      <Icon aria-hidden />
      {short && <small>{short}</small>}
    </button>
  );
}

/** Where the clipboard is refused, as it is without HTTPS, it shows the text to copy by hand. */
export function CopyButton({ text, label }: { text: string; label: string }) {
  const [state, setState] = useState<"ready" | "copied" | "refused">("ready");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("refused");
    }
  };
  return (
    <>
      {state === "refused" && (
        <label class="field by-hand">
          <span role="alert">{t.copyByHand}</span>
          <textarea
            readOnly
            dir="auto"
            rows={3}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
      <Button icon={state === "copied" ? Check : Copy} tone="primary" onClick={() => void copy()}>
        <span aria-live="polite">{state === "copied" ? t.copied : label}</span>
      </Button>
    </>
  );
}

interface PagerProps {
  page: number;
  pages: number;
  onTurn: (page: number) => void;
}

/** Steps through the pages, from 0, if there are several. */
export function Pager({ page, pages, onTurn }: PagerProps) {
  if (pages < 2) return null;
  return (
    <div class="row pages">
      <Button icon={ChevronLeft} onClick={() => onTurn((page + pages - 1) % pages)}>
        {t.earlier}
      </Button>
      <span class="note count">{t.nOf(page + 1, pages)}</span>
      <Button onClick={() => onTurn((page + 1) % pages)}>
        {t.later} <ChevronRight aria-hidden />
      </Button>
    </div>
  );
}
