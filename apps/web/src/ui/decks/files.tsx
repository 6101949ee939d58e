import { Download, FolderOpen, type LucideIcon } from "lucide-preact";
import { deckCsv } from "../../decks/csv";
import type { Deck } from "../../decks/deck";
import { isBlankRow } from "../../decks/rows";
import { t } from "../../language/language";
import { deckName } from "../../language/wording";
import { backupFile, deckFile } from "../../sharing/files";
import { backupOf } from "../../state/queries";
import { type State, todayOf } from "../../state/state";
import type { Commands } from "../../state/store";
import { Button } from "../buttons";
import { askToKeepStorage } from "../keep-deck";

function download(name: string, text: string): void {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function SaveDeck({ deck }: { deck: Omit<Deck, "id"> }) {
  const file = () => deckFile({ ...deck, faces: deck.faces.filter((row) => !isBlankRow(row)) });
  return (
    <Button icon={Download} onClick={() => download(`${deckName(deck)}.memory-deck.json`, file())}>
      {t.saveFile}
    </Button>
  );
}

export function SaveCsv({ deck }: { deck: Deck }) {
  const rows = deck.faces.filter((row) => !isBlankRow(row) && row.every(({ picture }) => !picture));
  return (
    rows.length > 0 && (
      <Button icon={Download} onClick={() => download(`${deckName(deck)}.csv`, deckCsv(rows))}>
        {t.saveCsv}
      </Button>
    )
  );
}

export function BackUp({ state }: { state: State }) {
  return (
    <Button
      icon={Download}
      onClick={() => download(`memory-backup-${todayOf(state)}.json`, backupFile(backupOf(state)))}
    >
      {t.backUp}
    </Button>
  );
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
