import { Check, FolderOpen } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { separators } from "../../decks/separators";
import {
  isTooLong,
  type Layout,
  mostCharacters,
  readWordPairs,
  refusals,
} from "../../decks/word-pairs";
import type { Faces } from "../../game/deal";
import { count } from "../../game/wording";
import { Button } from "../buttons";
import { Switch } from "../choice";
import { Sheet } from "../sheet";
import { FileChooser } from "./files";

const mostShown = 100;

function Problems({ all }: { all: string[] }) {
  return (
    <ul class="problems">
      {all.slice(0, mostShown).map((problem) => (
        <li key={problem}>{problem}</li>
      ))}
      {all.length > mostShown && <li>And {all.length - mostShown} more.</li>}
    </ul>
  );
}

/** As UTF-8, or as UTF-16 if it has that mark. */
const textOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("That file could not be read."));
    reader.readAsText(file);
  });

/** What was pasted and not added, so that Escape does not lose it. */
let unused = "";

interface Props {
  first: string;
  deck: Faces;
  onAdd: (faces: Faces, name: string) => void;
  onClose: () => void;
}

/** Shows what it reads in a list, and how, before any of it is added. */
export function Import({ first, deck, onAdd, onClose }: Props) {
  const [source, setSource] = useState({ text: first || unused, name: "", refusal: "" });
  const [chosen, setChosen] = useState<Partial<Layout>>({});
  const [typed, setTyped] = useState(false);
  const { text, name, refusal } = source;
  const {
    faces,
    problems,
    layout,
    firstRow = [],
  } = useMemo(() => readWordPairs(text, chosen, deck), [text, chosen, deck]);
  const take = (given: Partial<typeof source>) => {
    setSource({ text: "", name: "", refusal: "", ...given });
    setChosen({});
    setTyped(false);
  };
  const open = (file: File) => {
    if (file.size > mostCharacters) {
      take({ refusal: refusals.tooLong });
      return;
    }
    textOf(file).then(
      (read) => take({ text: read, name: file.name.replace(/(.)\.[^.]*$/, "$1") }),
      (error: unknown) => take({ refusal: error instanceof Error ? error.message : "" }),
    );
  };
  const leave = (rest: string, then: () => void) => () => {
    unused = rest;
    then();
  };

  const mark = layout?.separator ?? "";
  const own = typed || (mark !== "" && !separators.some((each) => each.mark === mark));
  const column = (side: 0 | 1) =>
    layout && (
      <label class="field">
        <span class="label">{side === 0 ? "One side" : "The other"}</span>
        <select
          value={layout.columns[side]}
          onChange={({ currentTarget }) => {
            const [index, [one, other]] = [Number(currentTarget.value), layout.columns];
            // Choosing the other side's column swaps the two.
            setChosen({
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

  const footer = (
    <>
      <FileChooser
        icon={FolderOpen}
        label="Choose a file"
        onFiles={([file]) => file && open(file)}
      />
      <Button
        icon={Check}
        tone="primary"
        disabled={faces.length === 0}
        onClick={leave("", () => onAdd(faces, name))}
      >
        Add {count(faces.length, "pair")}
      </Button>
    </>
  );
  return (
    <Sheet title="Import a list" tall footer={footer} onClose={leave(name ? "" : text, onClose)}>
      <label class="field">
        <span class="label">Paste a list, or choose a file</span>
        <textarea
          rows={text ? 2 : 6}
          dir="auto"
          spellcheck={false}
          wrap="off"
          placeholder={"cat, le chat\nbread, le pain\n7 × 8, 56"}
          value={[refusals.notText, refusals.tooLong].includes(problems[0] ?? "") ? "" : text}
          onPaste={(event) => {
            // Laying out a huge text would hang the page before it could be refused.
            const pasted = event.clipboardData?.getData("text/plain") ?? "";
            if (!isTooLong(pasted)) return;
            event.preventDefault();
            take({ refusal: refusals.tooLong });
          }}
          onInput={({ currentTarget }) =>
            text && layout
              ? setSource({ ...source, text: currentTarget.value })
              : take({ text: currentTarget.value })
          }
        />
      </label>
      {(layout ?? problems[0] === refusals.noSeparator) && (
        <div class="layout">
          <label class="field">
            <span class="label">Separator</span>
            <select
              value={own ? "own" : mark}
              onChange={({ currentTarget: { value } }) => {
                setTyped(value === "own");
                setChosen({ separator: value === "own" ? "" : value });
              }}
            >
              {!own && !mark && <option value="">Choose…</option>}
              {separators.map((each) => (
                <option key={each.mark} value={each.mark}>
                  {each.name}
                </option>
              ))}
              <option value="own">Type one…</option>
            </select>
          </label>
          {column(0)}
          {column(1)}
        </div>
      )}
      {own && (
        <label class="field">
          <span class="label">Your separator</span>
          <input
            type="text"
            maxLength={20}
            autocapitalize="none"
            value={mark}
            onInput={({ currentTarget }) => setChosen({ separator: currentTarget.value })}
          />
        </label>
      )}
      {layout && (
        <Switch
          name="The first row is a heading"
          on={layout.heading}
          onSwitch={(heading) => setChosen({ ...chosen, heading })}
        />
      )}
      <div role="status">
        {layout ? (
          <p class="note">
            {count(faces.length, "pair")} read
            {problems.length > 0 && `, and ${count(problems.length, "row")} left out`}.
          </p>
        ) : (
          <Problems all={refusal ? [refusal] : problems} />
        )}
      </div>
      {faces.length > 0 && (
        <table class="read" aria-label="Pairs read">
          <tbody>
            {faces.slice(0, mostShown).map((fronts, index) => (
              <tr key={index}>
                {fronts.map((front, side) => (
                  <td key={side} dir="auto">
                    {front.name}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {faces.length > mostShown && <p class="note">And {faces.length - mostShown} more.</p>}
      {layout && problems.length > 0 && (
        <>
          <h3 class="label">Left out</h3>
          <Problems all={problems} />
        </>
      )}
    </Sheet>
  );
}
