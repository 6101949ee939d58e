import { Download, FolderOpen, type LucideIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import { loadPicture } from "../../decks/pictures";
import type { Faces } from "../../game/deal";
import { count } from "../../game/wording";
import type { Session } from "../../session/session";
import { backupFile, deckFile, readFile } from "../../sharing/files";
import { untitled } from "../../storage/own-decks";
import { Button } from "../buttons";
import { askToKeepStorage } from "../keep-deck";

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function SaveDeck({ deck }: { deck: { name: string; faces: Faces } }) {
  return (
    <Button
      icon={Download}
      onClick={() => download(`${deck.name.trim() || untitled}.memory-deck`, deckFile(deck))}
    >
      Save as a file
    </Button>
  );
}

export function BackUp({ session }: { session: Session }) {
  return (
    <Button
      icon={Download}
      onClick={() =>
        download(`memory-backup-${session.today}`, backupFile(session.stores.backup()))
      }
    >
      Back up all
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

const longestSideOf = (picture: string) =>
  loadPicture(picture).then(({ width, height }) => Math.max(width, height));

/** Opens a deck or a backup, and says what came of it. */
export function OpenFile({
  session,
  label,
  onOpened,
}: {
  session: Session;
  label: string;
  onOpened?: (deckId: string) => void;
}) {
  const [message, setMessage] = useState("");
  const open = async (file: File) => {
    const backup = await readFile(file, longestSideOf);
    const { decks, problem } = await session.merge(backup);
    askToKeepStorage();
    const results = backup.bests.length + Object.keys(backup.dailies).length;
    const [only] = decks.length === 1 && results === 0 ? decks : [];
    if (only) onOpened?.(only.id);
    return (
      problem ??
      (only
        ? `“${only.name}” is in your decks.`
        : `Merged ${count(decks.length, "deck")} and ${count(results, "result")} with what was here.`)
    );
  };
  const onFiles = ([file]: File[]) => {
    if (file)
      open(file).then(setMessage, (error: unknown) =>
        setMessage(error instanceof Error ? error.message : String(error)),
      );
  };
  return (
    <>
      <FileChooser icon={FolderOpen} label={label} onFiles={onFiles} />
      <p class="note outcome" role="status">
        {message}
      </p>
    </>
  );
}
