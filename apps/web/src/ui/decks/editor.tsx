import { Check, ImagePlus, ListPlus, Plus, Trash2 } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Deck, limits } from "../../decks/deck";
import { blankRow, faultsOf, isBlankRow, sidesOf, withRows, withSide } from "../../decks/rows";
import { knownLanguages } from "../../decks/columns";
import { frontFrom } from "../../decks/pictures";
import type { Faces, Front } from "../../game/deal";
import { wholeDeck } from "../../game/settings";
import { format, t } from "../../language/language";
import { Button, Pager } from "../buttons";
import { Select } from "../choice";
import { askToKeepStorage } from "../keep-deck";
import { Outcome } from "../notices";
import { type PageProps, Sheet } from "../sheet";
import { BackUp, FileChooser, SaveDeck, SaveWorkbook } from "./files";
import { Import } from "./import";
import { PairRow } from "./pair-row";

/** So that a long deck is as quick to edit as a short one. */
const pageLength = 40;
const pageOf = (index: number) => Math.floor(Math.max(0, index) / pageLength);

const loneSide = (row: Front[]) => (sidesOf(row).length === 1 ? sidesOf(row)[0] : undefined);

export function Editor({ state, commands, deck }: PageProps & { deck: Deck }) {
  const rows = deck.faces;
  const { languages = ["", ""] } = deck;
  const languageOptions = useMemo(
    () =>
      knownLanguages
        .map((code) => [code, format.language(code)] as const)
        .sort((a, b) => a[1].localeCompare(b[1])),
    [],
  );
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
        {t.import}
      </Button>
      <Button icon={Check} tone="primary" onClick={finish}>
        {scaling > 0 ? t.scaling(scaling) : t.saveDeck}
      </Button>
    </>
  );
  return (
    <>
      <Sheet title={isNew ? t.newDeck : t.editDeck} tall footer={footer} onClose={finish}>
        <label class="field">
          <span class="label">{t.name}</span>
          <input
            type="text"
            dir="auto"
            maxLength={limits.name}
            placeholder={t.untitled}
            value={deck.name}
            onInput={({ currentTarget }) => commands.changeDraft({ name: currentTarget.value })}
          />
        </label>
        <p class="note own-deck">
          <span role="status">
            {good < wholeDeck.fewest ? t.deckTooSmall(wholeDeck.fewest) : t.pairCount(good)}
          </span>
          {faulty > 0 && (
            <Button tone="quiet" onClick={() => goTo(faults.findIndex(Boolean))}>
              {t.toMend(faulty)}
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
                languages={languages}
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
        <Pager page={page} pages={pageOf(rows.length - 1) + 1} onTurn={setPage} />
        <div class="row">
          <Button icon={Plus} onClick={() => goTo(withRows(rows, []).length)}>
            {t.addPair}
          </Button>
          <FileChooser
            icon={ImagePlus}
            label={t.addPictures}
            accept="image/*"
            multiple
            onFiles={addPictures}
          />
        </div>
        {rows.some((row) => loneSide(row)?.picture) && (
          <p class="note own-deck">
            {t.lonePicture}
            <Button tone="quiet" onClick={nameLonePictures}>
              {t.useFileNames}
            </Button>
          </p>
        )}

        <div class="layout">
          {[0, 1].map((side) => (
            <Select
              key={side}
              label={t.sideLanguage(side + 1)}
              options={[["", t.noLanguage], ...languageOptions]}
              chosen={languages[side] ?? ""}
              onChoose={(code) =>
                commands.changeDraft({
                  languages: side ? [languages[0], code] : [code, languages[1]],
                })
              }
            />
          ))}
        </div>
        <p class="note">{t.keepAFile}</p>
        <div class="row" onClick={commands.noteVersion}>
          <SaveDeck deck={deck} />
          <SaveWorkbook deck={deck} commands={commands} />
          <BackUp state={state} />
        </div>
        {!isNew && (
          <Button icon={Trash2} tone="quiet" onClick={commands.deleteDraft}>
            {t.deleteDeck}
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
          onAdd={({ faces, languages: named }, name) =>
            commands.changeDraft({
              faces: withRows(rows, faces),
              name: deck.name || name.slice(0, limits.name),
              ...(named?.some(Boolean) && !languages.some(Boolean) && { languages: named }),
            })
          }
        />
      )}
    </>
  );
}

// The other sheets fetch these with the editor.
export { BackUp, OpenFile, SaveDeck } from "./files";
