import { Download, FolderOpen, type LucideIcon } from "lucide-preact";
import { deckCsv } from "../../decks/csv";
import type { Deck } from "../../decks/deck";
import { isBlankRow, wordRowsIn } from "../../decks/rows";
import { t } from "../../language/language";
import { deckName } from "../../language/wording";
import { backupFile, deckFile } from "../../sharing/files";
import { backupOf } from "../../state/queries";
import { type Household, todayOf } from "../../state/state";
import type { Commands } from "../../state/store";
import { Button } from "../buttons";
import { askToKeepStorage } from "../keep-deck";

/** A button that saves a file, whose text is made only when it is pressed. */
function SaveFile({ label, name, text }: { label: string; name: string; text: () => string }) {
  const save = () => {
    const type = name.endsWith(".csv") ? "text/csv" : "application/json";
    const href = URL.createObjectURL(new Blob([text()], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return (
    <Button icon={Download} onClick={save}>
      {label}
    </Button>
  );
}

export function SaveDeck({ deck }: { deck: Omit<Deck, "id"> }) {
  const text = () => deckFile({ ...deck, faces: deck.faces.filter((row) => !isBlankRow(row)) });
  return <SaveFile label={t.saveFile} name={`${deckName(deck)}.memory-deck.json`} text={text} />;
}

export const SaveCsv = ({ deck }: { deck: Deck }) =>
  wordRowsIn(deck.faces).length > 0 && (
    <SaveFile label={t.saveCsv} name={`${deckName(deck)}.csv`} text={() => deckCsv(deck.faces)} />
  );

export function BackUp({ state }: { state: Household }) {
  const name = `memory-backup-${todayOf(state)}.json`;
  return <SaveFile label={t.backUp} name={name} text={() => backupFile(backupOf(state))} />;
}

interface ChooserProps {
  icon: LucideIcon;
  label: string;
  /** For an icon alone. */
  hideLabel?: boolean;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** A button that asks for files, or takes those that are dropped on it. */
export function FileChooser({ icon: Icon, label, hideLabel, onFiles, ...rest }: ChooserProps) {
  return (
    <label class={`chooser ${hideLabel ? "icon-button" : "button plain"}`}>
      <Icon aria-hidden />
      <span class={hideLabel ? "unseen" : undefined}>{label}</span>
      <input
        type="file"
        {...rest}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}

/** Opens a deck or a backup. */
export function OpenFile({ commands, label }: { commands: Commands; label: string }) {
  const onFiles = ([file]: File[]) => file && void commands.openFile(file).then(askToKeepStorage);
  return <FileChooser icon={FolderOpen} label={label} onFiles={onFiles} />;
}
