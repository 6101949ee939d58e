import { useState } from "preact/hooks";
import { markOf } from "../../decks/separators";
import type { Layout, WordPairs } from "../../decks/word-pairs";
import { format, t } from "../../language/language";
import { Select, Switch } from "../choice";

/** Those that are offered by name. Any other is found in the list, or typed. */
const separators = [
  ["\t", "tab"],
  [",", "comma"],
  [";", "semicolon"],
  [" - ", "dash"],
  [": ", "colon"],
  ["=", "equals"],
  ["  ", "spaces"],
  [" ", "space"],
] as const;

interface Props {
  read: WordPairs;
  chosen: Partial<Layout>;
  onChoose: (chosen: Partial<Layout>) => void;
}

/** The controls for how a list is read. */
export function LayoutChoices({ read: { layout, columns = [] }, chosen, onChoose }: Props) {
  const [typing, setTyping] = useState(false);
  const separator = layout?.separator ?? "";
  const [listed] = separators.find(([each]) => markOf(each) === markOf(separator)) ?? [];
  const own = typing && chosen.separator !== undefined;
  const chooseColumn = (side: number, index: number, [one, other]: Layout["columns"]) =>
    // Choosing the other side's column swaps the two.
    onChoose({
      ...chosen,
      columns:
        side === 0 ? [index, index === other ? one : other] : [index === one ? other : one, index],
    });
  return (
    <>
      <div class="layout">
        {(!layout || separator) && (
          <Select
            label={t.separator}
            options={[
              ...(own || listed ? [] : [[separator, separator || t.choose] as const]),
              ...separators.map(([each, name]) => [each, t.separators[name]] as const),
              ["own", t.typeOne],
            ]}
            chosen={own ? "own" : (listed ?? separator)}
            onChoose={(value) => {
              setTyping(value === "own");
              onChoose({ separator: value === "own" ? "" : value });
            }}
          />
        )}
        {layout &&
          t.columns.map((label, side) => (
            <Select
              key={side}
              label={label}
              options={columns.map(({ index, cells: [cell = ""] }) => [
                String(index),
                `${format.n(index + 1)}: ${cell.slice(0, 30)}`,
              ])}
              chosen={String(layout.columns[side])}
              onChoose={(index) => chooseColumn(side, Number(index), layout.columns)}
            />
          ))}
      </div>
      {own && (
        <label class="field">
          <span class="label">{t.ownSeparator}</span>
          <input
            type="text"
            maxLength={20}
            autocapitalize="none"
            value={chosen.separator}
            onInput={({ currentTarget }) => onChoose({ separator: currentTarget.value })}
          />
        </label>
      )}
      {(["heading", "marks", "markup"] as const).map(
        (name) =>
          layout?.[name] !== undefined && (
            <Switch
              key={name}
              name={t[name === "marks" ? "listMarks" : name]}
              on={layout[name]}
              onSwitch={(on) => onChoose({ ...chosen, [name]: on })}
            />
          ),
      )}
    </>
  );
}
