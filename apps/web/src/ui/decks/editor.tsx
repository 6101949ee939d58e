import { Check, ChevronLeft, ChevronRight, ImagePlus, ListPlus, Plus, Trash2 } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { faultsOf, limits, sidesOf } from "../../decks/deck";
import type { Faces, Front } from "../../game/deal";
import { wholeDeck } from "../../game/settings";
import { count } from "../../game/wording";
import type { Session } from "../../session/session";
import { type OwnDeck, type Saved, untitled } from "../../storage/own-decks";
import { Button } from "../buttons";
import { askToKeepStorage } from "../keep-deck";
import { Sheet } from "../sheet";
import { useUndo } from "../undo";
import { BackUp, FileChooser, SaveDeck } from "./files";
import { Import, Problems } from "./import";
import { PairRow } from "./pair-row";
import { blankRow, isEmpty, useDraft } from "./use-draft";

/** So that a long deck is as quick to edit as a short one. */
const pageLength = 40;
const pageOf = (index: number) => Math.floor(Math.max(0, index) / pageLength);

const withSide = (row: Front[], side: number, front: Front) =>
  blankRow().map((blank, index) => (index === side ? front : (row[index] ?? blank)));
const appended = (rows: Faces, more: Faces) => [
  ...rows.slice(0, rows.findLastIndex((row) => !isEmpty(row)) + 1),
  ...more,
];
const loneSide = (row: Front[]) => (sidesOf(row).length === 1 ? sidesOf(row)[0] : undefined);

interface Props {
  session: Session;
  deck: OwnDeck;
  /** With the deck as it was saved, unless nothing had changed. */
  onClose: (saved?: OwnDeck) => void;
  onDeleted: (deck: OwnDeck) => void;
}

export function Editor({ session, deck: opened, onClose, onDeleted }: Props) {
  const { ownDecks } = session.stores;
  const { deck, change, changeRows, addPictures, scaling, messages, save } = useDraft(
    session.stores,
    opened,
  );
  const rows = deck.faces;
  const [chosenPage, setPage] = useState(0);
  const page = Math.min(chosenPage, pageOf(rows.length - 1));
  const [importing, setImporting] = useState<string | null>(null);
  const [failure, setFailure] = useState<(Saved & { tries: number }) | null>(null);
  const [undo, offerUndo] = useUndo();
  const faults = useMemo(
    () => faultsOf(rows).map((fault, index) => (isEmpty(rows[index] ?? []) ? null : fault)),
    [rows],
  );
  const faulty = faults.filter(Boolean).length;
  const good = rows.filter((row) => !isEmpty(row)).length - faulty;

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
    changeRows((all) => (index < all.length ? all : [...all, blankRow()]));
    setPage(pageOf(index));
  };

  const fail = (saved: Saved) => setFailure((old) => ({ ...saved, tries: (old?.tries ?? 0) + 1 }));
  const finish = async () => {
    const saved = await save();
    if (saved?.problem) {
      fail(saved);
      return;
    }
    if (saved) askToKeepStorage();
    onClose(saved?.deck);
  };
  const remove = async () => {
    const last = (await save())?.deck ?? opened;
    const problem = await ownDecks.remove(last);
    if (problem) fail({ deck: last, problem });
    else onDeleted(last);
  };
  const removeRow = (index: number, row: Front[]) => {
    changeRows((all) => all.toSpliced(index, 1));
    if (!isEmpty(row))
      offerUndo(`Row ${index + 1} was removed.`, () =>
        changeRows((all) => all.toSpliced(index, 0, row)),
      );
  };
  const nameLonePictures = () =>
    changeRows((all) =>
      all.map((row) => {
        const lone = loneSide(row);
        return lone?.picture ? [lone, { name: lone.name.replace(/[-_]+/g, " ") }] : row;
      }),
    );

  const footer = (
    <>
      {undo}
      {failure && (
        <p class="undo" role="alert" key={failure.tries}>
          <span>The deck was not saved. {failure.problem} Save it as a file to be safe.</span>
          <Button tone="quiet" onClick={() => onClose(failure.deck)}>
            Close anyway
          </Button>
        </p>
      )}
      <Button icon={ListPlus} onClick={() => setImporting("")}>
        Import
      </Button>
      <Button icon={Check} tone="primary" onClick={() => void finish()}>
        {scaling > 0 ? `Scaling ${scaling}…` : "Save deck"}
      </Button>
    </>
  );
  return (
    <>
      <Sheet
        title={opened.name ? "Edit deck" : "New deck"}
        tall
        footer={footer}
        onClose={() => void finish()}
      >
        <label class="field">
          <span class="label">Name</span>
          <input
            type="text"
            dir="auto"
            maxLength={limits.name}
            placeholder={untitled}
            value={deck.name}
            onInput={({ currentTarget }) => change({ name: currentTarget.value })}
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
                  changeRows((all) => all.with(index, withSide(row, side, front)));
                }}
                onPicture={(side, file) =>
                  addPictures([file], (front, all) => {
                    // Its row may have moved or been typed in meanwhile, and nothing is overwritten.
                    const now = all[index];
                    return now && isEmpty(now.slice(side, side + 1))
                      ? all.with(index, withSide(now, side, front))
                      : appended(all, [[front]]);
                  })
                }
                onEnter={(side) =>
                  side === 0 && !row[1]?.picture ? goTo(index, 1) : goTo(index + 1)
                }
                onPasteList={setImporting}
                onRemove={() => removeRow(index, row)}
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
          <Button icon={Plus} onClick={() => goTo(appended(rows, []).length)}>
            Add a pair
          </Button>
          <FileChooser
            icon={ImagePlus}
            label="Add pictures"
            accept="image/*"
            multiple
            onFiles={(files) => addPictures(files, (front, all) => appended(all, [[front]]))}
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
        <div role="status">
          <Problems all={messages} />
        </div>
        <p class="note">
          The deck is kept in this browser, which may still clear it: Safari does after a week
          without a visit. Keep a file of it.
        </p>
        <div class="row">
          <SaveDeck deck={{ name: deck.name, faces: rows.filter((row) => !isEmpty(row)) }} />
          <BackUp session={session} />
        </div>
        {opened.name && (
          <Button icon={Trash2} tone="quiet" onClick={() => void remove()}>
            Delete deck
          </Button>
        )}
      </Sheet>
      {importing !== null && (
        <Import
          first={importing}
          deck={appended(rows, [])}
          onClose={() => setImporting(null)}
          onAdd={(faces, name) => {
            change({ faces: appended(rows, faces), name: deck.name || name.slice(0, limits.name) });
            setImporting(null);
          }}
        />
      )}
    </>
  );
}
