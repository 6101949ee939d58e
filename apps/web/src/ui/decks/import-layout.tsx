import { useState } from "preact/hooks";
import { markOf } from "../../decks/separators";
import type { Layout, WordPairs } from "../../decks/word-pairs";
import { Switch } from "../choice";

/** Those that are offered by name. Any other is found in the list, or typed. */
const separators = new Map([
  ["\t", "Tab"],
  [",", "Comma"],
  [";", "Semicolon"],
  [" - ", "Dash"],
  [": ", "Colon"],
  ["=", "Equals sign"],
  ["  ", "Several spaces"],
  [" ", "Space"],
]);

interface Props {
  read: WordPairs;
  chosen: Partial<Layout>;
  onChoose: (chosen: Partial<Layout>) => void;
}

/** The controls for how a list is read. */
export function LayoutChoices({ read: { layout, firstRow = [] }, chosen, onChoose }: Props) {
  const [typing, setTyping] = useState(false);
  const separator = layout?.separator ?? "";
  const listed = [...separators.keys()].find((each) => markOf(each) === markOf(separator));
  const own = typing && chosen.separator !== undefined;
  const column = (side: 0 | 1) =>
    layout && (
      <label class="field">
        <span class="label">{side === 0 ? "One side" : "The other"}</span>
        <select
          value={layout.columns[side]}
          onChange={({ currentTarget }) => {
            const [index, [one, other]] = [Number(currentTarget.value), layout.columns];
            // Choosing the other side's column swaps the two.
            onChoose({
              ...chosen,
              columns:
                side === 0
                  ? [index, index === other ? one : other]
                  : [index === one ? other : one, index],
            });
          }}
        >
          {firstRow.map((cell, index) => (
            <option key={index} value={index}>
              {index + 1}: {cell.slice(0, 30)}
            </option>
          ))}
        </select>
      </label>
    );
  return (
    <>
      <div class="layout">
        {(!layout || separator) && (
          <label class="field">
            <span class="label">Separator</span>
            <select
              value={own ? "own" : (listed ?? separator)}
              onChange={({ currentTarget: { value } }) => {
                setTyping(value === "own");
                onChoose({ separator: value === "own" ? "" : value });
              }}
            >
              {!own && !listed && <option value={separator}>{separator || "Choose…"}</option>}
              {Array.from(separators, ([each, name]) => (
                <option key={each} value={each}>
                  {name}
                </option>
              ))}
              <option value="own">Type one…</option>
            </select>
          </label>
        )}
        {column(0)}
        {column(1)}
      </div>
      {own && (
        <label class="field">
          <span class="label">Your separator</span>
          <input
            type="text"
            maxLength={20}
            autocapitalize="none"
            value={chosen.separator}
            onInput={({ currentTarget }) => onChoose({ separator: currentTarget.value })}
          />
        </label>
      )}
      {layout && (
        <Switch
          name="The first row is a heading"
          on={layout.heading}
          onSwitch={(heading) => onChoose({ ...chosen, heading })}
        />
      )}
      {layout?.markup !== undefined && (
        <Switch
          name="Take out formatting marks"
          on={layout.markup}
          onSwitch={(markup) => onChoose({ ...chosen, markup })}
        />
      )}
    </>
  );
}
