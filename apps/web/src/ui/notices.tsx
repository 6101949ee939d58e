import { Undo2, X } from "lucide-preact";
import { count, deckName } from "../game/wording";
import { mostWaiting } from "../state/games";
import type { Notice, Removal } from "../state/state";
import { Button, IconButton } from "./buttons";
import type { PageProps } from "./sheet";

const sentences: Record<Notice["kind"], string> = {
  blocked: "This browser is blocking storage. You can play, but nothing will be kept.",
  full: "This browser’s storage is full. You can play, but what is new will not be kept.",
  damaged: "Something that was stored here is damaged, and has been set aside.",
  newer: "Something here was stored by a newer version of the game, and has been left alone.",
  "seen-before": "This device has shown this board before, so the game will not count.",
  "deck-gone": "This game’s deck is gone or has shrunk, so it uses letters instead.",
  "games-full": `${mostWaiting} games are unfinished. If you leave this one too, the oldest will go.`,
  "deck-full": "A deck holds at most 20,000 rows.",
  "pictures-late": "The pictures have not loaded, so cards show their names.",
  "editor-missing": "The deck editor could not be fetched. Reload the page to try again.",
  "no-picture": "“NAME” is not a picture that this browser can open.",
  "picture-repeated": "“NAME” is already in the deck.",
  "deck-opened": "“NAME” is in your decks.",
  restored: "Merged NAME with what was here.",
  "link-newer": "That link was made by a newer version of the game.",
  "link-unknown": "That link is cut short or mistyped, so it names no board.",
  "link-words": "That link’s words are cut short or damaged. Ask for it again.",
  "link-field": "That link’s board cannot be dealt: its “NAME” is missing or wrong.",
  "file-too-large": "That file is too large: the most is 100 MB.",
  "file-unknown":
    "That is no deck or backup from this game, or it is cut short. For a list of words, choose New deck, and then Import.",
  "file-newer": "That file was made by a newer version of the game.",
  "file-picture": "That file has a picture that is damaged or too large.",
  "file-damaged": "That file is damaged: one “NAME” in it is missing or wrong.",
};

const noticeText = (notice: Notice) =>
  sentences[notice.kind].replace("NAME", () =>
    "decks" in notice
      ? `${count(notice.decks, "deck")} and ${count(notice.results, "result")}`
      : "name" in notice
        ? deckName(notice)
        : "",
  );

function removalText(removal: Removal): string {
  if (removal.kind === "deck") return `“${deckName(removal.deck)}” was deleted.`;
  if (removal.kind === "row") return `Row ${removal.index + 1} was removed.`;
  return {
    game: "The game was dropped.",
    best: "The result was cleared.",
    picture: "The picture was removed.",
  }[removal.kind];
}

/** Above the board. */
export function Notices({ state: { notices }, commands }: PageProps) {
  return (
    <div class="notices" role="alert">
      {notices.length > 0 && (
        <>
          <p>{notices.map(noticeText).join(" ")}</p>
          <IconButton icon={X} label="Dismiss" onClick={commands.dismissNotices} />
        </>
      )}
    </div>
  );
}

/** What came of the last thing done in a sheet. It goes in the footer, which is always in view. */
export function Outcome({ state: { replies, removals, unsaved }, commands }: PageProps) {
  const removal = removals.at(-1);
  return (
    <div class="outcome" role="status">
      {unsaved.decks && (
        <p class="warning">
          Your decks are not saved. {sentences[unsaved.decks]} Keep them as files.
        </p>
      )}
      {replies.length > 0 && <p class="warning">{replies.slice(-3).map(noticeText).join(" ")}</p>}
      {removal && (
        <p class="undo">
          <span>{removalText(removal)}</span>
          <Button icon={Undo2} tone="quiet" onClick={commands.undoRemoval}>
            Undo
          </Button>
        </p>
      )}
    </div>
  );
}
