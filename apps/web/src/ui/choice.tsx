import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  legend: string;
  look?: "segments" | "tiles" | "decks" | "portraits";
  options: { value: T; label: ComponentChildren; disabled?: boolean; wide?: boolean }[];
  chosen: T;
  onChoose: (value: T) => void;
  /** For a choice that follows from the one above it. */
  hideLegend?: boolean;
}

/** One of several, as radio buttons. */
export function Choice<T>({ legend, look, options, chosen, onChoose, hideLegend }: Props<T>) {
  const name = useId();
  return (
    <fieldset>
      <legend class={hideLegend ? "unseen" : "label"}>{legend}</legend>
      <div class={`options ${look ?? "segments"}`}>
        {options.map(({ value, label, disabled, wide }) => (
          <label key={value} data-wide={wide}>
            <input
              type="radio"
              name={name}
              checked={value === chosen}
              disabled={disabled}
              onChange={() => onChoose(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  name: string;
  detail?: string;
  on: boolean;
  onSwitch: (on: boolean) => void;
}

export function Switch({ name, detail, on, onSwitch }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {name} <small>{detail}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onSwitch(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SelectProps {
  label: string;
  options: (readonly [value: string, text: string])[];
  chosen: string;
  onChoose: (value: string) => void;
}

export function Select({ label, options, chosen, onChoose }: SelectProps) {
  return (
    <label class="field">
      <span class="label">{label}</span>
      <select value={chosen} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
