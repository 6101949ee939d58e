import { levels } from "libmatch";
import { Play } from "lucide-preact";
import { useState } from "preact/hooks";
import { type Deck, makesTriples } from "../decks/deck";
import { fitted, sized } from "../decks/fitting";
import {
  cardsOf,
  countdownTime,
  groupsOf,
  livesEach,
  opponentOf,
  previewTime,
  type Settings,
  sizeIds,
  sizes,
  wholeDeck,
} from "../game/settings";
import { capital, clockText, count, groupWord } from "../game/wording";
import type { OwnDeck } from "../storage/own-decks";
import { Button } from "./buttons";
import { Choice, Switch } from "./choice";
import { DeckChoice } from "./deck-choice";
import { Sheet, type SheetProps } from "./sheet";
import { useUndo } from "./undo";
import { useDeckTools } from "./use-deck-tools";

const levelNotes = {
  easy: "Forgets most of what it sees.",
  normal: "Remembers the last few turns.",
  hard: "Seldom forgets a card.",
  perfect: "Never forgets a card.",
  master: "Never forgets, and holds back cards that would help you.",
};

function boardOption(size: Settings["size"], wish: Settings, deck: Deck | undefined) {
  const settings = sized(wish, size, deck);
  const lacking = settings && deck ? groupsOf(settings) - deck.faces.length : 0;
  const detail = !settings
    ? `${wholeDeck.fewest} to ${wholeDeck.most} pairs`
    : lacking > 0
      ? `Lacks ${count(lacking, groupWord(wish))}`
      : `${cardsOf(settings)} cards`;
  const name = size === "whole" ? "Whole deck" : sizes[size].name;
  return {
    value: size,
    disabled: !settings || lacking > 0,
    wide: size === "whole",
    label: (
      <>
        {name} <small>{detail}</small>
      </>
    ),
  };
}

export function NewGame({ session, onClose }: SheetProps) {
  const { stores } = session;
  const tools = useDeckTools(session);
  const [wish, setWish] = useState(session.settings);
  const [editing, setEditing] = useState(stores.editing);
  const [remark, setRemark] = useState("");
  const [undo, offerUndo] = useUndo();
  const deck = stores.decks.find(({ id }) => id === wish.deck);
  const settings = fitted(wish, deck);
  const isOwn = stores.ownDecks.all.some(({ id }) => id === wish.deck);
  const tooSmall = deck !== undefined && deck.id !== settings.deck;
  const change = (part: Partial<Settings>) => setWish((old) => ({ ...old, ...part }));
  const onEdited = (saved?: OwnDeck) => {
    const forked = saved && saved.id !== editing?.id;
    setRemark(
      forked
        ? `Another tab had changed that deck, so yours is kept beside it as “${saved.name}”.`
        : "",
    );
    setEditing(undefined);
    if (saved) change({ deck: saved.id });
  };
  const onDeleted = (gone: OwnDeck) => {
    setEditing(undefined);
    offerUndo(`“${gone.name}” was deleted.`, () => {
      void stores.ownDecks.save({ deck: gone, base: gone.edit }).then(({ deck: back, problem }) => {
        setRemark(problem ?? "");
        change({ deck: back.id });
      });
    });
  };
  const opponent = opponentOf(settings);
  const company = opponent ? "computer" : settings.players === 1 ? "alone" : "friends";
  const start = () => {
    session.play(settings);
    onClose();
  };

  const footer = (
    <>
      {undo}
      {remark && (
        <p class="undo" role="status">
          {remark}
        </p>
      )}
      <a class="credit" href="credits.txt" target="_blank">
        Credits
      </a>
      <Button icon={Play} tone="primary" disabled={tooSmall} onClick={start}>
        {tooSmall ? `A deck needs ${wholeDeck.fewest} pairs` : `Deal ${cardsOf(settings)} cards`}
      </Button>
    </>
  );
  return (
    <>
      <Sheet title="New game" wide footer={footer} onClose={onClose}>
        <div class="column">
          <Choice
            legend="Board"
            look="tiles"
            options={[...sizeIds, ...(isOwn ? ["whole" as const] : [])].map((size) =>
              boardOption(size, settings, deck),
            )}
            chosen={settings.size}
            onChoose={(size) => change({ size })}
          />
          <Choice<2 | 3>
            legend="Match"
            hideLegend
            options={[
              { value: 2, label: "Pairs" },
              { value: 3, label: "Triples", disabled: deck !== undefined && !makesTriples(deck) },
            ]}
            chosen={settings.group}
            onChoose={(group) => change({ group })}
          />
          <Choice
            legend="Players"
            options={(["alone", "friends", "computer"] as const).map((value) => ({
              value,
              label: capital(value),
            }))}
            chosen={company}
            onChoose={(value) =>
              change({ players: ({ alone: 1, friends: 2, computer: "normal" } as const)[value] })
            }
          />
          {company !== "alone" && (
            <Choice<Settings["players"]>
              legend={opponent ? "Level" : "People"}
              hideLegend
              options={
                opponent
                  ? levels.map((value) => ({ value, label: capital(value) }))
                  : ([2, 3, 4] as const).map((value) => ({ value, label: `${value} people` }))
              }
              chosen={settings.players}
              onChoose={(players) => change({ players })}
            />
          )}
          {opponent && <p class="note">{levelNotes[opponent]}</p>}
        </div>
        <div class="column">
          <DeckChoice
            session={session}
            chosen={deck?.id ?? settings.deck}
            onChoose={(id) => change({ deck: id })}
            onEdit={setEditing}
          />
          <div class="switches">
            <Switch
              name="Preview"
              detail={`See every card for ${Math.round(previewTime(settings) / 1000)} seconds first`}
              on={settings.preview}
              onSwitch={(preview) => change({ preview })}
            />
            <Switch
              name="Countdown"
              detail={`Clear the board in ${clockText(countdownTime(settings))}`}
              on={settings.countdown}
              onSwitch={(countdown) => change({ countdown })}
            />
            <Switch
              name="Lives"
              detail={`${livesEach} hearts, which only a slip of memory can cost`}
              on={settings.lives}
              onSwitch={(lives) => change({ lives })}
            />
          </div>
        </div>
      </Sheet>
      {editing && tools && (
        <tools.Editor session={session} deck={editing} onClose={onEdited} onDeleted={onDeleted} />
      )}
    </>
  );
}
