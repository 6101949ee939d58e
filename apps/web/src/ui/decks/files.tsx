import { Download, FolderOpen, type LucideIcon } from "lucide-preact";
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

const jsonOf = (text: string) => new Blob([text], { type: "application/json" });

interface SaveProps {
  label: string;
  name: string;
  /** Is called only when the button is pressed. It gives nothing if the file cannot be made. */
  make: () => Blob | Promise<Blob | undefined>;
}

function SaveFile({ label, name, make }: SaveProps) {
  const save = async () => {
    const file = await make();
    if (!file) return;
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return (
    <Button icon={Download} onClick={() => void save()}>
      {label}
    </Button>
  );
}

export function SaveDeck({ deck }: { deck: Omit<Deck, "id"> }) {
  const make = () =>
    jsonOf(deckFile({ ...deck, faces: deck.faces.filter((row) => !isBlankRow(row)) }));
  return <SaveFile label={t.saveFile} name={`${deckName(deck)}.memory-deck.json`} make={make} />;
}

export function SaveWorkbook({ deck, commands }: { deck: Deck; commands: Commands }) {
  const make = async () => {
    const writer = await import("../../sharing/workbook-writer").catch(() => null);
    if (!writer) commands.setReplies([{ kind: "part-missing" }]);
    return writer?.deckWorkbook(deck);
  };
  if (wordRowsIn(deck.faces).length === 0) return null;
  return <SaveFile label={t.saveWorkbook} name={`${deckName(deck)}.xlsx`} make={make} />;
}

export function BackUp({ state }: { state: Household }) {
  const name = `memory-backup-${todayOf(state)}.json`;
  return <SaveFile label={t.backUp} name={name} make={() => jsonOf(backupFile(backupOf(state)))} />;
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
