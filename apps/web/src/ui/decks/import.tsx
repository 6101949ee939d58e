import { Check, FolderOpen } from "lucide-preact";
import { Fragment } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { isOwnFile, type ListFile, readListFile } from "../../decks/list-files";
import { isTooLong, type Layout, readWordPairs } from "../../decks/word-pairs";
import type { Faces } from "../../game/deal";
import { count } from "../../game/wording";
import { Button } from "../buttons";
import { Sheet } from "../sheet";
import { FileChooser } from "./files";
import { LayoutChoices } from "./import-layout";
import { leftOutText, refusals } from "./import-messages";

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

function Pairs({ faces, label }: { faces: Faces; label: string }) {
  return (
    <table class="read" aria-label={label}>
      <tbody>
        {faces.map((fronts, index) => (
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
  );
}

/** What was pasted and not added, so that Escape does not lose it. */
let unused = "";

/** What was pasted or chosen. */
interface Given extends ListFile {
  /** The file's name, without its ending. */
  name?: string;
  reading?: boolean;
}

interface Props {
  first: string;
  deck: Faces;
  onAdd: (faces: Faces, name: string) => void;
  /** Is given a deck or a backup that the game saved. */
  onOwnFile: (file: Blob) => void;
  onClose: () => void;
}

/** Shows what it reads in a list, and how, before any of it is added. */
export function Import({ first, deck, onAdd, onOwnFile, onClose }: Props) {
  const [given, setGiven] = useState<Given>({ text: first || unused });
  const [chosen, setChosen] = useState<Partial<Layout>>({});
  const { text = "", name = "", sheets = [], sheet = 0 } = given;
  const source = sheets[sheet]?.source ?? text;
  const read = useMemo(() => readWordPairs(source, chosen, deck), [source, chosen, deck]);
  const { faces, leftOut, layout, readings } = read;
  const refusal = given.refusal ?? read.refusal;

  const latest = useRef(given);
  const take = (next: Given, kept: Partial<Layout> = {}) => {
    setGiven((latest.current = next));
    setChosen(kept);
  };
  const open = async (file: File) => {
    const waiting = { reading: true };
    take(waiting);
    const contents = await readListFile(file);
    if (contents.own) onOwnFile(file);
    else if (latest.current === waiting)
      take({ ...contents, name: file.name.replace(/(.)\.[^.]*$/, "$1") });
  };
  const edit = (typed: string) => {
    // Mending a line keeps the choices, but they would misread another list.
    const lines = new Set(text.trim().split(/[\r\n]+/));
    const mended = text !== "" && typed.split("\n").some((line) => lines.has(line));
    const sameTop = typed.split("\n", 1)[0] === text.split(/[\r\n]/, 1)[0];
    if (isOwnFile(typed)) onOwnFile(new Blob([typed]));
    else if (!mended) take({ text: typed });
    else take({ text: typed, name }, { ...chosen, heading: sameTop ? chosen.heading : undefined });
  };
  const leave = (rest: string, then: () => void) => () => {
    unused = rest;
    then();
  };

  const footer = (
    <>
      <FileChooser
        icon={FolderOpen}
        label="Choose a file"
        onFiles={([file]) => file && void open(file)}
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
          rows={source ? 2 : 6}
          dir="auto"
          spellcheck={false}
          wrap="off"
          placeholder={source ? "" : "cat, le chat\nbread, le pain\n7 × 8, 56"}
          value={refusal === "notText" || refusal === "tooLong" ? "" : text}
          onPaste={(event) => {
            // Laying out a huge text would hang the page before it could be refused.
            const pasted = event.clipboardData?.getData("text/plain") ?? "";
            if (!isTooLong(pasted)) return;
            event.preventDefault();
            take({ refusal: "tooLong" });
          }}
          onInput={({ currentTarget }) => edit(currentTarget.value)}
        />
      </label>
      {sheets.length > 1 && (
        <label class="field">
          <span class="label">Sheet</span>
          <select
            value={sheet}
            onChange={({ currentTarget }) => take({ ...given, sheet: Number(currentTarget.value) })}
          >
            {sheets.map((each, index) => (
              <option key={index} value={index}>
                {each.name}
              </option>
            ))}
          </select>
        </label>
      )}
      <div role="status">
        {refusal && <Problems all={[refusals[refusal]]} />}
        {given.reading && <p class="note">Reading the file…</p>}
        {readings && <p class="warning">This list can be read in two ways. Which is right?</p>}
        {layout && !readings && (
          <p class="note">
            {leftOut.length > 0
              ? `${count(faces.length, "pair")} read, and ${count(leftOut.length, "row")} left out.`
              : `${count(faces.length, "pair")} read.`}
          </p>
        )}
      </div>
      {readings?.map((reading, index) => (
        <Fragment key={index}>
          <Pairs
            faces={reading.faces.slice(0, 3)}
            label={index ? "Second reading" : "First reading"}
          />
          <Button onClick={() => setChosen({ ...chosen, ...reading.chosen })}>
            {index ? "Use the second" : "Use the first"}
          </Button>
        </Fragment>
      ))}
      {(layout ?? readings ?? refusal === "noSeparator") && (
        <LayoutChoices read={read} chosen={chosen} onChoose={setChosen} />
      )}
      {faces.length > 0 && <Pairs faces={faces.slice(0, mostShown)} label="Pairs read" />}
      {faces.length > mostShown && <p class="note">And {faces.length - mostShown} more.</p>}
      {leftOut.length > 0 && (
        <>
          <h3 class="label">Left out</h3>
          <Problems all={leftOut.map(leftOutText)} />
        </>
      )}
    </Sheet>
  );
}
