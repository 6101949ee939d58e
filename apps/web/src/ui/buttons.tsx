import { Check, Copy, type LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";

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
          <span role="alert">This browser would not copy it. Copy it from here:</span>
          <textarea
            readOnly
            rows={3}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </label>
      )}
      <Button icon={state === "copied" ? Check : Copy} tone="primary" onClick={() => void copy()}>
        <span aria-live="polite">{state === "copied" ? "Copied" : label}</span>
      </Button>
    </>
  );
}
