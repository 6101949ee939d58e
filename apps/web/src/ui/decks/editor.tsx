import { Check, ChevronLeft, ChevronRight, ImagePlus, ListPlus, Plus, Trash2 } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  blankRow,
  type Deck,
  faultsOf,
  isBlankRow,
  limits,
  sidesOf,
  withRows,
  withSide,
} from "../../decks/deck";
import { frontFrom } from "../../decks/pictures";
import type { Faces, Front } from "../../game/deal";
import { wholeDeck } from "../../game/settings";
import { count, deckName } from "../../game/wording";
import { Button } from "../buttons";
import { askToKeepStorage } from "../keep-deck";
import { Outcome } from "../notices";
import { type PageProps, Sheet } from "../sheet";
import { BackUp, FileChooser, SaveCsv, SaveDeck } from "./files";
import { Import } from "./import";
import { PairRow } from "./pair-row";

/** So that a long deck is as quick to edit as a short one. */
const pageLength = 40;
const pageOf = (index: number) => Math.floor(Math.max(0, index) / pageLength);

const loneSide = (row: Front[]) => (sidesOf(row).length === 1 ? sidesOf(row)[0] : undefined);

export function Editor({ state, commands, deck }: PageProps & { deck: Deck }) {
  const rows = deck.faces;
  const setRows = (faces: Faces) => commands.changeDraft({ faces });
  const [isNew] = useState(!deck.name && rows.every(isBlankRow));
  const [chosenPage, setPage] = useState(0);
  const page = Math.min(chosenPage, pageOf(rows.length - 1));
  const [importing, setImporting] = useState<string | null>(null);
  const faults = useMemo(
    () => faultsOf(rows).map((fault, index) => (isBlankRow(rows[index] ?? []) ? null : fault)),
    [rows],
  );
  const faulty = faults.filter(Boolean).length;
  const good = rows.filter((row) => !isBlankRow(row)).length - faulty;

  // A row's fault is not shown while it is being typed.
  const [typing, setTyping] = useState<number | null>(null);
  const list = useRef<HTMLOListElement>(null);
  const wanted = useRef<string | null>(null);
  useLayoutEffect(() => {
    list.current?.querySelector<HTMLElement>(`[data-side${wanted.current ?? '=""'}]`)?.focus();
    wanted.current = null;
  });
  const goTo = (index: number, side?: number) => {
    wanted.current = side === undefined ? `^="${index + 1}-"` : `="${index + 1}-${side}"`;
    setRows(index < rows.length ? rows : [...rows, blankRow()]);
    setPage(pageOf(index));
  };

  // One picture at a time, since a decoded photo can take 100 MB.
  const queue = useRef(Promise.resolve());
  const [scaling, setScaling] = useState(0);
  const addPictures = (files: File[], at?: { index: number; side: number }) => {
    commands.setReplies([]);
    setScaling((old) => old + files.length);
    for (const file of files) {
      queue.current = queue.current.then(async () => {
        commands.addPicture(await frontFrom(file), at);
        setScaling((old) => old - 1);
      });
    }
  };
  const finish = () => void queue.current.then(commands.closeEditor).then(askToKeepStorage);
  const nameLonePictures = () =>
    setRows(
      rows.map((row) => {
        const lone = loneSide(row);
        return lone?.picture ? [lone, { name: lone.name.replace(/[-_]+/g, " ") }] : row;
      }),
    );

  const footer = (
    <>
      <Outcome state={state} commands={commands} />
      <Button icon={ListPlus} onClick={() => setImporting("")}>
        Import
      </Button>
      <Button icon={Check} tone="primary" onClick={finish}>
        {scaling > 0 ? `Scaling ${scaling}…` : "Save deck"}
      </Button>
    </>
  );
  return (
    <>
      <Sheet title={isNew ? "New deck" : "Edit deck"} tall footer={footer} onClose={finish}>
        <label class="field">
          <span class="label">Name</span>
          <input
            type="text"
            dir="auto"
            maxLength={limits.name}
            placeholder={deckName({ name: "" })}
            value={deck.name}
            onInput={({ currentTarget }) => commands.changeDraft({ name: currentTarget.value })}
          />
        </label>
        <p class="note own-deck">
          <span role="status">
            {count(good, "pair")}.{good < wholeDeck.fewest && ` A board needs ${wholeDeck.fewest}.`}
          </span>
          {faulty > 0 && (
            <Button tone="quiet" onClick={() => goTo(faults.findIndex(Boolean))}>
              {count(faulty, "row")} to mend
            </Button>
          )}
        </p>
        <ol class="pairs" ref={list} onFocusOut={() => setTyping(null)}>
          {rows.slice(page * pageLength, (page + 1) * pageLength).map((row, nth) => {
            const index = page * pageLength + nth;
            return (
              <PairRow
                key={index}
                number={index + 1}
                fronts={row}
                fault={index === typing ? null : (faults[index] ?? null)}
                onSide={(side, front) => {
                  setTyping(index);
                  setRows(rows.with(index, withSide(row, side, front)));
                }}
                onPicture={(side, file) => addPictures([file], { index, side })}
                onEnter={(side) =>
                  side === 0 && !row[1]?.picture ? goTo(index, 1) : goTo(index + 1)
                }
                onPasteList={setImporting}
                onRemove={(side) => commands.removeFromDraft(index, side)}
              />
            );
          })}
        </ol>
        {rows.length > pageLength && (
          <div class="row pages">
            <Button icon={ChevronLeft} disabled={page === 0} onClick={() => setPage(page - 1)}>
              Earlier
            </Button>
            <span class="note count">
              {page + 1} of {pageOf(rows.length - 1) + 1}
            </span>
            <Button disabled={page === pageOf(rows.length - 1)} onClick={() => setPage(page + 1)}>
              Later <ChevronRight aria-hidden />
            </Button>
          </div>
        )}
        <div class="row">
          <Button icon={Plus} onClick={() => goTo(withRows(rows, []).length)}>
            Add a pair
          </Button>
          <FileChooser
            icon={ImagePlus}
            label="Add pictures"
            accept="image/*"
            multiple
            onFiles={addPictures}
          />
        </div>
        {rows.some((row) => loneSide(row)?.picture) && (
          <p class="note own-deck">
            A picture alone matches itself.
            <Button tone="quiet" onClick={nameLonePictures}>
              Use file names
            </Button>
          </p>
        )}

        <p class="note">
          The deck is kept in this browser, which may still clear it: Safari does after a week
          without a visit. Keep a file of it.
        </p>
        <div class="row">
          <SaveDeck deck={deck} />
          <SaveCsv deck={deck} />
          <BackUp state={state} />
        </div>
        {!isNew && (
          <Button icon={Trash2} tone="quiet" onClick={commands.deleteDraft}>
            Delete deck
          </Button>
        )}
      </Sheet>
      {importing !== null && (
        <Import
          first={importing}
          deck={withRows(rows, [])}
          onClose={() => setImporting(null)}
          onOwnFile={(file) => {
            setImporting(null);
            if (!deck.name && rows.every(isBlankRow)) commands.closeEditor();
            void commands.openFile(file);
          }}
          onAdd={(faces, name) => {
            commands.changeDraft({
              faces: withRows(rows, faces),
              name: deck.name || name.slice(0, limits.name),
            });
            setImporting(null);
          }}
        />
      )}
    </>
  );
}
