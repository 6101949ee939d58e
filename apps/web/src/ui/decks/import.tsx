import { Check, FolderOpen, ListPlus } from "lucide-preact";
import { Fragment } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { isOwnFile, type ListFile, readListFile } from "../../sharing/list-files";
import { isTooLong, type Layout, readWordPairs, type WordPairs } from "../../decks/word-pairs";
import type { Faces } from "../../game/deal";
import { t } from "../../language/language";
import { joined } from "../../language/wording";
import { Button } from "../buttons";
import { Select } from "../choice";
import { Sheet } from "../sheet";
import { FileChooser } from "./files";
import { LayoutChoices } from "./import-layout";
import { Columns, leftOutText, Pairs, Problems } from "./import-preview";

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
  onAdd: (read: WordPairs, name: string) => void;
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
  const { faces, layout, readings, columns = [] } = read;
  const leftOut = [...(sheets[sheet]?.leftOut ?? []), ...read.leftOut].sort(
    (a, b) => a.number - b.number,
  );
  const used = [...(chosen.used ?? []), ...(layout?.columns ?? [])];
  const spare = columns.filter(({ index }) => !used.includes(index)).length;
  const refusal = given.refusal ?? read.refusal;

  const latest = useRef(given);
  const take = (next: Given, kept: Partial<Layout> = {}) => {
    setGiven((latest.current = next));
    setChosen(kept);
  };
  const open = async (file: File) => {
    const waiting = { reading: true };
    take(waiting);
    const contents = await readListFile(file, navigator.language);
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
        label={t.chooseFile}
        onFiles={([file]) => file && void open(file)}
      />
      <Button
        icon={Check}
        tone="primary"
        disabled={faces.length === 0}
        onClick={leave("", () => {
          onAdd(read, name);
          onClose();
        })}
      >
        {t.addPairs(faces.length)}
      </Button>
    </>
  );
  return (
    <Sheet title={t.importTitle} tall footer={footer} onClose={leave(name ? "" : text, onClose)}>
      <label class="field">
        <span class="label">{t.paste}</span>
        <textarea
          rows={source ? 2 : 6}
          dir="auto"
          spellcheck={false}
          wrap="off"
          placeholder={source ? "" : `${t.example.join(", ")}\n7 × 8, 56`}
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
        <Select
          label={t.sheet}
          options={sheets.map((each, index) => [String(index), each.name])}
          chosen={String(sheet)}
          onChoose={(index) => take({ ...given, sheet: Number(index) })}
        />
      )}
      <div role="status">
        {refusal && <Problems all={[t.refusals[refusal]]} />}
        {given.reading && <p class="note">{t.reading}</p>}
        {readings && <p class="warning">{t.twoReadings}</p>}
        {layout && !readings && (
          <p class="note">
            {joined([
              t.pairsRead(faces.length),
              leftOut.length > 0 && t.rowsLeftOut(leftOut.length),
              spare > 0 && t.columnsLeftOut(spare),
            ])}
          </p>
        )}
      </div>
      {readings?.map((reading, index) => (
        <Fragment key={index}>
          <Pairs faces={reading.faces.slice(0, 3)} />
          <Button onClick={() => setChosen({ ...chosen, ...reading.chosen })}>
            {t.useReading[index]}
          </Button>
        </Fragment>
      ))}
      {columns.length > 2 && <Columns read={read} used={chosen.used ?? []} />}
      {(layout ?? readings ?? refusal === "noSeparator") && (
        <LayoutChoices read={read} chosen={chosen} onChoose={setChosen} />
      )}
      {spare > 0 && (
        <Button
          icon={ListPlus}
          disabled={faces.length === 0}
          onClick={() => {
            onAdd(read, name);
            setChosen({ ...chosen, columns: undefined, used });
          }}
        >
          {t.addAndGoOn}
        </Button>
      )}
      <Pairs faces={faces} />
      {leftOut.length > 0 && (
        <>
          <h3 class="label">{t.rowsLeftOut(leftOut.length)}</h3>
          <Problems all={leftOut.map(leftOutText)} />
        </>
      )}
    </Sheet>
  );
}
