import { Undo2, X } from "lucide-preact";
import { t } from "../language/language";
import { deckName, joined, lookUp } from "../language/wording";
import type { Notice } from "../state/state";
import { Button, IconButton } from "./buttons";
import type { PageProps } from "./sheet";

function noticeText(notice: Notice): string {
  if (notice.kind === "restored") return t.restored(notice.decks, notice.results, notice.levels);
  if (notice.kind === "library") return lookUp(t.errors, notice.code) ?? t.error(notice.code);
  return "name" in notice ? t.noticesAbout[notice.kind](deckName(notice)) : t.notices[notice.kind];
}

/** The latest, in the caption's place, so that no card moves for it. */
export function Notices({ state: { notices }, commands }: PageProps) {
  const notice = notices.at(-1);
  return (
    <div class="notices" role="alert">
      {notice && (
        <>
          <p>{noticeText(notice)}</p>
          <IconButton
            icon={X}
            label={t.dismiss}
            onClick={() => commands.setNotice(notice, false)}
          />
        </>
      )}
    </div>
  );
}

export function Undo({ text, onUndo }: { text: string; onUndo: () => void }) {
  return (
    <p class="undo">
      <span>{text}</span>
      <Button icon={Undo2} tone="quiet" onClick={onUndo}>
        {t.undo}
      </Button>
    </p>
  );
}

/** What came of the last thing done in a sheet. It goes in the footer, which is always in view. */
export function Outcome({ state: { replies, removals, unsaved }, commands }: PageProps) {
  const removal = removals.at(-1);
  return (
    <div class="outcome" role="status">
      {unsaved.decks && <p class="warning">{joined([t.decksUnsaved, t.notices[unsaved.decks]])}</p>}
      {replies.length > 0 && <p class="warning">{replies.slice(-3).map(noticeText).join(" ")}</p>}
      {removal && <Undo text={t.removed[removal.kind]} onUndo={commands.undoRemoval} />}
    </div>
  );
}
